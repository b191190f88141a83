import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from bot.wordle.judge import judge, keyboard
from solver import Turn, WordSet

# A small alphabet makes repeated letters the rule.
words = st.text("abcde", min_size=5, max_size=5) | st.sampled_from(solver.answers(WordSet.LIVE))


@pytest.mark.parametrize(
    ("guess", "answer", "feedback"),
    [("geese", "those", "bbbgg"), ("added", "dread", "yybyg"), ("error", "elder", "gbbbg")],
)
def test_repeated_letters(guess, answer, feedback):
    assert judge(guess, answer) == solver.feedback(guess, answer) == feedback


@settings(max_examples=1500)
@given(words, words)
def test_the_judge_agrees_with_the_numpy_codes(guess, answer):
    assert judge(guess, answer) == solver.feedback(guess, answer)


def test_a_key_keeps_its_best_mark():
    marks = keyboard([Turn("geese", "bbbgg"), Turn("sheet", "ygybb")])
    assert marks == {"g": "b", "e": "g", "s": "g", "h": "g", "t": "b"}
