"""What a file of a group's history holds. Of its chat, nothing but the results is kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from enum import StrEnum

from bot.results.rules.results import Result
from bot.titles import Title
from bot.titles.calendars import Calendar


class Format(StrEnum):
    """The kinds of file that can be read."""

    WHATSAPP = "whatsapp"
    TELEGRAM = "telegram"
    SLACK = "slack"
    DISCORD = "discord"
    CSV = "csv"


@dataclass(frozen=True)
class Setting:
    """What a reader needs to know of the server that a file is for."""

    titles: Sequence[Title]  # those that it tracks
    calendars: Mapping[str, Calendar]
    zone: tzinfo  # for a file whose times and puzzle numbers don't tell its own
    now: datetime


@dataclass(frozen=True, slots=True)
class Sender:
    """A person in a file."""

    key: str = field(repr=False)  # the same in every export of that chat; it may be a phone number
    name: str | None  # None for a phone number, which is never shown or stored
    discord_id: int | None = None


@dataclass(frozen=True, slots=True)
class Found:
    """The result that stands for one sender, title and puzzle, as it would if their messages were pasted."""

    sender: Sender
    result: Result
    sent: datetime | None  # a spreadsheet has no times


@dataclass(frozen=True)
class Export:
    """All that was read from one file."""

    format: Format
    messages: int  # or a spreadsheet's rows
    results: Sequence[Found]
    skipped: Sequence[str] = ()  # the games in a spreadsheet that are unknown or not tracked
