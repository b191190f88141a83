"""Reading channels' pasts, a page at a time, so that any scan can resume where it stopped."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from cachetools import LRUCache

from bot.database import meta
from bot.database.session import Session
from bot.intake.errands import ImportReport
from bot.intake.rules import Incoming
from bot.intake.scans.rules import Scan
from bot.intake.scans.store import result_channels, scans
from bot.intake.services.messages import Results
from bot.outbox.store import posts
from bot.results.rules.reactions import tally
from bot.results.store import reactions
from bot.service import Resources, Service

DMS = 0  # in place of a scan's server
REMEMBERED = timedelta(days=31)  # a channel after its latest result, and one that has closed
_EDITS_REMEMBERED = 20_000


class Scans(Service):
    """Keeps the progress of imports and catch-ups, and stores the pages that they read."""

    def __init__(self, resources: Resources, results: Results) -> None:
        super().__init__(resources)
        self._results = results
        # A page of history may hold the earlier text of a message that has just been edited.
        self._edited: LRUCache[int, datetime] = LRUCache(_EDITS_REMEMBERED)

    def note_edited(self, message: int, edited: datetime) -> None:
        """Remember an edit that was heard, so that no page that it overtook undoes it."""
        self._edited[message] = edited

    async def queue(self, *wanted: Scan) -> None:
        """Store scans that are to be run.

        An import that is under way carries on. A catch-up goes back to the earlier of two starts.
        """
        async with self._database.write() as db:
            for scan in wanted:
                running = await scans.get(db, scan.channel, scan.is_import)
                if running is None or running.done:
                    await scans.put(db, scan)
                elif not scan.is_import:
                    after = min(scan.after, running.after)
                    await scans.put(db, replace(scan, after=after, since=min(scan.since, running.since)))

    async def get(self, channel: int, is_import: bool) -> Scan | None:
        """Return a channel's import, or its catch-up."""
        async with self._database.read() as db:
            return await scans.get(db, channel, is_import)

    async def unfinished(self, server: int | None) -> list[Scan]:
        """Return the scans that can go on, in one server or in all."""
        async with self._database.read() as db:
            return await scans.unfinished(db, server)

    async def waiting(self, server: int) -> list[Scan]:
        """Return a server's catch-ups that wait for access to their channels."""
        async with self._database.read() as db:
            return await scans.waiting(db, server)

    async def result_channels(self, server: int) -> dict[int, datetime]:
        """Return the channels or DMs that lately held a result, each with the time of its latest."""
        async with self._database.read() as db:
            return await result_channels.of_server(db, server or None)

    async def messages_since(self, channel: int, moment: datetime, first_id: int) -> list[int]:
        """Return the messages to check for edits and deletions. `first_id` is the moment as an id."""
        async with self._database.read() as db:
            return await result_channels.messages_since(db, channel, moment, first_id)

    async def stop_checking(self, message: int) -> None:
        """Keep the results of a message that is gone, and look for it no more."""
        if await self._results.came_from(message):
            async with self._database.write() as db:
                await reactions.forget(db, message)
                await result_channels.unlink(db, message)

    async def forget_before(self, moment: datetime, first_id: int) -> None:
        """Forget the channels that have been without results, or closed, since before this moment."""
        async with self._database.write() as db:
            await result_channels.forget_before(db, moment)
            await scans.stop_waiting(db, first_id)

    async def imports(self, server: int) -> list[Scan]:
        """Return a server's imports, finished or not."""
        async with self._database.read() as db:
            return await scans.imports(db, server)

    async def take_page(self, scan: Scan, page: Sequence[Incoming], moved: Scan) -> Scan:
        """Store a page's messages together with the scan as it has `moved` past them."""
        async with self._database.write() as db:
            current = [message for message in page if not self._is_overtaken(message)]
            receipts = await self._results.take_all(db, current, fresh=False)
            stored = await scans.get(db, scan.channel, scan.is_import)
            if stored and _was_queued_again(scan, stored):
                moved = stored
            else:
                moved = replace(moved, outcomes=scan.outcomes + tally(receipts))
                await _put(db, moved)
        return moved

    def _is_overtaken(self, message: Incoming) -> bool:
        """Return whether a message has been edited since this copy was fetched."""
        edited = self._edited.get(message.origin.id)
        return edited is not None and message.origin.written < edited

    async def stop(self, scan: Scan, problem: str) -> Scan:
        """Stop at a channel that can't be read. A server's catch-up waits for access; any other scan ends."""
        async with self._database.write() as db:
            stored = await scans.get(db, scan.channel, scan.is_import)
            if stored and _was_queued_again(scan, stored):
                return stored
            scan = replace(scan, done=scan.is_import or scan.server == DMS, problem=problem)
            await _put(db, scan)
        return scan

    async def read_until(self) -> datetime | None:
        """Return the moment before which every message was heard live, or is covered by a stored scan."""
        async with self._database.read() as db:
            seconds = await meta.get(db, "read_until")
        return datetime.fromtimestamp(float(seconds), UTC) if seconds else None

    async def mark_read(self, until: datetime) -> datetime:
        """Record that every message before a moment is accounted for, and return that moment."""
        async with self._database.write() as db:
            await meta.put(db, "read_until", str(until.timestamp()))
        return until


def _was_queued_again(scan: Scan, stored: Scan) -> bool:
    """Whether a scan was sent further back, or its channel closed, while its page was being fetched."""
    return (stored.after, stored.since, stored.problem) != (scan.after, scan.since, scan.problem)


async def _put(db: Session, scan: Scan) -> None:
    """Store a scan. A finished import queues its report, in place of that of the channel's last import."""
    await scans.put(db, scan)
    if scan.is_import and scan.done and scan.report_to:
        report = ImportReport(scan.channel).record(scan.server, scan.report_to)
        await posts.forget(db, report)
        await posts.add(db, report)
