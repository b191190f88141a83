"""Close the seasons that have ended, and say who won them."""

from datetime import datetime
from itertools import filterfalse

from bot.database.session import Session
from bot.dates.periods import Length, Span
from bot.dates.puzzles import next_midnight, puzzle_at
from bot.members.rules import is_stand_in
from bot.results.rules.ledger import first_open_day
from bot.servers import store as servers
from bot.servers.changes import DayBegan
from bot.servers.rules import Server
from bot.service import Service
from bot.standings.champions import store
from bot.standings.champions.store import Wearer
from bot.titles import Title

_MOST_WEARERS = 10


class Seasons(Service):
    """Closes finished seasons, and keeps track of who wears the champion's role."""

    async def close_finished(self, now: datetime) -> datetime:
        """Close every server's finished seasons, move its cup on, and return when a day next ends in any."""
        async with self._database.read() as db:
            known = await servers.calendars(db)
        zones = {self._settings.timezone}
        for server, name, closed, cups_day in known:
            zone = self._zone_named(name)
            zones.add(zone)
            today = puzzle_at(now, zone)
            await self._close(server, closed, today)
            if cups_day not in (None, today):
                async with self._database.write() as db:
                    db.note(DayBegan(server, today))
        return min(next_midnight(now, zone) for zone in zones)

    async def won_by(self, server: int, player: int, title: Title) -> list[Span]:
        """Return the finished seasons that a player has won in a title, oldest first."""
        today = await self.bring_up_to_date(server)
        async with self._database.read() as db:
            won = await store.seasons_won(db, server, player, title)
        return [season for season in won if season.last < today]  # a new time zone can reopen a day

    async def wearers(self, server: int) -> tuple[set[Wearer], dict[Wearer, bool]]:
        """Return who should wear the champion's role, and who was given it and whether for sure."""
        await self.bring_up_to_date(server)
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            given = await store.wearers(db, server)
            if settings.crown_role is None:
                return set(), given
            reigning = sorted(filterfalse(is_stand_in, await _reigning(db, settings)))[:_MOST_WEARERS]
        return {Wearer(server, player, settings.crown_role) for player in reigning}, given

    async def note_wearer(self, wearer: Wearer, confirmed: bool) -> None:
        """Note that a member has the role, or may have if it isn't confirmed."""
        async with self._database.write() as db:
            await store.put_wearer(db, wearer, confirmed)

    async def forget_wearer(self, wearer: Wearer) -> None:
        """Note that a member no longer has the role."""
        async with self._database.write() as db:
            await store.delete_wearer(db, wearer)

    async def bring_up_to_date(self, server: int) -> int:
        """Close one server's finished seasons, and return the puzzle of its date."""
        async with self._database.read() as db:
            today = await self._puzzle(db, server)
            closed = await store.closed_until(db, server)
        await self._close(server, closed, today)
        return today

    async def _close(self, server: int, closed: int, today: int) -> None:
        """Close a server's days that have finished since it was last done."""
        last_finished = first_open_day(today) - 1
        if closed < last_finished:
            async with self._database.write() as db:
                await store.close(db, server, last_finished)


async def _reigning(db: Session, server: Server) -> set[int]:
    """Return the champions of the season crowned last, in the server's first title that has any."""
    if server.reigning_season is None:
        return set()
    season = Span.around(Length(server.reigning_season), server.crowned[server.reigning_season])
    for title in server.tracked:
        if found := await store.of_season(db, server.id, title, season):
            return set(found)
    return set()
