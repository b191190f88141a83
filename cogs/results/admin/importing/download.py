"""Fetch an attached file to the disk, for no longer than it takes to read it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord

from bot.concurrency.scratch import scratch_folder
from bot.errors import Refusal
from bot.language import tr
from bot.ui.failures import DISCORD_FAILURES

MAX_ATTACHED_BYTES = 100_000_000  # discord.py holds a whole download in memory
_PATIENCE = 120  # seconds


@asynccontextmanager
async def downloaded(file: discord.Attachment) -> AsyncIterator[Path]:
    """Give the path of a temporary copy of a file, and delete that afterwards."""
    if file.size > MAX_ATTACHED_BYTES:
        raise Refusal(
            tr(
                "That file is larger than {size} MB, the most that I can fetch. Export the chat without "
                "media, or zip it.",
                size=MAX_ATTACHED_BYTES // 10**6,
            )
        )
    with scratch_folder() as folder:  # so that a kill leaves no private chat behind
        path = Path(folder, "file")  # its own name may hold a phone number
        await _save(file, path)
        yield path


async def _save(file: discord.Attachment, path: Path) -> None:
    """Download a file to a path, or refuse with the cause."""
    try:
        async with asyncio.timeout(_PATIENCE):
            data = await file.read()
    except TimeoutError:
        raise Refusal(tr("Discord took too long to give me that file. Send it again.")) from None
    except DISCORD_FAILURES:
        raise Refusal(tr("Discord wouldn't give me that file. Send it again.")) from None
    await asyncio.to_thread(path.write_bytes, data)
