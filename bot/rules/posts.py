"""Messages that report results, and which report stands when there are several."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from bot.rules.players import Player
from bot.rules.records import Result
from bot.rules.shares import Reading
from bot.rules.sightings import AppPicture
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
    marked_in: int | None = None  # the channel, if its message gets a reaction


@dataclass(frozen=True)
class SummaryPost:
    origin: Origin
    summary: Summary
    people: Sequence[Player]  # those it mentions
    bearers: Mapping[str, frozenset[int] | None]  # who bears each plain name now; None if the search failed
    picture: AppPicture | None = None


@dataclass(frozen=True)
class LivePost:
    """The app's post about games under way, which it edits at each guess."""

    origin: Origin
    starter: Player | None  # the interaction's user
    name: str | None  # the starter's, if the post is about them alone
    picture: AppPicture | None = None
    owners: Sequence[Player | None] = ()  # of each grid


Post = SharePost | SummaryPost | LivePost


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
    SWITCHED_OFF = "switched off"


class Source(StrEnum):
    """How a report came about, strongest first."""

    CORRECTION = "correction"  # its owner chose it over another
    SHARE = "share"
    SUMMARY = "summary"
    LIVE = "live"  # the app's live post about one player
    REMARK = "remark"  # a share that is quoted, or follows other words
    GIVEN_UP = "given up"  # a summary's X, which includes abandoned games
    AVATAR = "avatar"  # a live post's grid, told by the avatar beside it


@dataclass(frozen=True)
class Report:
    """One message's word on one person's puzzle."""

    result: Result
    origin: Origin
    by_summary: bool = False
    source: Source = Source.SHARE  # unless it is by a summary

    @property
    def strength(self) -> int:
        """0 is the strongest."""
        source = self.source
        if self.by_summary:
            source = Source.SUMMARY if self.result.won else Source.GIVEN_UP
        return list(Source).index(source)


def standing(reports: Sequence[Report]) -> Result:
    """Of the punctual reports the strongest stands, and of those the first.

    Those that agree with it lend it their grid and link.
    """
    ranked = sorted(
        reports, key=lambda each: (each.result.late, each.strength, each.origin.created, each.origin.id)
    )
    first = ranked[0].result
    agreeing = [each.result for each in ranked if agree(each.result, first)]
    return replace(
        next((result for result in agreeing if result.rows), first),
        late=first.late,
        changed=first.changed,
        link=next((result.link for result in agreeing if result.link), None),
    )


def agree(result: Result, other: Result) -> bool:
    return (result.score, result.won) == (other.score, other.won)
