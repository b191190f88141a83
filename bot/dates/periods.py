"""The days that a table covers."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from bot.dates.puzzles import date_of, puzzle_on


class Length(StrEnum):
    """How long a span of days is."""

    DAY = "day"
    WEEK = "week"  # from Monday
    MONTH = "month"
    YEAR = "year"
    ALL = "all"
    SEVEN_DAYS = "7"
    THIRTY_DAYS = "30"
    RANGE = "range"  # any days in a row


SEASONS = (Length.WEEK, Length.MONTH, Length.YEAR)
CONTESTS = (*SEASONS, Length.RANGE)  # which rank by points, up to today
_AHEAD = 2  # all time takes in those whose date is already ahead of the server's


@dataclass(frozen=True)
class Span:
    """A run of puzzle days, with both ends included."""

    length: Length
    first: int
    last: int

    @classmethod
    def around(cls, length: Length, puzzle: int) -> "Span":
        """Return the week, month or year that holds a puzzle, or the days that end with it."""
        day = date_of(puzzle)
        match length:
            case Length.WEEK:
                first = puzzle - day.weekday()
                return cls(length, first, first + 6)
            case Length.MONTH:
                following = (day.replace(day=28) + timedelta(days=4)).replace(day=1)
                return cls(length, puzzle_on(day.replace(day=1)), puzzle_on(following) - 1)
            case Length.YEAR:
                return cls(length, puzzle_on(date(day.year, 1, 1)), puzzle_on(date(day.year, 12, 31)))
            case Length.ALL:
                return cls(length, 0, puzzle + _AHEAD)
            case Length.DAY | Length.RANGE:
                return cls(length, puzzle, puzzle)
            case Length.SEVEN_DAYS | Length.THIRTY_DAYS:
                return cls(length, puzzle - int(length) + 1, puzzle)

    @classmethod
    def parse(cls, text: str) -> "Span":
        """Read a span back from its `str`."""
        length, first, last = text.split(".")
        return cls(Length(length), int(first), int(last))

    def __str__(self) -> str:
        return f"{self.length}.{self.first}.{self.last}"

    def so_far(self, today: int) -> range:
        """Return the span's puzzles, without a contest's days that are still to come."""
        last = min(self.last, today) if self.length in CONTESTS else self.last
        return range(max(self.first, 0), last + 1)

    @property
    def before(self) -> "Span":
        """The span of the same length just before this one."""
        if self.length is Length.RANGE:
            return Span(self.length, self.first - (self.last - self.first + 1), self.first - 1)
        return Span.around(self.length, self.first - 1)

    @property
    def after(self) -> "Span":
        """The span of the same length just after this one."""
        if self.length in SEASONS:
            return Span.around(self.length, self.last + 1)
        days = self.last - self.first + 1
        return Span(self.length, self.last + 1, self.last + days)
