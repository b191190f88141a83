"""Find what an absence changed in one channel: new messages, edits and deletions."""

from dataclasses import dataclass
from datetime import timedelta

import discord
from discord.utils import snowflake_time, time_snowflake

from bot.intake.rules import Incoming
from bot.intake.scans.rules import Scan
from bot.intake.scans.services import Scans
from cogs.results.pastes.reading import MessageReader
from cogs.results.scans.channels import PAGE, Source, message_or_none, page_after

LOOK_BACK = timedelta(hours=50)  # as long as a puzzle is live
_READ_WHOLE = 5 * PAGE  # messages from before the absence; after so many, only pages that hold results


@dataclass(frozen=True)
class MissedPage:
    """A page of a channel's history, and what it has to tell."""

    messages: list[discord.Message]
    found: list[tuple[discord.Message, Incoming]]
    deleted: list[int]


async def next_missed_page(scans: Scans, scan: Scan, source: Source, reader: MessageReader) -> MissedPage:
    """Read a catch-up's next page. A message that it should hold, and doesn't, is asked for by itself."""
    earliest = snowflake_time(scan.since) - LOOK_BACK
    known = await scans.messages_since(scan.channel, earliest, time_snowflake(earliest))
    known = [message for message in known if message > scan.after]
    whole_from = time_snowflake(earliest) if scan.messages < _READ_WHOLE else scan.since
    page = await page_after(source, max(scan.after, min([whole_from, *known]) - 1))

    messages = {message.id: message for message in page}
    deleted = []
    for expected in known:
        if expected in messages or (len(page) == PAGE and expected > page[-1].id):
            continue
        if message := await message_or_none(source, expected):
            messages[expected] = message
        else:
            deleted.append(expected)

    found = []
    for message in messages.values():
        if incoming := await _missed(reader, message, scan.since, is_known=message.id in known):
            found.append((message, incoming))
    return MissedPage(page, found, deleted)


async def _missed(
    reader: MessageReader, message: discord.Message, since: int, is_known: bool
) -> Incoming | None:
    """Return what a message reports, if it was written or edited during the absence or after it."""
    is_new = message.id > since
    is_edited = message.edited_at is not None and message.edited_at >= snowflake_time(since)
    if is_edited and (is_known or not is_new):
        return await reader.read_edit(message)
    return await reader.read(message) if is_new else None
