"""Reads a range of dates as people write one: `December 1-24`, or `1 Dec to 5 Jan`."""

import re
from calendar import monthrange
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime

from dateutil import parser

_BETWEEN = re.compile(r" ?(?:\.{2,}|[…\u2013\u2014]|--) ?| -|- | to ")
_ONE_DATE = re.compile(r"(?:\d{1,4}|[a-z]+)-\d\d?|\d\d?-(?:\d{4}|[a-z]+)|[a-z]+-\d{4}")  # `25-12`, `dec-25`
_DAY_ALONE = re.compile(r"(\d\d?)(?:,? (\d{4}))?")
_YEARS_AROUND = 8  # which always hold a 29 February


@dataclass(frozen=True)
class _End:
    """One end of a range, with None for whatever wasn't written."""

    year: int | None
    month: int | None
    day: int | None


def split_range(text: str) -> tuple[str, str] | None:
    """Return the two ends of a reading that is written as a range."""
    ends = _BETWEEN.split(text)
    pieces = text.split("-")
    if len(ends) == 1 and len(pieces) % 2 == 0 and not _ONE_DATE.fullmatch(text):
        half = len(pieces) // 2  # each end may have hyphens of its own
        ends = ["-".join(pieces[:half]), "-".join(pieces[half:])]
    return (ends[0].strip(), ends[1].strip()) if len(ends) == 2 else None


def written_range(start: str, end: str, today: date, upcoming: bool = False) -> tuple[date, date] | None:
    """Return the first and last date of a range, if its ends can be read in just one way.

    With no year, it is the latest that has begun, or if `upcoming`, the first that isn't over.
    """
    readings = set()
    for day_first in (True, False):
        with suppress(ValueError, ArithmeticError):
            readings.add(_dates(_end(start, day_first), _end(end, day_first), today, upcoming))
    return readings.pop() if len(readings) == 1 else None


def _end(text: str, day_first: bool) -> _End:
    """Read one end of a range, twice with different defaults: what comes out the same was typed."""
    if alone := _DAY_ALONE.fullmatch(text):
        return _End(int(alone[2]) if alone[2] else None, None, int(alone[1]))
    if numeric := re.fullmatch(r"(\d\d?)[/.-](\d\d?)(?:[/.-](\d{4}|\d\d)?)?", text):
        day, month = (numeric[1], numeric[2]) if day_first else (numeric[2], numeric[1])
        year = 2000 + int(numeric[3]) % 2000 if numeric[3] else None
        return _End(year, int(month), int(day))
    one = parser.parse(text, default=datetime(2000, 1, 1, tzinfo=UTC), ignoretz=True)
    other = parser.parse(text, default=datetime(2004, 3, 20, tzinfo=UTC), ignoretz=True)
    if one.month != other.month:
        raise ValueError("It names no month.")
    return _End(
        one.year if one.year == other.year else None, one.month, one.day if one.day == other.day else None
    )


def _dates(start: _End, end: _End, today: date, upcoming: bool) -> tuple[date, date]:
    """Return the dates of two ends, each of which takes from the other what it leaves out."""
    start = replace(start, month=start.month or end.month)
    end = replace(end, month=end.month or start.month)
    if not start.month or not end.month:
        raise ValueError("It names no month.")
    new_years = int(end.month < start.month)
    if start.year:
        years = [start.year]
    elif end.year:
        years = [end.year - new_years]
    else:
        years = list(range(today.year - _YEARS_AROUND, today.year + _YEARS_AROUND))
    found = []
    for year in years:
        last_year = end.year or year + new_years
        with suppress(ValueError):
            first = date(year, start.month, 1 if start.day is None else start.day)
            last_day = monthrange(last_year, end.month)[1] if end.day is None else end.day
            found.append((first, date(last_year, end.month, last_day)))
    if len(years) > 1:
        found = [(first, last) for first, last in found if (last >= today if upcoming else first <= today)]
    return min(found) if upcoming else max(found)
