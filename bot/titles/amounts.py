"""Numbers and times, as shares print them."""

import re

from bot.titles.families import seconds_in, whole_number

DECIMALS = 6  # that are kept of a score

_FRACTION = r"(?:[.,]\d{1,17})"
_GROUPED = r"[1-9]\d{0,2}(?:,\d{3}){1,2}(?:\.\d{1,17})?|[1-9]\d{0,2}(?:\.\d{3}){1,2}(?:,\d{1,17})?"
_SPACED = r"[1-9]\d{0,2}(?:[\u00a0\u202f'’]\d{3}){1,2}"
AMOUNT = rf"(?:{_GROUPED}|(?:{_SPACED}|\d{{1,8}}){_FRACTION}?)(?!\d)"
CLOCK = r"(?:\d{1,2}:)?\d{1,3}:[0-5]\d(?:[.,]\d{1,3})?(?!\d)"

_END = r"(?![^\W\d])"
_HOURS = rf"\d\d? ?(?:h|hrs?|hours?|horas?|heures?|stunden?){_END}"
_MINUTES = rf"\d{{1,3}}(?: ?m|{_FRACTION}? ?min(?:s|ut[a-z]{{0,2}})?){_END}"
_SECONDS = rf"(?:\d{{1,5}}{_FRACTION}?|\.\d{{1,3}}) ?s(?:ecs?|e[cgk][ou]nd[a-z]{{0,2}})?{_END}"
_AND = r"(?:[.,:]? ?(?:(?:and|und|et|en|[ey&]) )?)"
_WITH_PRIMES = r"\d{1,3}['′’] ?[0-5]?\d(?:\.\d{1,3})?(?:[\"″”]|'')"
DURATION = (
    rf"{_HOURS}(?:{_AND}{_MINUTES})?(?:{_AND}{_SECONDS})?|{_MINUTES}(?:{_AND}{_SECONDS}|[0-5]\d\b)?"
    rf"|{_SECONDS}|{_WITH_PRIMES}"
)

_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_PART_OF_DURATION = re.compile(r"((?:\d+[.,]|(?<!\w)\.)?\d+) ?(h|stu|m|['′’](?!')|)", re.I)
_SECONDS_IN = {"h": 3600, "stu": 3600, "m": 60, "'": 60, "′": 60, "’": 60, "": 1}


def amount(printed: str) -> float:
    """Read an `AMOUNT`. `6.5` and `6,5` have decimals, and `1.250` is taken for 1,250."""
    if _EITHER_WAY.fullmatch(printed) or re.fullmatch(r"\d+([.,])\d+\1\d+", printed):
        return whole_number(printed)
    whole, decimals = re.split(r"[.,](?=\d+\Z)|\Z", printed, maxsplit=1)
    return _tidy(float(f"{whole_number(whole)}.{decimals}"))


def as_decimal(printed: str) -> float | None:
    """Return the other reading of an `AMOUNT` such as `7.125`, or None if it has only one."""
    return _tidy(whole_number(printed) / 1000) if _EITHER_WAY.fullmatch(printed) else None


def clock_seconds(printed: str) -> float:
    """Read a `CLOCK`: `1:05.20` is 65.2."""
    clock, _, decimals = printed.replace(",", ".").partition(".")
    return _tidy(float(f"{seconds_in(clock)}.{decimals}"))


def duration_seconds(printed: str) -> float:
    """Read a `DURATION`: `2 minutes and 5 seconds` is 125."""
    parts = _PART_OF_DURATION.findall(printed.casefold())
    return _tidy(sum(float(number.replace(",", ".")) * _SECONDS_IN[unit] for number, unit in parts))


def _tidy(number: float) -> float:
    """Make a whole number an int, so that `92.0` is stored and exported as 92."""
    number = round(float(number), DECIMALS)
    return int(number) if number.is_integer() else number
