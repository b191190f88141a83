"""Servers' settings, and what happens when one removes the bot."""

from collections.abc import Set

from bot.rules.errors import Refusal
from bot.rules.servers import GRACE, Server, known_zone
from bot.services.base import Service
from bot.store import servers


class Servers(Service):
    async def get(self, server: int) -> Server:
        async with self._database.read() as db:
            return await servers.get(db, server)

    async def zone_name(self, server: int) -> str:
        async with self._database.read() as db:
            return (await self._zone(db, server)).key

    async def set_timezone(self, server: int, typed: str) -> None:
        async with self._database.write() as db:
            await servers.update(db, server, timezone=known_zone(typed))
        self._timers.recaps.wake()

    async def read_everywhere(self, server: int) -> None:
        async with self._database.write() as db:
            await servers.update(db, server, channels=frozenset())

    async def set_reading(self, server: int, channel: int, wanted: bool) -> None:
        async with self._database.write() as db:
            channels = (await servers.get(db, server)).channels
            channels = channels | {channel} if wanted else channels - {channel}
            if not channels:
                raise Refusal(
                    "With no channel chosen I read them all. To narrow that, `add` those that I should read."
                )
            await servers.update(db, server, channels=channels)

    async def set_recap(self, server: int, channel: int | None, hour: int) -> None:
        """The first recap is of today, and comes tomorrow."""
        async with self._database.write() as db:
            before = await servers.get(db, server)
            yesterday = await self._puzzle(db, server) - 1
            recapped = before.recapped if before.recap_channel else max(before.recapped, yesterday)
            await servers.update(db, server, recap_channel=channel, recap_hour=hour, recapped=recapped)
        self._timers.recaps.wake()

    async def set_present(self, server: int, present: bool) -> None:
        async with self._database.write() as db:
            await servers.set_removed(db, server, None if present else self._now())
        self._timers.recaps.wake()

    async def reconcile(self, present: Set[int]) -> None:
        """Note who added or removed the bot while it was away, and purge those whose grace has run out."""
        async with self._database.read() as db:
            changed = await servers.present(db) ^ present
            expired = set(await servers.removed_before(db, self._now() - GRACE)) - present
        for server in changed:
            await self.set_present(server, server in present)
        for server in expired:
            async with self._database.write() as db:
                await servers.purge(db, server)
