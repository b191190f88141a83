"""The shortest evenings in which a law was once broken, or that a few stories seldom reach."""

from datetime import timedelta

import pytest

from tests.laws.cast import ADA, BEN, CLEO, STARTS
from tests.laws.play.evening import Evening
from tests.laws.play.model import HALL, Variant


@pytest.fixture
def evening(host):
    evening = Evening(host, STARTS[0])
    yield evening
    evening.bot.discard()


def race_of(evening, *racers):
    """A round that has begun, and each racer's game in it."""
    race = evening.open_race(racers[0], HALL)
    evening.start(racers[0], race)
    for racer in racers:
        evening.join(racer, race)
    return race, *evening.model.games_in(race.rounds[-1])


def wins_so_far(evening, race):
    return {entry.name: entry.figure for entry in evening.bot.race_view(race.id).evening}


def test_a_round_given_up_without_a_guess_is_in_no_record(evening):
    _, adas, bens = race_of(evening, ADA, BEN)
    evening.give_up(ADA, HALL, adas)
    evening.guess_by_button(BEN, HALL, bens, "answer")
    games, _ = evening.bot.record(ADA, ADA, "race")
    assert games == {}


def test_an_erased_winners_round_goes_to_the_next_best(evening):
    race, adas, bens = race_of(evening, ADA, BEN)
    evening.guess_by_button(ADA, HALL, adas, "answer")
    evening.guess_by_button(BEN, HALL, bens, "miss")
    evening.guess_by_button(BEN, HALL, bens, "answer")
    evening.erase(ADA)
    assert "Ben wins!" in evening.bot.posts["race", str(race.id)]
    assert wins_so_far(evening, race) == {"Ben": 1}
    assert evening.bot.races_table() == {BEN.id: (1, 1)}


def test_a_races_score_leaves_out_those_whom_tables_do(evening):
    race, *games = race_of(evening, ADA, BEN, CLEO)
    for game in games:
        evening.guess_by_button(game.owner, HALL, game, "answer")
    evening.hide(ADA)
    evening.set_tracked(BEN, False)
    assert wins_so_far(evening, race).keys() == {"Cleo"}
    evening.checks.no_post_is_out_of_date()


def test_a_round_doesnt_wait_for_an_erased_racer(evening):
    race, adas, _ = race_of(evening, ADA, BEN)
    evening.guess_by_button(ADA, HALL, adas, "answer")
    evening.erase(BEN)
    assert "Ada wins!" in evening.bot.posts["race", str(race.id)]


def test_a_round_that_cant_be_joined_is_no_answer_to_a_question(evening):
    race_of(evening, ADA, BEN)
    shared = evening.open(CLEO, HALL, "together")
    evening.erase(ADA)
    evening.guess(ADA, HALL, answer=0)
    assert len(shared.rows) == 1


def test_a_game_ends_with_its_week_though_its_setter_is_erased(evening):
    game = evening.accept(BEN, evening.set_challenge(ADA))
    evening.guess(BEN, HALL)
    evening.erase(ADA)
    evening.wait(timedelta(days=7))
    games, _ = evening.bot.record(BEN, BEN, "challenge")
    assert games == {game.id: (None, False)}


def test_a_history_masks_each_game_by_its_own_words(evening):
    game = evening.open(ADA, HALL, "practice", Variant("es", 2))
    evening.guess(ADA, HALL, "rude")
    evening.give_up(ADA, HALL, game)
    evening.bot.record(ADA, ADA, "practice")
    [history] = evening.bot.shown
    assert f"-# {game.guesses[0][0].upper()}····" in history


def test_a_racer_who_opens_no_board_is_on_the_same_clock(evening):
    race = evening.open_race(ADA, HALL)
    evening.join(BEN, race)
    evening.start(ADA, race)
    evening.join(ADA, race)
    evening.wait(timedelta(seconds=40))
    evening.guess(ADA, HALL, "answer")
    evening.guess(BEN, HALL, "answer")
    assert wins_so_far(evening, race) == {"Ada": 1, "Ben": 0}
    evening.checks.at_rest()


@pytest.mark.parametrize("hides_first", [True, False])
def test_a_hidden_members_round_goes_to_the_best_of_the_rest(evening, hides_first):
    race, *games = race_of(evening, ADA, BEN, CLEO)
    evening.hide(ADA, hides_first)
    for game in games:
        evening.guess_by_button(game.owner, HALL, game, "answer")
    evening.hide(ADA)
    assert wins_so_far(evening, race) == {"Ben": 1, "Cleo": 0}
    evening.checks.at_rest()
    evening.hide(ADA, False)
    assert wins_so_far(evening, race) == {"Ada": 1, "Ben": 0, "Cleo": 0}
    evening.checks.at_rest()


def test_a_void_round_is_in_no_score_table_or_record(evening):
    race, adas, bens = race_of(evening, ADA, BEN)
    evening.guess_by_button(ADA, HALL, adas, "answer")
    evening.guess_by_button(BEN, HALL, bens, "miss")
    evening.restart(timedelta(minutes=5))
    evening.hide(ADA, False)
    assert wins_so_far(evening, race) == {}
    evening.checks.at_rest()
