"""Tables, and the rules by which they rank. docs/reference.md gives those in words."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil, sqrt

from bot.dates.periods import Span
from bot.language import translatable
from bot.results.rules.ranking import Entry

OVERALL = "overall"  # in place of a slug: every game together
RACES = "races"  # in place of a slug: the rounds won
PAR = 4
MOST_STROKES = 7  # for a loss or a missed day
_DAYS_FOR_A_DROP = 7


class Measure(StrEnum):
    """What a table may be ranked by."""

    POINTS = "points"
    HANDICAP = "handicap"  # points, with allowances
    GOLF = "golf"
    GOLF_HANDICAP = "net"
    MEAN = "mean"
    RATING = "rating"
    WINS = "wins"
    STREAK = "streak"
    SKILL = "skill"
    LUCK = "luck"

    @classmethod
    def of_contest(cls, golf: bool, handicaps: bool) -> "Measure":
        """Return the measure that ranks by points or golf, with or without handicaps."""
        if golf:
            return cls.GOLF_HANDICAP if handicaps else cls.GOLF
        return cls.HANDICAP if handicaps else cls.POINTS


WITH_HANDICAPS = (Measure.HANDICAP, Measure.GOLF_HANDICAP)
NEEDS_A_FIRST_DAY = (*WITH_HANDICAPS, Measure.GOLF)  # so all time has none of these


def days_dropped(days: int) -> int:
    """Return how many of each member's worst days are left out of so many days."""
    return days // _DAYS_FOR_A_DROP


def total_points(days_by_points: Mapping[int, int], days_counted: int) -> int:
    """Return the points of a member's best days. A missed day earns 0, so it is dropped first."""
    total = 0
    for points in sorted(days_by_points, reverse=True):
        taken = min(days_by_points[points], days_counted)
        total = total + points * taken
        days_counted = days_counted - taken
    return total


def strokes(points: float, days: int) -> float:
    """Return the golf score of so many days from their points. In Wordle, a win's are its guesses."""
    return MOST_STROKES * days - points


def games_needed(most: int) -> int:
    """Return how many games an average needs to rank, given the most that anyone has.

    That is 6 of 7, 16 of 28, or 95 of 1,000.
    """
    return ceil(min(0.8 * most, 3 * sqrt(most)))


def with_missing(entries: list[Entry]) -> list[Entry]:
    """Return the entries, each with how many more games its average needs to rank."""
    needed = games_needed(max((entry.games for entry in entries), default=0))
    return [
        replace(entry, missing=needed - entry.games) if entry.games < needed else entry for entry in entries
    ]


def leaders(entries: Iterable[Entry]) -> list[Entry]:
    """Return the entries in first place, unless they have earned nothing."""
    return [entry for entry in entries if entry.place == 1 and entry.figure]


@dataclass(frozen=True)
class Wording:
    """How a table speaks of its figures."""

    rule: str
    figure: Callable[[float | None], str]
    when_empty: str = translatable("No results in this period.")  # translated where the table is drawn
    shows_mean: bool = False
    is_a_count: bool = False  # of points, wins or days, so that 0 earns nothing


@dataclass(frozen=True)
class Table:
    """A server's members in order, for one title and one span of days."""

    slug: str  # a title's, OVERALL or RACES
    span: Span
    measure: Measure | None  # None for one day's scores
    entries: list[Entry]
    today: int
    not_shown: int  # players who left, or stopped playing
    wording: Wording
