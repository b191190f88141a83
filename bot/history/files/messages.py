"""The messages of any chat, and the results that they would give if they were pasted."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from bot.dates.puzzles import live_puzzles, puzzle_at
from bot.errors import Refusal
from bot.formats import number_text
from bot.history.files.limits import MAX_MESSAGES, MAX_SHARES
from bot.history.rules import Export, Format, Found, Sender, Setting
from bot.language import tr
from bot.results.rules.reports import Origin, Report, Source, first_posted, standing
from bot.results.rules.results import Result
from bot.results.rules.shares import read_shares

_PHONE_NUMBER = re.compile(r"\d(?:[\s().\-\u2010-\u2015]{0,3}\d){6}")
_DIRECTION_MARKS = re.compile("[\ufeff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
LONGEST_NAME = 100
_LONGEST_TEXT = 8000  # that is searched for shares, and twice what Discord lets anyone paste


class Message(NamedTuple):
    """One message of a chat."""

    sender: Sender | None  # None for what is nobody's own: a notice, a bot's message or a forward
    text: str
    sent: datetime


class _Posted(NamedTuple):
    sender: Sender
    result: Result
    source: Source
    sent: datetime


def sender_of(name: str, key: str = "", discord_id: int | None = None) -> Sender:
    """Return the person with this name, which is also their key unless the file gives them one."""
    return _sender(name[:LONGEST_NAME], key[:LONGEST_NAME], discord_id)


@lru_cache(maxsize=4096)
def _sender(name: str, key: str, discord_id: int | None) -> Sender:
    """Return the one Sender that all of a person's messages share."""
    name = unicodedata.normalize("NFC", " ".join(without_marks(name).split())).lstrip("~ ")
    if not _PHONE_NUMBER.search(name):
        return Sender(key or name, name or None, discord_id)
    if not any(map(str.isalpha, name)):  # phones space one number in different ways
        name = "+" + "".join(str(int(each)) for each in name if each.isdecimal())
    return Sender(key or name, None, discord_id)


def without_marks(text: str) -> str:
    """Drop the invisible characters that set the direction of writing."""
    return _DIRECTION_MARKS.sub("", text)


def check_count(messages: int) -> None:
    """Refuse a chat that has too many messages."""
    if messages > MAX_MESSAGES:
        raise Refusal(
            tr(
                "That chat has more than {most} messages, the most that I can read.",
                most=number_text(MAX_MESSAGES),
            )
        )


def export_of(kind: Format, messages: Iterable[Message], setting: Setting) -> Export:
    """Read a chat's messages, and keep the result that stands for each sender, title and puzzle."""
    posted: list[_Posted] = []
    count = 0
    for count, message in enumerate(messages, 1):
        check_count(count)
        posted += _shares_in(message, setting)
        if len(posted) > MAX_SHARES:
            raise Refusal(
                tr(
                    "That chat has more than {most} results, the most that I can read.",
                    most=number_text(MAX_SHARES),
                )
            )
    posted.sort(key=_key)
    return Export(kind, count, [_standing(list(rivals)) for _, rivals in groupby(posted, _key)])


def _shares_in(message: Message, setting: Setting) -> Iterator[_Posted]:
    """Yield the shares in a message that are its sender's own."""
    if message.sender is None:
        return
    sent = message.sent.astimezone(UTC)
    for share in read_shares(message.text[:_LONGEST_TEXT], sent, setting.titles, setting.calendars).shares:
        puzzle = puzzle_at(sent, setting.zone) if share.undated else share.puzzle
        if share.quoted or puzzle > live_puzzles(setting.now)[-1]:
            continue
        late = share.archive or puzzle not in live_puzzles(sent)
        rows = tuple(map(sys.intern, share.rows))  # years of grids have few different rows
        result = replace(share.result, puzzle=puzzle, late=late, rows=rows)
        yield _Posted(message.sender, result, share.source, sent)


def _key(posted: _Posted) -> tuple[int, str, str]:
    """Return what the shares have in common of which only one can stand."""
    return posted.result.puzzle, posted.result.title, posted.sender.key


def _standing(rivals: list[_Posted]) -> Found:
    """Return the result that stands among one sender's shares of one puzzle."""
    first = rivals[0]
    if len(rivals) == 1:
        return Found(first.sender, first.result, first.sent)
    reports = [
        Report(each.result, Origin(place, each.sent), source=each.source) for place, each in enumerate(rivals)
    ]
    result = standing(reports)
    return Found(first.sender, result, first_posted(reports, result))
