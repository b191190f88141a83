from contextlib import suppress
from itertools import takewhile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from bot.errors import Refusal
from bot.play.rules.dealing import deal
from bot.play.rules.games import Game, Mode, give_up, make_guess, set_hard
from bot.wordle.hard_mode import broken_rule
from bot.wordle.judge import judge, turns_of
from bot.wordle.notation import read_turns
from bot.wordle.variants import Variant
from solver import Position, Turn, WordSet
from tests.world import NOON

# Few letters, so that guesses overlap and hard mode has something to say.
WORDS = [word for word in solver.answers(solver.WordSet.ORIGINAL) if set(word) <= set("aelrst")]
words = st.sampled_from(WORDS)
moves = st.lists(words | words.map(str.upper) | st.text(max_size=6) | st.none(), max_size=25)


@settings(max_examples=300)
@given(words, st.booleans(), moves)
@pytest.mark.slow
def test_no_sequence_of_moves_breaks_a_game(answer, hard, moves):
    game = Game(Mode.PRACTICE, answer, hard=hard)
    for typed in moves:
        before = game
        with suppress(Refusal):
            game = give_up(game, NOON) if typed is None else make_guess(game, typed, NOON)
        if before.over:
            assert game == before
        assert game.guesses[: len(before.guesses)] == before.guesses
    assert len(set(game.guesses)) == len(game.guesses) <= 6
    assert all(map(solver.is_word, game.guesses))
    assert answer not in game.guesses[:-1]
    assert (game.score is not None) == (game.guesses[-1:] == (answer,))
    assert answer in {candidate.word for candidate in solver.candidates(game.position)}
    if hard:
        assert not any(broken_rule(word, game.turns[:turn]) for turn, word in enumerate(game.guesses))


@given(words, st.lists(words, min_size=1, max_size=3))
def test_the_answer_and_every_hard_mode_hint_are_legal(answer, guesses):
    turns = tuple(Turn(guess, judge(guess, answer)) for guess in guesses)
    hints = [suggestion.word for suggestion in solver.rank(Position(turns, hard=True)).suggestions]
    assert not any(broken_rule(word, turns) for word in [answer, *hints])


@pytest.mark.parametrize(
    ("guess", "rule"),
    [("candy", "hold C twice"), ("occur", "keep C in place 1"), ("comic", None), ("cycle", None)],
)
def test_hard_mode(guess, rule):
    broken = broken_rule(guess, read_turns("cecum gbybb"))
    assert broken is None if rule is None else rule in broken


def test_hard_mode_names_all_that_a_guess_lacks():
    assert broken_rule("fuzzy", (Turn("steam", "yyybb"),)) == "In hard mode the guess must hold E, S and T."
    assert broken_rule("fuzzy", (Turn("tread", "gbybb"),)) == (
        "In hard mode the guess must keep T in place 1. It must also hold E."
    )


@pytest.mark.parametrize(
    "variant", [Variant(WordSet.ES), Variant(WordSet.EN8, 2), Variant(boards=8)], ids=str
)
@given(data=st.data())
@settings(max_examples=40)
def test_a_guess_goes_to_every_board_until_that_is_solved(variant, data):
    pool = solver.daily_words(variant.word_set)[: variant.boards + 7]
    answers = pool[: variant.boards]
    game = Game(Mode.PRACTICE, " ".join(answers), variant=variant)
    for word in data.draw(st.permutations(pool)):
        with suppress(Refusal):
            game = make_guess(game, word, NOON)
    assert game.over
    assert len(game.guesses) == (game.score or variant.boards + 5)
    assert (game.score is not None) == (set(answers) <= set(game.guesses))
    for answer, turns in zip(answers, game.turns_by_board, strict=True):
        misses = list(takewhile(answer.__ne__, game.guesses))
        assert turns == turns_of(game.guesses[: len(misses) + 1], answer)


def test_a_deal_has_different_words_and_uses_none_again_until_it_must():
    variant = Variant(WordSet.DE, 8)
    pool = solver.daily_words(WordSet.DE)
    assert sorted(deal(variant, used=set(pool[8:])).split()) == sorted(pool[:8])
    assert len(set(deal(variant, used=set(pool[7:])).split())) == 8


def test_several_boards_have_no_hard_mode():
    with pytest.raises(Refusal, match="no hard mode"):
        set_hard(Game(Mode.PRACTICE, "those crane", variant=Variant(boards=2)), True)
