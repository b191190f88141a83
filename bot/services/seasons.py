"""Close the seasons that have ended, and say who won them."""

from datetime import datetime

from bot.rules.calendar import next_midnight, puzzle_at
from bot.rules.ledger import first_open_day
from bot.rules.periods import Span
from bot.services.base import Service
from bot.store import champions, servers
from bot.titles import Title


class Seasons(Service):
    async def close_finished(self, now: datetime) -> datetime:
        """Returns when the next day ends in any server."""
        async with self._database.read() as db:
            known = await servers.with_members(db)
        zones = {self._settings.timezone}
        for server, name, closed in known:
            zone = self._zone_named(name)
            zones.add(zone)
            await self._close(server, closed, puzzle_at(now, zone))
        return min(next_midnight(now, zone) for zone in zones)

    async def won_by(self, server: int, player: int, title: Title) -> list[Span]:
        today = await self._bring_up_to_date(server)
        async with self._database.read() as db:
            won = await champions.seasons_won(db, server, player, title)
        return [season for season in won if season.last < today]  # a new time zone can reopen a day

    async def _bring_up_to_date(self, server: int) -> int:
        """Returns the server's day."""
        async with self._database.read() as db:
            today = await self._puzzle(db, server)
            closed = await champions.closed_until(db, server)
        await self._close(server, closed, today)
        return today

    async def _close(self, server: int, closed: int, today: int) -> None:
        last_finished = first_open_day(today) - 1
        if closed < last_finished:
            async with self._database.write() as db:
                await champions.close(db, server, last_finished)
