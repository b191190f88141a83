"""Puzzle numbers and their dates. The hosted daily is numbered like Wordle."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from bot.titles.wordle import DAY_ZERO

Clock = Callable[[], datetime]

AT_ONCE = datetime.min.replace(tzinfo=UTC)
NEVER = datetime.max.replace(tzinfo=UTC)

_LAST_ZONE = timezone(timedelta(hours=-12))
_FIRST_ZONE = timezone(timedelta(hours=14))


def date_of(puzzle: int) -> date:
    """Return a puzzle's date."""
    return DAY_ZERO + timedelta(days=puzzle)


def puzzle_on(day: date) -> int:
    """Return the puzzle of a date: 2026-12-25 has puzzle 2,015."""
    return (day - DAY_ZERO).days


def puzzle_at(moment: datetime, zone: tzinfo) -> int:
    """Return the puzzle whose date it is in a time zone at a moment."""
    return puzzle_on(moment.astimezone(zone).date())


def live_puzzles(moment: datetime) -> range:
    """Return the two or three puzzles whose date is current somewhere on Earth."""
    return range(puzzle_at(moment, _LAST_ZONE), puzzle_at(moment, _FIRST_ZONE) + 1)


def next_midnight(moment: datetime, zone: tzinfo) -> datetime:
    """Return the first midnight after a moment in a time zone."""
    tomorrow = moment.astimezone(zone).date() + timedelta(days=1)
    return datetime.combine(tomorrow, datetime.min.time(), zone)


def end_of_life(puzzle: int) -> datetime:
    """Return when a puzzle stops being live."""
    return datetime.combine(date_of(puzzle + 1), datetime.min.time(), _LAST_ZONE)


def next_expiry(moment: datetime) -> datetime:
    """Return when the oldest live puzzle stops being live."""
    return next_midnight(moment, _LAST_ZONE)


def hour_on(puzzle: int, hour: int, zone: tzinfo) -> datetime:
    """Return the moment at which an hour begins on a puzzle's date, in a time zone."""
    return datetime.combine(date_of(puzzle), time(hour), zone).astimezone(UTC)


def next_hour(hour: int, zone: tzinfo, now: datetime) -> datetime:
    """Return the next moment at which the clocks of a time zone strike an hour."""
    today = puzzle_at(now, zone)
    return next(moment for day in (today, today + 1) if (moment := hour_on(day, hour, zone)) > now)
