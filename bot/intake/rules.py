"""The kinds of message that report results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.intake.official_app.rules import Summary
from bot.members.rules import Player
from bot.results.rules.reports import Origin
from bot.results.rules.shares import Reading
from bot.wordle.seen import AppPicture


@dataclass(frozen=True)
class ShareMessage:
    """A message or a `/submit` that holds one person's shares."""

    origin: Origin
    author: Player
    reading: Reading
    edit_seen: bool = False  # the bot saw the edit happen
    reacts_in: int | None = None  # the channel, if its message gets a reaction


@dataclass(frozen=True)
class SummaryMessage:
    """The official app's summary of a group's day."""

    origin: Origin
    summary: Summary
    people: Sequence[Player]  # those it mentions
    bearers: Mapping[str, frozenset[int] | None]  # who bears each plain name now; None if the search failed
    picture: AppPicture | None = None


@dataclass(frozen=True)
class LiveMessage:
    """The official app's message about games under way, which it edits at each guess."""

    origin: Origin
    starter: Player | None  # the interaction's user
    name: str | None  # the starter's, if the message is about them alone
    picture: AppPicture | None = None
    owners: Sequence[Player | None] = ()  # of each grid


Incoming = ShareMessage | SummaryMessage | LiveMessage
