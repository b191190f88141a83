"""The bound on a review's work. benchmarks/odd_reviews.py measures its time."""

from dataclasses import replace

import pytest

from bot.review.rules.review import review
from bot.wordle.judge import turns_of
from solver import Position, Turn, _analysis, _hindsight, is_offensive, look_back, rank, rate
from solver._effort import Meter

ODD = [
    ("xylyl qajaq immix stone", {"hard": True}),
    ("qajaq qajaq qajaq qajaq qajaq qajaq", {"hard": True, "familiar": True}),
    ("fuzzy fuzzy fuzzy fuzzy fuzzy fuzzy", {"picked": True}),
]


def game_of(words, answer, **options):
    return Position(turns_of(words.split(), answer), **options)


@pytest.mark.parametrize("options", [{}, {"hard": True, "familiar": True}, {"picked": True}])
def test_an_ordinary_game_gets_the_figures_of_its_hints(options):
    game = game_of("adieu story short", "short", **options)
    sights = look_back(game)
    assert len(sights) == 2
    for played, sight in enumerate(sights, 1):
        position = replace(game, turns=game.turns[:played])
        assert not sight.is_rough
        assert sight.best == rank(position, 1).suggestions[0]
        assert sight.played == rate(position, game.turns[played].guess)


@pytest.mark.slow
@pytest.mark.parametrize(("words", "options"), ODD)
def test_an_odd_review_keeps_to_its_allowance_and_adds_up(words, options, monkeypatch):
    meters = []

    def counted(**fields):
        meters.append(Meter(**fields))
        return meters[-1]

    monkeypatch.setattr(_analysis, "Meter", counted)
    monkeypatch.setattr(_hindsight, "Meter", counted)
    reviewed = review(tuple(words.split()), "stone", **options)
    assert sum(meter.spent for meter in meters) < _hindsight.ALLOWANCE * 1.1  # a quick search's is estimated
    assert reviewed.total >= len(reviewed.turns) - 1e-9
    assert review(tuple(words.split()), "stone", **options) == reviewed


def test_a_quick_search_is_near_the_usual_one():
    game = game_of("xylyl qajaq immix stone", "stone", hard=True)
    first, *_, last = look_back(game)
    usual = rank(replace(game, turns=game.turns[:1]), 1).suggestions[0]
    assert first.is_rough
    assert first.best.score == pytest.approx(usual.score, abs=0.1)
    assert not last.is_rough


def test_an_offensive_word_is_best_only_if_no_other_will_do():
    game = game_of("pitch ditch hitch witch fitch", "bitch")
    assert is_offensive(rank(game, 1).suggestions[0].word)
    assert not is_offensive(look_back(game)[-1].best.word)
    only_one = game_of("bitts batch", "bitch")
    assert look_back(only_one)[-1].best.word == "bitch"


def test_a_game_without_turns_has_nothing_to_look_back_on():
    assert look_back(Position()) == ()


def test_feedback_that_no_word_fits_is_refused():
    with pytest.raises(ValueError, match="No word fits"):
        look_back(Position((Turn("crane", "ggggy"),)))
