"""Run stored scans in the background: fetch a page of history, store it, and go on."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import discord

from bot.database.connection import StorageError
from bot.dates.puzzles import Clock
from bot.errors import Refusal
from bot.intake.rules import Incoming
from bot.intake.scans.obstacles import Obstacle, Unreadable
from bot.intake.scans.rules import Scan
from bot.intake.scans.services import DMS, Scans
from bot.intake.services.messages import Results
from bot.results.rules.reactions import Reaction
from bot.ui.failures import DISCORD_FAILURES
from bot.ui.host import Host
from bot.ui.parts import Part
from cogs.results.pastes.reactions import FailureReaction
from cogs.results.pastes.reading import MessageReader, ReadingTools
from cogs.results.scans.channels import PAGE, Readable, Source, page_after, readable, threads_of
from cogs.results.scans.gaps import next_missed_page

_log = logging.getLogger(__name__)

_PAGES_AT_ONCE = 3


@dataclass(kw_only=True, eq=False)
class Scanner:
    """Runs the stored imports and catch-ups, a few pages at a time."""

    host: Host
    now: Clock
    scans: Scans
    results: Results
    tools: ReadingTools
    failure: FailureReaction

    def __post_init__(self) -> None:
        self.part = Part(jobs=[lambda now: self.resume()], stop=self._stop)
        self.watchers: list[Callable[[Scan], Awaitable[None]]] = []  # told of each step
        self._tasks: dict[tuple[int, bool], asyncio.Task[None]] = {}
        self._pages = asyncio.Semaphore(_PAGES_AT_ONCE)

    async def resume(self, server: int | None = None) -> None:
        """Start each unfinished scan that isn't running, in one server or in all."""
        for scan in await self.scans.unfinished(server):
            key = (scan.channel, scan.is_import)
            guild = self.host.get_guild(scan.server)
            is_reachable = scan.server == DMS or (guild and not guild.unavailable)
            if is_reachable and key not in self._tasks:
                self._tasks[key] = asyncio.create_task(self._run(*key))

    async def _report(self, scan: Scan) -> None:
        """Tell each watcher how far a scan has got."""
        for watcher in self.watchers:
            await watcher(scan)

    async def _stop(self) -> None:
        """Cancel the running scans and wait for them to end."""
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, channel_id: int, is_import: bool) -> None:
        """Run a channel's scan, and log a failure so that it can resume later."""
        try:
            if (scan := await self.scans.get(channel_id, is_import)) and _can_go_on(scan):
                await self._read(scan)
        except (*DISCORD_FAILURES, StorageError) as error:
            _log.warning("Reading channel %s paused, and will resume: %s", channel_id, error)
        except Exception:
            _log.exception("Reading channel %s failed, and will be tried again.", channel_id)
        finally:
            del self._tasks[channel_id, is_import]

    async def _read(self, scan: Scan) -> None:
        """Read a scan's pages until it is done or meets a problem."""
        reader = MessageReader(self.tools, scan.server or None, reacts=not scan.is_import)
        try:
            async with self._pages:
                channel = await self._source(scan)
            threads = await threads_of(channel) if scan.is_import and isinstance(channel, Readable) else {}
            while _can_go_on(scan):
                async with self._pages:
                    if scan.is_import:
                        source = threads.get(scan.thread) if scan.thread else channel
                        scan = await self._import_page(scan, source, threads, reader)
                    else:
                        scan = await self._catch_up_page(scan, channel, reader)
                await self._report(scan)
        except Refusal as refusal:
            problem = refusal.obstacle if isinstance(refusal, Unreadable) else str(refusal)
            await self._report(await self.scans.stop(scan, problem))

    async def _source(self, scan: Scan) -> Source:
        """Return the channel or DM that a scan reads, or refuse if it is out of reach."""
        if scan.server == DMS:
            return self.host.get_partial_messageable(scan.channel, type=discord.ChannelType.private)
        if (guild := self.host.get_guild(scan.server)) is None:
            raise Unreadable(Obstacle.NO_ACCESS, scan.channel)
        return await readable(guild, scan.channel)

    async def _import_page(
        self, scan: Scan, source: Source | None, threads: Iterable[int], reader: MessageReader
    ) -> Scan:
        """Import one page of history, moving to the next thread at the end of one."""
        page = await page_after(source, scan.after)
        found = [(message, incoming) for message in page if (incoming := await reader.read(message))]
        moved = _past(scan, page)
        if moved.done and (later := [thread for thread in threads if thread > (scan.thread or 0)]):
            moved = replace(moved, thread=min(later), after=0, done=False)
        return await self._store(scan, found, moved)

    async def _catch_up_page(self, scan: Scan, source: Source, reader: MessageReader) -> Scan:
        """Read one page of missed messages, and withdraw the results of those deleted."""
        if not await reader.reads(source):
            return await self._store(scan, [], replace(scan, done=True))
        missed = await next_missed_page(self.scans, scan, source, reader)
        for message in missed.deleted:
            # Its time is unknown, so it counts only for the puzzles that are still live.
            await self.results.withdraw(message, self.now())
        return await self._store(scan, missed.found, _past(scan, missed.messages))

    async def _store(
        self, scan: Scan, found: Sequence[tuple[discord.Message, Incoming]], moved: Scan
    ) -> Scan:
        """Store a page's results with the scan's progress, and clear any reactions of failure."""
        scan = await self.scans.take_page(scan, [incoming for _, incoming in found], moved)
        for message, _ in found:
            if any(reaction.me and reaction.emoji == Reaction.FAILED for reaction in message.reactions):
                await self.failure.clear(message)
        return scan


def _past(scan: Scan, page: Sequence[discord.Message]) -> Scan:
    """Return the scan as it is after this page. A page that isn't full is the channel's last."""
    after = page[-1].id if page else scan.after
    return replace(scan, messages=scan.messages + len(page), after=after, done=len(page) < PAGE)


def _can_go_on(scan: Scan) -> bool:
    """Return whether a scan is neither done nor stopped by a problem."""
    return not (scan.done or scan.problem)
