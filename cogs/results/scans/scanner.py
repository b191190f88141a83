"""Run stored scans in the background: fetch a page of history, store it, and go on."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from datetime import datetime

import discord

from bot.client import Tilewise
from bot.rules.errors import Refusal
from bot.rules.marks import Mark
from bot.rules.servers import Scan
from bot.store.database import StorageError
from bot.ui.delivery import DISCORD_FAILURES
from bot.ui.parts import Part
from cogs.results.pastes.reactions import clear_failure
from cogs.results.pastes.reading import PostReader
from cogs.results.scans.channels import PAGE, Readable, page_after, readable, threads_of

_log = logging.getLogger(__name__)

_PAGES_AT_ONCE = 3


class Scanner:
    def __init__(self, bot: Tilewise) -> None:
        self._bot = bot
        self._scans = bot.services.scans
        self.part = Part(jobs=[self._resume_all], stop=self._stop)
        self.watchers: list[Callable[[Scan], Awaitable[None]]] = []  # told of each step
        self._tasks: dict[tuple[int, bool], asyncio.Task[None]] = {}
        self._turns = asyncio.Semaphore(_PAGES_AT_ONCE)

    async def resume(self, server: int | None = None) -> None:
        """Start each unfinished scan that isn't running, in one server or in all."""
        for scan in await self._scans.unfinished(server):
            key = (scan.channel, scan.is_import)
            guild = self._bot.get_guild(scan.server)
            if guild and not guild.unavailable and key not in self._tasks:
                self._tasks[key] = asyncio.create_task(self._run(guild, *key))

    async def _resume_all(self, now: datetime) -> None:
        await self.resume()

    async def _report(self, scan: Scan) -> None:
        for watcher in self.watchers:
            await watcher(scan)

    async def _stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, guild: discord.Guild, channel_id: int, is_import: bool) -> None:
        try:
            if (scan := await self._scans.get(channel_id, is_import)) and not scan.done:
                await self._read(guild, scan)
        except (*DISCORD_FAILURES, StorageError) as error:
            _log.warning("Reading channel %s paused, and will resume: %s", channel_id, error)
        except Exception:
            _log.exception("Reading channel %s failed, and will be tried again.", channel_id)
        finally:
            del self._tasks[channel_id, is_import]

    async def _read(self, guild: discord.Guild, scan: Scan) -> None:
        reader = PostReader(self._bot, guild.id, marks=not scan.is_import)
        try:
            channel = await readable(guild, scan.channel)
            threads = await threads_of(channel) if scan.is_import else {}
            while not scan.done:
                async with self._turns:
                    scan = await self._step(
                        scan, threads.get(scan.thread) if scan.thread else channel, threads, reader
                    )
                await self._report(scan)
        except Refusal as problem:
            await self._report(await self._scans.abandon(scan, str(problem)))

    async def _step(
        self, scan: Scan, source: Readable | None, threads: Iterable[int], reader: PostReader
    ) -> Scan:
        page = await page_after(source, scan.after)
        found = [(message, post) for message in page if (post := await reader.read(message))]
        moved = replace(scan, messages=scan.messages + len(page), after=page[-1].id if page else scan.after)
        if len(page) < PAGE:
            following = min((thread for thread in threads if thread > (scan.thread or 0)), default=None)
            moved = replace(moved, thread=following, after=0) if following else replace(moved, done=True)
        scan = await self._scans.take_page(scan, [post for _, post in found], moved)
        for message, _ in found:
            if any(reaction.me and reaction.emoji == Mark.FAILED for reaction in message.reactions):
                await clear_failure(self._bot, message)
        return scan
