"""The dates of a spreadsheet. One order of day and month holds for a whole file."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from dateutil import parser

from bot.errors import Refusal, quote
from bot.language import tr

# A spreadsheet shows a date that has lost its format as the days since this one.
_SERIAL_ZERO = date(1899, 12, 30)
SERIAL = re.compile(r"(4[4-9]\d{3}|5\d{4})(?:[.,]\d+)?")
_YEAR_FIRST = re.compile(r"\d{4}")
_DOTTED = re.compile(r"\d\d?\. ?\d\d?\.")
_LONGEST = 60
# A part that a date leaves out is taken from these, and so shows as a difference between them.
_DEFAULTS = (datetime(2000, 1, 1, tzinfo=UTC), datetime(2004, 3, 2, tzinfo=UTC))


class Dated(NamedTuple):
    """A date as a row writes it, with the day of the row's puzzle number if it has one."""

    line: int
    written: str
    numbered: date | None


class _Order(NamedTuple):
    dayfirst: bool
    yearfirst: bool


_DAY_FIRST = _Order(dayfirst=True, yearfirst=False)
_MONTH_FIRST = _Order(dayfirst=False, yearfirst=False)
_ISO = _Order(dayfirst=False, yearfirst=True)

_Days = Mapping[str, date | None]


def read_dates(rows: Sequence[Dated], newest: date) -> dict[str, date]:
    """Return the day that each date means, for the rows with no puzzle number.

    The order of day and month is the one that fits the most rows. If two fit alike, the file is refused.
    """
    needed = [row for row in rows if row.numbered is None]
    if not needed:
        return {}
    written = {row.written for row in rows}
    readings = {order: {each: _day(each, order) for each in written} for order in (_DAY_FIRST, _MONTH_FIRST)}
    fits = {order: _fit(rows, days, newest) for order, days in readings.items()}
    best = [readings[order] for order, fit in fits.items() if fit == max(fits.values())]
    days = {}
    for row in needed:
        day, other = best[0][row.written], best[-1][row.written]
        if day is None:
            raise Refusal(
                tr(
                    "Line {line}: I can't read {date} as a date with its year. Write every date in one way, "
                    "such as `2025-12-31`.",
                    line=row.line,
                    date=quote(row.written),
                )
            )
        # No country writes the month first with dots.
        if day != other and not _DOTTED.match(row.written):
            raise Refusal(
                tr(
                    "Line {line}: {date} could have its day or its month first. Write the dates like "
                    "`2025-12-31`, or add a column of puzzle numbers.",
                    line=row.line,
                    date=quote(row.written),
                )
            )
        days[row.written] = day
    return days


def _fit(rows: Sequence[Dated], days: _Days, newest: date) -> tuple[int, int, int]:
    """Count the rows that a reading makes dates of, that agree with their numbers, and that are past."""
    read = [(day, row.numbered) for row in rows if (day := days[row.written])]
    agreeing = sum(abs((day - numbered).days) <= 1 for day, numbered in read if numbered)
    return len(read), agreeing, sum(day <= newest for day, _ in read)


def _day(written: str, order: _Order) -> date | None:
    """Return the day that a whole date means in one order, or None if it means none."""
    if serial := SERIAL.fullmatch(written):
        return _SERIAL_ZERO + timedelta(days=int(serial[1]))
    if len(written) > _LONGEST:
        return None
    if _YEAR_FIRST.match(written):
        order = _ISO
    try:
        day, other = (
            parser.parse(
                written, default=default, ignoretz=True, dayfirst=order.dayfirst, yearfirst=order.yearfirst
            ).date()
            for default in _DEFAULTS
        )
    except (ValueError, ArithmeticError):
        return None
    # dateutil swaps day and month if only that makes a date, which would hide the file's order.
    digits = re.search(r"(?<![\d:./-])(\d\d?)([./-]) ?(\d\d?)\2", written)
    if digits and int(digits[1]) != (day.day if order.dayfirst else day.month):
        return None
    return day if day == other else None
