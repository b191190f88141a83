"""A day is named as people name it, and a number is the game's own."""

import pytest

from bot.dates.puzzles import date_of
from bot.dates.typed import read_day
from bot.errors import Refusal
from bot.titles import TITLES, WORDLE
from tests.world import TODAY


def test_every_games_number_names_its_own_day():
    for title in (each for each in TITLES if each.calendar):
        number = title.calendar.number_on(date_of(TODAY - 3))
        assert read_day(str(number), TODAY, title.calendar) == TODAY - 3, title.slug


@pytest.mark.parametrize("typed", ["last week", "December", "99999"])
def test_what_is_no_past_day_is_refused(typed):
    with pytest.raises(Refusal):
        read_day(typed, TODAY, WORDLE.calendar)


async def test_a_table_goes_by_its_games_number(world, ada):
    world.store(ada, {TODAY - 1: 0}, "connections")
    table = await ada.slash("leaderboard", record="connections", when="1292")
    assert "24 Dec 2026" in table
    assert "Ada" in table
    assert "go by date" in await ada.slash("leaderboard", record="nyt-mini", when="1292")
