"""Finished tables, and what posts say of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.dates.periods import Span
from bot.results.rules.ranking import Entry
from bot.standings.rules.ranking import Measure


@dataclass(frozen=True)
class Wording:
    """How a table speaks of its figures."""

    rule: str = ""
    figure: Callable[[float | None], str] = str
    made_of: str = "results"
    shows_mean: bool = False
    is_a_count: bool = False  # of points, wins or days, so that 0 earns nothing


@dataclass(frozen=True)
class Table:
    record: str  # a title's slug, or OVERALL
    span: Span
    measure: Measure | None  # None for one day's scores
    entries: list[Entry]
    today: int
    dropped: int = 0  # days
    out_of_the_way: int = 0  # players who left, or stopped playing
    wording: Wording = Wording()


@dataclass(frozen=True)
class DayInReview:
    """What a recap says of one record."""

    table: Table
    usual: float | None = None  # the mean of the days before
    milestones: Mapping[int, int] = field(default_factory=dict)  # streaks, by player
    new_leaders: Sequence[Entry] = ()  # of the month
    is_rare: bool = False  # the day's best score beats every one of the days before
    skill: Table | None = None
    luck: Table | None = None


@dataclass(frozen=True)
class Crowning:
    tables: Sequence[Table]  # the main record's first
    skill: Table | None = None
    luck: Table | None = None
