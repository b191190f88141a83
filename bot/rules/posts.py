"""Messages that report results, and which report stands when there are several."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from bot.rules.players import Player
from bot.rules.records import Result
from bot.rules.shares import Reading
from bot.rules.summaries import Summary


@dataclass(frozen=True)
class Origin:
    """A message, or with no channel a `/submit`."""

    id: int
    created: datetime
    server: int | None = None
    channel: int | None = None
    edited: datetime | None = None

    @property
    def written(self) -> datetime:
        """When it came to say what it says, so that old chat can't be edited into a punctual share."""
        return self.edited or self.created


@dataclass(frozen=True)
class SharePost:
    origin: Origin
    author: Player
    reading: Reading
    edit_seen: bool = False  # the bot saw the edit happen


@dataclass(frozen=True)
class SummaryPost:
    origin: Origin
    summary: Summary
    people: Sequence[Player]  # those it mentions
    bearers: Mapping[str, frozenset[int] | None]  # who bears each plain name now; None if the search failed


Post = SharePost | SummaryPost


class Outcome(StrEnum):
    """What became of one reported result."""

    RECORDED = "recorded"
    LATE = "late"
    KNOWN = "known"
    OUTRANKED = "outranked"
    REMOVED = "removed"
    UNTRACKED = "untracked"
    UNCLAIMED = "unclaimed"
    REFUSED = "refused"


@dataclass(frozen=True)
class Report:
    """One message's word on one person's puzzle."""

    result: Result
    origin: Origin
    by_summary: bool = False


def standing(reports: Sequence[Report]) -> Result:
    """The first punctual report stands, and those that agree with it lend it their grid and link.

    A person's own report outranks a summary, whose X includes abandoned games.
    """
    ranked = sorted(
        reports, key=lambda each: (each.result.late, each.by_summary, each.origin.created, each.origin.id)
    )
    first = ranked[0].result
    agreeing = [each.result for each in ranked if each.result.score == first.score]
    return replace(
        next((result for result in agreeing if result.rows), first),
        late=first.late,
        link=next((result.link for result in agreeing if result.link), None),
    )
