"""The daily recap: which are due, and posting each one once."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.rules.recaps import next_recap_hour, owed_puzzle
from bot.rules.records import Record
from bot.rules.tables import Period, Standing
from bot.services.base import Resources, Service
from bot.services.tables import Tables
from bot.services.timers import NEVER
from bot.store import servers, tables


@dataclass(frozen=True)
class Recap:
    server: int
    channel: int
    puzzle: int


class Recaps(Service):
    def __init__(self, resources: Resources, leaderboards: Tables) -> None:
        super().__init__(resources)
        self._leaderboards = leaderboards

    async def due(self, now: datetime) -> tuple[list[Recap], datetime]:
        """The recaps to post now, and the next recap hour. One without scores waits for a score."""
        owed, next_hour = {}, NEVER
        async with self._database.read() as db:
            for server in await servers.with_recaps(db):
                zone = ZoneInfo(server.timezone) if server.timezone else self._settings.timezone
                next_hour = min(next_hour, next_recap_hour(server, zone, now))
                if server.recap_channel and (puzzle := owed_puzzle(server, zone, now)):
                    owed[server.id] = Recap(server.id, server.recap_channel, puzzle)
            ready = await tables.having_scores(db, {each.server: each.puzzle for each in owed.values()})
        return [owed[server] for server in ready], next_hour

    @asynccontextmanager
    async def posting(self, recap: Recap) -> AsyncIterator[dict[Record, list[Standing]]]:
        """Yields its tables. It is marked as posted first, so that a crash can't post it twice."""
        days = [
            await self._leaderboards.leaderboard(recap.server, Period.TODAY, record, recap.puzzle)
            for record in Record
        ]
        await self._set_recapped(recap.server, recap.puzzle)
        try:
            yield {table.record: table.standings for table in days if table.standings}
        except Exception:
            await self._set_recapped(recap.server, recap.puzzle - 1)
            raise

    async def _set_recapped(self, server: int, puzzle: int) -> None:
        async with self._database.write() as db:
            await servers.update(db, server, recapped=puzzle)
