"""Dates as shares print them, which may leave out the year or the order of day and month."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?(?![\w%/]|[:.,]\d)"
_YEAR = r"(?:,?[^\S\n]20\d\d(?!\w))?"
_WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,?[^\S\n])?"
_IN_WORDS = rf"{_WEEKDAY}(?:{_MONTH}[^\S\n]{_DAY}|(?<![#:/.,]){_DAY}[^\S\n]{_MONTH}(?![^\S\n]{_DAY})){_YEAR}"
_WITH_SLASHES = r"(?:20\d\d/\d\d?/\d\d?|\d\d?/\d\d?/(?:20)?\d\d)(?!\d)"
_IN_DIGITS = "|".join(_WITH_SLASHES.replace("/", separator) for separator in ("/", "-", r"\."))
# It holds no plain space, so it can stand in a header.
DATE = rf"(?<!\w)(?:{_IN_WORDS}|{_IN_DIGITS})"

_LEAP_CYCLE = 4


def day_meant(printed: str, newest: date) -> date | None:
    """Return the latest day that a printed `DATE` can mean. `May 9` in March is last year's."""
    days = []
    for year, month, day in _readings(printed, newest.year):
        with suppress(ValueError):
            days.append(date(year, month, day))
    begun = [day for day in days if day <= newest]
    if begun:
        return max(begun)
    return min(days, default=None)


def _readings(printed: str, this_year: int) -> Iterator[tuple[int, int, int]]:
    """Yield each year, month and day that a printed date could mean."""
    numbers = [int(digits) for digits in re.findall(r"\d+", printed)]
    name = re.search(_MONTH, printed, re.I | re.A)
    if name:
        month = MONTHS.index(name[0][:3].lower()) + 1
        years = numbers[1:] or range(this_year - _LEAP_CYCLE, this_year + 1)
        yield from ((year, month, numbers[0]) for year in years)
    elif len(numbers) == 3:
        first, second, third = numbers
        yield _in_full(first), second, third
        yield _in_full(third), second, first
        yield _in_full(third), first, second


def _in_full(year: int) -> int:
    """Return a year with four digits."""
    return 2000 + year % 100
