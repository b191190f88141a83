"""How tables rank. docs/admins.md gives the rules in words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil, sqrt
from typing import Any

OVERALL = "overall"  # as a record: every game together
RACES = "races"  # as a record: the rounds won
_DAYS_FOR_A_DROP = 7


class Measure(StrEnum):
    POINTS = "points"
    MEAN = "mean"
    RATING = "rating"
    WINS = "wins"
    STREAK = "streak"
    SKILL = "skill"
    LUCK = "luck"


# Released, and no longer used.
WORDLE_ONLY = (Measure.RATING, Measure.SKILL, Measure.LUCK)
PLACING_POINTS = (3, 2, 1)


@dataclass(frozen=True)
class Entry:
    """One player's line in a table."""

    player: int
    figure: float | None  # None for a day's loss, and for someone with nothing to rank
    games: int  # that are ranked
    last: int  # the last puzzle that they played in the period
    mean: float | None = None
    assisted: int = 0
    changed: int = 0
    missing: int = 0  # games, before an average ranks
    place: int | None = None
    name: str = ""


def days_dropped(days: int) -> int:
    return days // _DAYS_FOR_A_DROP


def total_points(days_by_points: Mapping[int, int], days_counted: int) -> int:
    """The sum of the best days. A missed day earns 0, so it is the first to be dropped."""
    total = 0
    for points in sorted(days_by_points, reverse=True):
        taken = min(days_by_points[points], days_counted)
        total = total + points * taken
        days_counted = days_counted - taken
    return total


def games_needed(most: int) -> int:
    """For an average to rank, by the most games that anyone has: 6 of 7, 16 of 28, or 95 of 1,000."""
    return ceil(min(0.8 * most, 3 * sqrt(most)))


def with_missing(entries: list[Entry]) -> list[Entry]:
    needed = games_needed(max((entry.games for entry in entries), default=0))
    return [
        replace(entry, missing=needed - entry.games) if entry.games < needed else entry for entry in entries
    ]


def placed(
    entries: Iterable[Entry], names: Mapping[int, str], highest_first: bool, decimals: int = 2
) -> list[Entry]:
    """Put entries in order. Ties to so many decimals share a place; one that lacks games has none."""

    def key(entry: Entry) -> tuple[bool, int, bool, float]:
        figure = round(entry.figure or 0, decimals)
        return not entry.games, entry.missing, entry.figure is None, -figure if highest_first else figure

    keyed = [(key(entry), entry) for entry in entries]
    keyed.sort(key=lambda pair: (pair[0], -pair[1].games, names[pair[1].player].casefold()))
    places: dict[object, int] = {}
    ordered = []
    for number, (merit, entry) in enumerate(keyed, 1):
        place = places.setdefault(merit, number) if entry.games and not entry.missing else None
        # In a large server, `replace` would take as long as the sums.
        fields: dict[str, Any] = dict(vars(entry), name=names[entry.player], place=place)
        ordered.append(Entry(**fields))
    return ordered


def leaders(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.place == 1 and entry.figure]
