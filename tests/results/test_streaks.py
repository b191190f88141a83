from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.dates.puzzles import live_puzzles, next_midnight, puzzle_at
from bot.results.rules.results import Ended, Ending, Result, Streak, summarise
from bot.stats.render.totals import reviews_text


@pytest.mark.parametrize(
    ("zone", "local", "puzzle"),
    [("America/New_York", "2026-03-09 00:30", 1724), ("America/Chicago", "2026-12-25 23:00", 2015)],
)
def test_puzzle_numbers(zone, local, puzzle):
    moment = datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone))
    assert puzzle_at(moment.astimezone(UTC), ZoneInfo(zone)) == puzzle


@pytest.mark.parametrize(("hour", "live"), [(9, [2014, 2015]), (10, [2014, 2015, 2016]), (12, [2015, 2016])])
def test_a_puzzle_is_live_while_its_date_is_current_anywhere(hour, live):
    assert list(live_puzzles(datetime(2026, 12, 25, hour, tzinfo=UTC))) == live


def test_the_day_of_a_clock_change_has_23_hours():
    start = datetime(2026, 3, 8, 5, tzinfo=UTC)
    assert (next_midnight(start, ZoneInfo("America/New_York")) - start).total_seconds() == 23 * 3600


def test_a_gap_ends_a_streak():
    stats = summarise([Result(puzzle, 4) for puzzle in (2012, 2013, 2015)], due=2015)
    assert (stats.won, stats.ended) == (Streak(1, 2), Ended(2, 2014, Ending.MISSED))


@pytest.mark.parametrize(
    ("last", "due", "won", "played", "cause"),
    [
        ([], 12, 2, 2, None),
        ([], 13, 0, 0, Ending.MISSED),
        ([Result(12, None)], 12, 0, 3, Ending.LOSS),
        ([Result(12, 3, late=True)], 14, 0, 0, Ending.LATE),
    ],
)
def test_what_ends_a_streak(last, due, won, played, cause):
    stats = summarise([Result(10, 4), Result(11, 4), *last], due)
    assert (stats.won.current, stats.played.current, stats.ended and stats.ended.cause) == (
        won,
        played,
        cause,
    )


def test_a_trend_needs_as_many_games_before_as_it_has_lately():
    lately = [(80, 40)] * 7
    assert reviews_text([(70, 60)] * 6 + lately).startswith("Skill **75** · Luck **49**\n")
    assert reviews_text([(70, 60)] * 7 + lately).startswith("Skill **75** ▲10 · Luck **50** ▼20\n")
