"""Reading channels' pasts, a page at a time, so that any scan can resume where it stopped."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from bot.rules.marks import tally
from bot.rules.posts import Post
from bot.rules.servers import Scan
from bot.services.base import Resources, Service
from bot.services.results import Results
from bot.store import meta, posts, scans
from bot.store.posts import Posting
from bot.store.session import Session


class Scans(Service):
    def __init__(self, resources: Resources, results: Results) -> None:
        super().__init__(resources)
        self._results = results

    async def queue(self, *wanted: Scan) -> None:
        """An import that is under way carries on. A catch-up goes back to the earlier of two starts."""
        async with self._database.write() as db:
            for scan in wanted:
                running = await scans.get(db, scan.channel, scan.is_import)
                if running is None or running.done or (not scan.is_import and scan.after < running.after):
                    await scans.put(db, scan)

    async def get(self, channel: int, is_import: bool) -> Scan | None:
        async with self._database.read() as db:
            return await scans.get(db, channel, is_import)

    async def unfinished(self, server: int | None) -> list[Scan]:
        async with self._database.read() as db:
            return await scans.unfinished(db, server)

    async def imports(self, server: int) -> list[Scan]:
        async with self._database.read() as db:
            return await scans.imports(db, server)

    async def take_page(self, scan: Scan, page: Sequence[Post], moved: Scan) -> Scan:
        """Store a page's posts together with the scan as it has `moved` past them."""
        async with self._database.write() as db:
            receipts = await self._results.take_all(db, page, fresh=False)
            stored = await scans.get(db, scan.channel, scan.is_import)
            if stored and stored.after != scan.after:  # it was sent further back while this page was fetched
                moved = stored
            else:
                moved = replace(moved, outcomes=scan.outcomes + tally(receipts))
                await _put(db, moved)
        return moved

    async def abandon(self, scan: Scan, problem: str) -> Scan:
        scan = replace(scan, done=True, problem=problem)
        async with self._database.write() as db:
            await _put(db, scan)
        return scan

    async def read_until(self) -> datetime | None:
        """Every message before this moment was seen live, or is covered by a stored scan."""
        async with self._database.read() as db:
            seconds = await meta.get(db, "read_until")
        return datetime.fromtimestamp(float(seconds), UTC) if seconds else None

    async def mark_read(self, until: datetime) -> datetime:
        async with self._database.write() as db:
            await meta.put(db, "read_until", str(until.timestamp()))
        return until


async def _put(db: Session, scan: Scan) -> None:
    """A finished import owes its report, in place of that of the channel's last import."""
    await scans.put(db, scan)
    if scan.is_import and scan.done and scan.report_to:
        report = Posting("import-report", str(scan.channel), scan.server, scan.report_to)
        await posts.forget(db, report)
        await posts.add(db, report)
