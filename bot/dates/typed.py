"""Read a typed day, period or range as a span of days."""

import re
from contextlib import suppress
from datetime import date, datetime, time

from dateutil import parser

from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of, puzzle_on
from bot.dates.ranges import split_range, written_range
from bot.dates.wording import WEEKDAYS, readings, saying
from bot.errors import Refusal, quote
from bot.formats import alternatives, day_text, month_name
from bot.language import tr
from bot.titles import WORDLE
from bot.titles.calendars import Calendar
from bot.vocabulary import plain

_RELATIVE = re.compile(r"(?:(this|last) )?(week|month|year)")
_NUMBER = re.compile(r"(?:wordle |puzzle )?#?(\d{1,5}|\d\d?[,.\s]\d{3})")
_NAMED = {"all time": Length.ALL}
_NAMED |= {f"{last}{days} days": Length(days) for days in ("7", "30") for last in ("", "last ")}
_USUAL = ("today", "yesterday", "this week", "last week", "this month", "last month", "this year", "all time")
_FURTHEST = 2 * 366  # days from today to the end of a range
_MOST_OFFERED = 25
_LONGEST = 160
_DAYS_AHEAD = {"ereyesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1}
_CHRISTMAS = date(2024, 12, 25)  # the day of the examples


def read_when(typed: str, today: int, calendar: Calendar | None = WORDLE.calendar) -> Span:
    """Read a typed time as a span: `yesterday`, `last month`, `2024`, `25 Dec 2024`, `1-24 Dec` or `#1,234`.

    A puzzle's number is read by its game's calendar, which is None for a game that goes by date alone.
    """
    for text in readings(typed) if len(typed) <= _LONGEST else ():
        if split_range(text):
            return _checked(read_range(typed, today, calendar), typed, today)
        if span := _span(text, today, calendar):
            return _checked(span, typed, today)
    periods = (saying("yesterday"), saying("last week"), month_name(_CHRISTMAS), str(_CHRISTMAS.year))
    examples = _examples(*periods, day_text(_CHRISTMAS, year=True), _range_examples()[0], "#1234")
    raise Refusal(
        tr("I can't read {typed} as a time. Try {examples}.", typed=quote(typed), examples=examples)
    )


def _checked(span: Span, typed: str, today: int) -> Span:
    """Return a typed span, or refuse one that has no puzzle yet."""
    if span.last < 0:
        raise Refusal(tr("{typed} is before the first Wordle.", typed=quote(typed)))
    if span.first > today + 1:
        raise Refusal(tr("{typed} is in the future.", typed=quote(typed)))
    return span


def read_range(
    typed: str, today: int, calendar: Calendar | None = WORDLE.calendar, upcoming: bool = False
) -> Span:
    """Read a typed range of days: `December 1-24`, `1 Dec to 5 Jan`, `Monday to Friday` or `#1200-#1230`.

    With no year, it is the latest that has begun, or if `upcoming`, the first that isn't over.
    """
    all_ends = filter(None, map(split_range, readings(typed) if len(typed) <= _LONGEST else ()))
    days = next(filter(None, (_range(*ends, today, calendar, upcoming) for ends in all_ends)), None)
    if days is None:
        raise Refusal(
            tr(
                "I can't read {typed} as a range of days. Try {examples}.",
                typed=quote(typed),
                examples=_examples(*_range_examples()),
            )
        )
    first, last = days
    if last < first:
        raise Refusal(tr("{typed} ends before it begins.", typed=quote(typed)))
    if last > today + _FURTHEST:
        raise Refusal(tr("{typed} ends too far in the future.", typed=quote(typed)))
    return Span(Length.DAY if first == last else Length.RANGE, max(first, min(last, 0)), last)


def read_day(typed: str, today: int, calendar: Calendar | None) -> int:
    """Read a typed day as its puzzle: `last Tuesday`, `25 Dec`, or a number, which is never a year here."""
    span = read_when(f"#{typed.strip()}" if typed.strip().isdigit() else typed, today, calendar)
    if span.length is not Length.DAY:
        raise Refusal(
            tr("{typed} is more than a day. Try {examples}.", typed=quote(typed), examples=_day_examples())
        )
    return span.first


def printed_number(typed: str) -> int | None:
    """Return the number in text that is only a puzzle's number, such as `#1,234`."""
    number = _NUMBER.fullmatch(typed.strip().casefold())
    return int(re.sub(r"\D", "", number[1])) if number else None


def times_like(typed: str, today: int, calendar: Calendar | None = WORDLE.calendar) -> dict[str, Span]:
    """Return the spans that someone may mean by what they have typed so far."""
    now = date_of(today)
    wanted = plain(typed)
    month_numbers = [(now.month - back - 1) % 12 + 1 for back in range(12)]
    months = [month_name(date(now.year, month, 1)) for month in month_numbers]
    years = map(str, range(now.year, date_of(0).year - 1, -1))
    usual = [saying(each) for each in _USUAL if wanted in each or wanted in plain(saying(each))]
    usual += [text for text in (*months, *years) if wanted in plain(text)]
    texts = [*usual, typed.strip()]
    if wanted.isdigit() and wanted in usual:
        texts.append(f"#{wanted}")
    found = {}
    for text in texts:
        with suppress(Refusal):
            found[text] = read_when(text, today, calendar)
    return dict(list(found.items())[:_MOST_OFFERED])


def _day_examples() -> str:
    """List some ways to type a day."""
    return _examples(saying("yesterday"), saying("last tuesday"), day_text(_CHRISTMAS))


def _examples(*texts: str) -> str:
    return alternatives(f"`{text}`" for text in texts)


def _range_examples() -> tuple[str, str]:
    """Write a range within a month, and one across two."""
    first, eve, last = (day_text(day) for day in (date(2024, 12, 1), date(2024, 12, 24), date(2025, 1, 5)))
    return f"1-{eve}", f"{first} {saying('to')} {last}"


def _range(
    start: str, end: str, today: int, calendar: Calendar | None, upcoming: bool
) -> tuple[int, int] | None:
    """Return the first and last puzzle of the range between two typed ends, or None if they mean none."""
    if start in WEEKDAYS and end in WEEKDAYS:
        first = today - (date_of(today).weekday() - WEEKDAYS.index(start)) % 7
        last = first + (WEEKDAYS.index(end) - WEEKDAYS.index(start)) % 7
        return (first + 7, last + 7) if upcoming and last < today else (first, last)
    if printed_number(start) is not None and printed_number(end) is not None:
        if not (_is_year(start, today) and _is_year(end, today)):
            start, end = (f"#{printed_number(each)}" for each in (start, end))
    else:
        start, end = (_as_written(each, today) for each in (start, end))
        dates = written_range(start, end, date_of(today), upcoming)
        return (puzzle_on(dates[0]), puzzle_on(dates[1])) if dates else None
    opening, closing = _span(start, today, calendar), _span(end, today, calendar)
    return (opening.first, closing.last) if opening and closing else None


def _as_written(text: str, today: int) -> str:
    """Return the date of a day that is named from today, such as `yesterday`. Other text is unchanged."""
    return date_of(today + _DAYS_AHEAD[text]).isoformat() if text in _DAYS_AHEAD else text


def _is_year(text: str, today: int) -> bool:
    """Return whether text is a year in which there has been a Wordle."""
    return text.isdecimal() and date_of(0).year <= int(text) <= date_of(today).year


def _span(text: str, today: int, calendar: Calendar | None) -> Span | None:
    """Return the span that a typed period means, or None if it means none."""
    if text in _NAMED:
        return Span.around(_NAMED[text], today)
    if text in _DAYS_AHEAD:
        return Span.around(Length.DAY, today + _DAYS_AHEAD[text])
    if (weekday := text.removeprefix("last ")) in WEEKDAYS:
        latest = today if weekday == text else today - 1  # on a Tuesday, last Tuesday is a week ago
        days_before = (date_of(latest).weekday() - WEEKDAYS.index(weekday)) % 7
        return Span.around(Length.DAY, latest - days_before)
    if relative := _RELATIVE.fullmatch(text):
        current = Span.around(Length(relative[2]), today)
        return current if relative[1] in (None, "this") else current.before
    if (value := printed_number(text)) is not None:
        if _is_year(text, today):
            return Span.around(Length.YEAR, puzzle_on(date(value, 1, 1)))
        if calendar is None:
            raise Refusal(tr("That game's puzzles go by date. Try {examples}.", examples=_day_examples()))
        return Span.around(Length.DAY, puzzle_on(calendar.date_of(value, date_of(today))))
    return _written_date(text, date_of(today))


def _written_date(text: str, today: date) -> Span | None:
    """Return the span that a written date, month or year means, if it is one.

    Read twice with different defaults: what comes out the same was typed.

    With no year, it is the latest.
    """
    is_iso = bool(re.match(r"\d{4}\D", text))
    try:
        one = _parsed(text, date(2000, 1, 1), dayfirst=False)
        other = _parsed(text, date(2004, 3, 2), dayfirst=not is_iso)
        if one.month != other.month:  # as in 3/4/2026, which two countries read differently
            return None
        is_past = (one.month, one.day) <= (today.month, today.day)
        if one.year == other.year:
            year = one.year
        elif is_past:
            year = today.year
        else:
            year = today.year - 1
        length = Length.DAY if one.day == other.day else Length.MONTH
        day = one.replace(year=year)
        return Span.around(length, puzzle_on(day))
    except (ValueError, ArithmeticError):
        return None


def _parsed(text: str, default: date, dayfirst: bool) -> date:
    """Parse a written date, taking what it leaves out from `default`."""
    if re.fullmatch(r"\d\d?[/.-]\d\d?", text):  # dateutil would take one of the two for a year
        text = re.sub(r"\D", "/", f"{text}/{default.year}")
    return parser.parse(
        text, default=datetime.combine(default, time()), ignoretz=True, dayfirst=dayfirst
    ).date()
