"""Numbers, lists and dates, as the language being spoken writes them."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Literal

from babel.dates import format_date, format_skeleton
from babel.lists import format_list
from babel.numbers import NumberPattern, format_decimal, format_percent, parse_pattern

from bot.language import spoken_language


def number_text(value: float, decimals: int = 0, signed: bool = False) -> str:
    """Write a number, such as `1,200` or `3.42`. A signed one has its plus too."""
    rounded = round(value, decimals) or 0  # never -0
    return format_decimal(rounded, _pattern(decimals, signed), spoken_language().locale)


@cache
def _pattern(decimals: int, signed: bool) -> NumberPattern:
    digits = f"#,##0.{'0' * decimals}" if decimals else "#,##0"
    return parse_pattern(f"+{digits};-{digits}" if signed else digits)


def percent(share: float) -> str:
    """Write a share as a percentage, never rounded to a certainty that it isn't."""
    if 0 < share < 0.005:
        return f"<{percent(0.01)}"
    if 0.995 <= share < 1 - 1e-9:
        return f">{percent(0.99)}"
    return format_percent(round(share * 100) / 100, locale=spoken_language().locale)


def listing(items: Iterable[str]) -> str:
    """Join items as in `D, F and K`."""
    return _joined(list(items), "standard")


def alternatives(items: Iterable[str]) -> str:
    """Join items as in `D, F or K`."""
    return _joined(list(items), "or")


def _joined(items: list[str], style: Literal["standard", "or"]) -> str:
    """Join items in one of CLDR's styles."""
    return format_list(items, style, spoken_language().locale)


def date_text(day: date, skeleton: str) -> str:
    """Write the parts of a date that a CLDR skeleton names: `yMMMM` gives `December 2026`.

    Not every language has every skeleton. `MMMd`, `MMMMd`, `MMMEd`, `yMMMd`, `yMMM` and `yMMMM` are safe.
    """
    return format_skeleton(skeleton, day, locale=spoken_language().locale)


def day_text(day: date, year: bool = False) -> str:
    """Write a date as `25 Dec`, with its year if asked."""
    return date_text(day, "yMMMd" if year else "MMMd")


def month_name(day: date, short: bool = False) -> str:
    """Return the name of a date's month, as it is written inside a sentence."""
    return format_date(day, "LLL" if short else "LLLL", spoken_language().locale)


def weekday_name(day: date, short: bool = False) -> str:
    """Return the name of a date's day of the week, as it is written inside a sentence."""
    return format_date(day, "ccc" if short else "cccc", spoken_language().locale)


def language_name(code: str) -> str:
    """Return the name of a language such as `es`, as it is written inside a sentence."""
    return str(spoken_language().locale.languages[code])
