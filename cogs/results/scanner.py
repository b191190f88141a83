"""Run stored scans in the background: fetch a page of history, store it, and go on."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias

import discord

from bot.client import Tilewise
from bot.rules.servers import Scan
from bot.store.database import StorageError
from bot.ui.replies import DISCORD_FAILURES
from cogs.results.marks import mark_for, set_mark
from cogs.results.posts import PostReader

_log = logging.getLogger(__name__)

Readable: TypeAlias = discord.TextChannel | discord.Thread | discord.VoiceChannel
_PAGE = 100
_AT_ONCE = 3


def missing_permissions(channel: Readable) -> str | None:
    """Without these, history comes back empty instead of failing."""
    allowed = channel.permissions_for(channel.guild.me)
    if not allowed.view_channel:
        return f"I need the **View Channel** and **Read Message History** permissions in {channel.mention}."
    if not allowed.read_message_history:
        return f"I need the **Read Message History** permission in {channel.mention}."
    return None


class Scanner:
    def __init__(self, bot: Tilewise, report: Callable[[Scan], Awaitable[None]]) -> None:
        self._bot, self._scans, self._report = bot, bot.services.scans, report
        self._tasks: dict[tuple[int, bool], asyncio.Task[None]] = {}
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def resume(self, server: int | None = None) -> None:
        """Start each unfinished scan that isn't running, in one server or in all."""
        for scan in await self._scans.unfinished(server):
            key, guild = (scan.channel, scan.is_import), self._bot.get_guild(scan.server)
            if guild and not guild.unavailable and key not in self._tasks:
                self._tasks[key] = asyncio.create_task(self._run(guild, *key))

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, guild: discord.Guild, channel_id: int, is_import: bool) -> None:
        reader = PostReader(self._bot, guild.id)
        try:
            scan = await self._scans.get(channel_id, is_import)
            while scan and not scan.done:
                async with self._turns:
                    scan = await self._step(guild, scan, reader)
                if is_import:
                    await self._report(scan)
        except (*DISCORD_FAILURES, StorageError) as error:
            _log.warning("Reading channel %s paused, and will resume: %s", channel_id, error)
        except Exception:
            _log.exception("Reading channel %s failed, and will be tried again.", channel_id)
        finally:
            del self._tasks[channel_id, is_import]

    async def _step(self, guild: discord.Guild, scan: Scan, reader: PostReader) -> Scan:
        try:
            channel = guild.get_channel_or_thread(scan.channel) or await guild.fetch_channel(scan.channel)
            if not isinstance(channel, Readable):
                return await self._scans.abandon(scan, "That kind of channel has no history that I can read.")
            if problem := missing_permissions(channel):
                return await self._scans.abandon(scan, problem)
            history = channel.history(limit=_PAGE, after=discord.Object(scan.after), oldest_first=True)
            page = [message async for message in history]
        except discord.NotFound:
            return await self._scans.abandon(scan, "The channel no longer exists.")
        except discord.Forbidden:
            return await self._scans.abandon(scan, "I need the **View Channel** permission there.")
        found = [(message, post) for message in page if (post := await reader.read(message))]
        last, posts = page[-1].id if page else scan.after, [post for _, post in found]
        scan, receipts = await self._scans.take_page(scan, posts, len(page), last, done=len(page) < _PAGE)
        if not scan.is_import:
            for (message, _), its_receipts in zip(found, receipts, strict=True):
                await set_mark(message, mark_for(its_receipts))
        return scan
