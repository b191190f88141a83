"""Why one guess was better than another. Each reason holds the figures that make it true."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.review.rules.review import Choice

_CLEARLY_LIKELIER = 0.05
_CLEARLY_MORE = 0.05  # bits


@dataclass(frozen=True)
class Likelier:
    """The reason that the better guess had more chance to be the answer."""


@dataclass(frozen=True)
class LeavesFewer:
    """The reason that the better guess leaves fewer likely words, at worst."""

    played: int
    better: int


@dataclass(frozen=True)
class TellsMore:
    """The reason that the better guess's colours hold more information."""


@dataclass(frozen=True)
class EasierAfter:
    """The reason that remains: the better guess leaves words that later turns sort out sooner."""


Reason: TypeAlias = Likelier | LeavesFewer | TellsMore | EasierAfter


def reason_for(choice: Choice, is_last_turn: bool) -> Reason:
    """Return the plainest reason that the better guess was better."""
    played = choice.played
    better = choice.better
    if is_last_turn or better.chance >= played.chance + _CLEARLY_LIKELIER:
        return Likelier()
    if 0 < choice.better_leaves < choice.played_leaves:
        return LeavesFewer(choice.played_leaves, choice.better_leaves)
    if better.bits >= played.bits + _CLEARLY_MORE:
        return TellsMore()
    return Likelier() if better.chance > played.chance else EasierAfter()
