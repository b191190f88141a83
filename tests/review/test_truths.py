"""Laws 10 and 11: a short, fixed set. `benchmarks.truths` runs a long one."""

import random
from itertools import product

import pytest

import solver
from bot.language import Language, translations
from bot.members.rules import Palette
from bot.review.render.card import field_text, remarks, summary, turn_text
from bot.review.rules.clues import AtLeast, AtMost, Here, NotHere, broken_clues
from bot.review.rules.findings import GoodGuess, HoleInOne, findings
from bot.wordle.judge import turns_of
from bot.wordle.notation import read_turns
from bot.wordle.variants import PLAYABLE
from solver import Position, WordSet
from tests.hint_truths import check_hints, generated_boards
from tests.reading_back import Reader
from tests.slow import slow
from tests.truths import (
    OFFENSIVE,
    Case,
    check_nudges,
    check_opening,
    check_picture,
    check_tip,
    check_true,
    generated,
)

IN_GERMAN = Reader(Language.GERMAN, "bot/review/render/", "bot/wordle/", "bot/hints/render/hints.py")
_CLASSIC = list(product(range(24), [WordSet.LIVE]))
_OTHERS = list(enumerate(PLAYABLE[1:] * 3))
_SETS = len(PLAYABLE[1:])


def case(words, hard=False):
    return Case(tuple(words.split()), words.split()[-1], hard)


@pytest.mark.parametrize(
    ("seed", "words"), [*_CLASSIC[:12], *slow(*_CLASSIC[12:]), *_OTHERS[:_SETS], *slow(*_OTHERS[_SETS:])]
)
def test_a_generated_review_is_true_and_fit_to_show(seed, words):
    game = generated(seed, words)
    done = game.reviewed()
    check_true(done, game.answer)
    check_picture(done)
    check_nudges(game)


@pytest.mark.parametrize("seed", [*range(8), *slow(*range(8, 24))])
def test_a_generated_review_is_true_in_a_second_language(seed):
    game = generated(seed)
    check_true(game.reviewed(), game.answer, IN_GERMAN)


def test_a_false_translation_is_found(monkeypatch):
    game = case("slate crony brick crick")
    catalogue = translations(Language.GERMAN)._catalog
    opposite = catalogue["the {letter} couldn't be in position {position}"]
    monkeypatch.setitem(catalogue, "the {letter} had to be in position {position}", opposite)
    with pytest.raises(AssertionError, match="couldn't be in position 1"):
        check_true(game.reviewed(), game.answer, IN_GERMAN)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "words"), list(enumerate(PLAYABLE)))
def test_generated_hints_on_several_boards_are_true(seed, words):
    check_hints(generated_boards(seed, words))


@pytest.mark.parametrize(
    "game",
    [
        case("cloud dozen divot", hard=True),
        case("raise hasty nasty pasty tasty"),
        case("raise hunch outdo guppy fully bulky"),
        case("slate jerky goner power boxer mover"),
    ],
    ids=["cost most", "one measure of luck", "no zero", "the last turn"],
)
def test_a_review_that_was_once_false(game):
    check_true(game.reviewed(), game.answer)


def test_an_offensive_guess_isnt_drawn():
    check_picture(case(f"slate {OFFENSIVE[0]} those").reviewed())


def test_a_guess_that_earned_praise_leads():
    done = case("slate crony those").reviewed()
    better = case(f"slate {done.turns[1].best} those").reviewed()
    assert isinstance(findings(better)[0], GoodGuess)
    assert findings(case("slate").reviewed()) == (HoleInOne("slate"),)


def test_a_missed_clue_is_named():
    done = case("slate crony brick crick").reviewed()
    assert "BRICK was already ruled out: the C had to be in position 1." in " ".join(remarks(done))
    assert "the C had to be in position 1" in turn_text(done, 3, Palette.STANDARD)


@pytest.mark.parametrize(
    ("first", "answer", "guess", "clue"),
    [
        ("crane", "cloud", "moist", Here("c", 0)),
        ("crane", "stick", "cloud", NotHere("c", 0)),
        ("crane", "stick", "moist", AtLeast("c", 1)),
        ("crane", "moist", "round", AtMost("r", 0)),
        ("geese", "those", "tense", AtMost("e", 1)),
    ],
)
def test_the_clue_that_a_guess_breaks(first, answer, guess, clue):
    assert broken_clues(guess, turns_of([first], answer))[0] == clue


def test_a_term_that_is_nothing_is_left_out():
    assert "choices" not in summary(case("slate").reviewed())


def test_an_assisted_win_beats_nobody():
    assert "beats all" in field_text(2, [3, 4])
    assert field_text(2, [3, 4], assisted=True) == "2 others here took 3.5 on average."


@pytest.mark.parametrize("rows", ["crane bbgbg slate gbggg", "slate bbybg above ybbgg waive bgggg"])
def test_a_nudge_that_was_once_false(rows):
    check_tip(Position(read_turns(rows)))


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 3])
def test_a_verdict_on_several_openers_is_about_them_all(size):
    check_opening(("crane", "fuzzy", "mummy")[:size])
    check_opening(tuple(random.Random(size).sample(solver.daily_words(), size)))
