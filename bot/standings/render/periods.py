"""The names of periods."""

from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of, day_text


def span_name(span: Span) -> str:
    """`25 Dec 2026`, `21 to 27 Dec 2026`, `December 2026` or `2026`."""
    first = date_of(span.first)
    last = date_of(span.last)
    match span.length:
        case Length.ALL:
            return "All time"
        case Length.YEAR:
            return str(first.year)
        case Length.MONTH:
            return f"{first:%B %Y}"
        case Length.DAY:
            return day_text(first, year=True)
        case Length.WEEK | Length.SEVEN_DAYS | Length.THIRTY_DAYS:
            start = str(first.day) if first.month == last.month else day_text(first)
            return f"{start} to {day_text(last, year=True)}"


def short_name(span: Span) -> str:
    """For a button."""
    first = date_of(span.first)
    return {Length.YEAR: str(first.year), Length.MONTH: f"{first:%b}"}.get(span.length, day_text(first))
