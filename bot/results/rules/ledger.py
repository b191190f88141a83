"""What identifies a result, and whether a server counts it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.dates.periods import Length, Span
from bot.results.rules.results import Result


class Key(NamedTuple):
    """What identifies a result: a player, a title and a puzzle."""

    player: int
    title: str  # its slug
    puzzle: int

    @classmethod
    def of(cls, player: int, result: Result) -> "Key":
        """Return the key of a player's result."""
        return cls(player, result.title, result.puzzle)


class Verdict(StrEnum):
    """Whether a result counts in a server, or why not. `bot/results/store/ledger.py` alone decides it."""

    RANKED = "ranked"
    UNRANKED = "unranked"  # an assisted win: it is shown and keeps a streak, but earns nothing
    LATE = "late"
    STRUCK = "struck"
    UNTRACKED = "untracked"
    HIDDEN = "hidden"
    WEEKEND = "weekend"  # while the server counted only weekdays
    GIVEN = "given"  # it is in the member's own record, but an admin gave it to someone else in the server
    ELSEWHERE = "elsewhere"  # it is in their own record, but was neither posted in nor brought to the server

    @property
    def counts(self) -> bool:
        """Whether a result with this verdict is shown in the server's tables."""
        return self in (Verdict.RANKED, Verdict.UNRANKED)


@dataclass(frozen=True)
class Judged:
    """A result with a server's verdict on it."""

    result: Result
    verdict: Verdict


def first_open_day(today: int) -> int:
    """The first day that lies in no finished season: this Monday, or the 1st if that is later."""
    return max(Span.around(length, today).first for length in (Length.WEEK, Length.MONTH))
