"""Whole games: the totals that the solver is known by."""

import random
from pathlib import Path

import pytest

from solver import Position, WordSet, answers, play, rank, simulate

PAST_ANSWERS = (Path(__file__).parent / "past_answers.txt").read_text().split()


@pytest.mark.parametrize(("hard", "optimum", "worst"), [(False, 7920, 5), (True, 8122, 6)])
def test_salet_reaches_the_proven_optimum(hard, optimum, worst):
    result = simulate(words=WordSet.ORIGINAL, hard=hard, opener="salet")
    assert (result.games, result.total, result.lost, result.worst) == (2315, optimum, 0, worst)


def test_the_live_words_win_every_real_game():
    result = simulate(answers=PAST_ANSWERS)
    assert (result.games, result.lost) == (1564, 0)
    assert result.mean <= 3.45


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_rare_words_are_found(hard):
    rare = ["guano", "qajaq", "zills", *random.Random(0).sample(answers(WordSet.LIVE), 40)]
    assert simulate(hard=hard, answers=rare).games == len(rare)


@pytest.mark.parametrize("hard", [False, True])
def test_a_game_follows_the_first_suggestion(hard):
    turns = play("guano", hard=hard)
    assert (turns[-1].guess, turns[-1].feedback) == ("guano", "ggggg")
    for played, turn in enumerate(turns):
        assert rank(Position(turns[:played], hard)).suggestions[0].word == turn.guess


def test_repeated_answers_count_each_time():
    finished = []
    result = simulate(opener="crane", answers=["crane", "abbey", "abbey"], progress=finished.append)
    assert result.distribution == {1: 1, len(play("abbey", opener="crane")): 2}
    assert sum(finished) == result.games == 3


def test_no_answers_make_an_empty_simulation():
    result = simulate(answers=[])
    assert (result.games, result.total, result.mean, result.worst) == (0, 0, 0, 0)


def test_a_word_outside_the_set_is_named():
    with pytest.raises(ValueError, match="opener 'zzzzz'"):
        simulate(opener="zzzzz")
    with pytest.raises(ValueError, match="'guano' is not an answer"):
        play("guano", words=WordSet.ORIGINAL)
