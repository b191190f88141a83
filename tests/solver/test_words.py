"""The word lists, feedback and candidates."""

import pickle
from collections import Counter
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Position, Turn, WordSet, answers, candidates, daily_words, feedback, is_word, rank

# Few letters, so that repeats are common.
spellings = st.text("abes", min_size=5, max_size=5)


def plain_feedback(guess: str, answer: str) -> str:
    spare = Counter(theirs for mine, theirs in zip(guess, answer, strict=True) if mine != theirs)
    marks = ""
    for mine, theirs in zip(guess, answer, strict=True):
        marks += "g" if mine == theirs else "y" if spare[mine] > 0 else "b"
        spare[mine] -= mine != theirs
    return marks


@settings(derandomize=True, max_examples=500, deadline=None)
@given(spellings, spellings)
def test_feedback_follows_the_rules(guess, answer):
    assert feedback(guess, answer) == plain_feedback(guess, answer)


@settings(derandomize=True, max_examples=20, deadline=None)
@given(spellings, st.sampled_from(answers(WordSet.LIVE)))
def test_candidates_are_the_words_that_fit_even_after_an_unlisted_guess(guess, answer):
    marks = feedback(guess, answer)
    left = candidates(Position((Turn(guess, marks),)))
    chances = [candidate.chance for candidate in left]
    assert [c.word for c in left] == [w for w in answers(WordSet.LIVE) if plain_feedback(guess, w) == marks]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize(
    ("words", "size"), [(WordSet.LIVE, 14_855), (WordSet.ORIGINAL, 2_315), (WordSet.ORIGINAL_ALL, 12_972)]
)
def test_word_sets_have_their_published_sizes(words, size):
    assert len(set(answers(words))) == len(answers(words)) == size


def test_guesses_depend_on_the_word_set():
    assert is_word("salet", WordSet.ORIGINAL)
    assert is_word("tarse")
    assert not is_word("tarse", WordSet.ORIGINAL)
    assert not is_word("zzzzz")


def test_daily_words_are_original_answers_and_none_is_blocked():
    blocked = files("data").joinpath("blocked.txt").read_text().split()
    assert len(daily_words()) > 1_800
    assert set(daily_words()) <= set(answers(WordSet.ORIGINAL)) - set(blocked)


@pytest.mark.parametrize(("guess", "marks"), [("CRANE", "bbbbb"), ("cran", "bbbbb"), ("crane", "bbxbb")])
def test_a_malformed_turn_is_refused(guess, marks):
    with pytest.raises(ValueError, match="is not five"):
        Turn(guess, marks)


def test_values_cross_a_process_boundary():
    position = Position((Turn("crane", "bgyyb"),), hard=True)
    ranking = rank(position)
    assert pickle.loads(pickle.dumps((position, ranking))) == (position, ranking)
    assert position in {pickle.loads(pickle.dumps(position))}
