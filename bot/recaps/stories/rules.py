"""A server's story: what stands out in a year of its results, or in all of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from bot.dates.periods import Span
from bot.results.rules.ranking import Entry
from bot.results.rules.results import Result
from bot.stats.comparisons.rules import Comparison
from bot.titles import Title

_FEWEST_SHARED_DAYS = 5


@dataclass(frozen=True)
class Rivalry:
    """Two members, and how many of their shared days each won."""

    one: int
    other: int
    wins: tuple[int, int]  # the days that each won


@dataclass(frozen=True)
class HardDay:
    """A day, with its mean score and how many played it."""

    puzzle: int
    mean: float
    players: int


@dataclass(frozen=True)
class Story:
    """What stands out in a span of a server's days. All but its counts are about the main title."""

    span: Span
    title: Title
    names: Mapping[int, str]
    players: int
    games_by_day: Mapping[int, int]  # of every title
    year_champions: Mapping[Span, Sequence[int]]
    months_won: Mapping[int, int]  # by player, most first
    streaks: Sequence[Entry]  # longest first
    hardest: HardDay | None
    rivalry: Rivalry | None

    @property
    def games(self) -> int:
        """How many results count, in every title."""
        return sum(self.games_by_day.values())


def closest_rivalry(title: Title, results: Mapping[int, Sequence[Result]]) -> Rivalry | None:
    """Return the pair whose days won are nearest to even. 40 to 41 is closer than 3 to 3."""
    found = []
    for one, other in combinations(results, 2):
        both = Comparison.of(title, results[one], results[other])
        first, _, second = both.record
        if len(both.days) >= _FEWEST_SHARED_DAYS and first and second:
            found.append(Rivalry(one, other, (first, second)))
    return min(found, key=_gap, default=None)


def _gap(rivalry: Rivalry) -> float:
    """Return how one-sided a rivalry is: the smaller, the closer."""
    first, second = rivalry.wins
    return (abs(first - second) + 1) / (first + second)
