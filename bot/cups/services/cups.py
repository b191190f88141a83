"""How a server's cups stand."""

from dataclasses import replace

from bot.cups import store
from bot.cups.rules.cups import Cup, Stage, Standing, team_scores
from bot.errors import Refusal
from bot.language import tr
from bot.members import store as members
from bot.servers import store as servers
from bot.service import Resources, Service
from bot.standings.services.tables import Tables

_CUPS_IN_STATS = 3


class Cups(Service):
    """Reads how cups stand. A cup's table is the server's own, for its days and its way of scoring."""

    def __init__(self, resources: Resources, tables: Tables) -> None:
        super().__init__(resources)
        self._tables = tables

    async def latest(self, server: int) -> Standing | None:
        """Return how a server's open cup stands, or else the one that it finished last."""
        async with self._database.read() as db:
            cup = await store.current(db, server)
            if cup is None or cup.stage is Stage.DRAFT:
                cup = next(iter(await store.finished(db, server)), None)
        return await self.standing(cup) if cup else None

    async def named(self, server: int, cup_id: int) -> Standing:
        """Return how one of a server's cups stands."""
        async with self._database.read() as db:
            cup = await store.get(db, server, cup_id)
        if cup is None:
            raise Refusal(tr("I no longer have that cup. `/cup` shows this server's."))
        return await self.standing(cup)

    async def after_day(self, server: int, puzzle: int) -> Standing | None:
        """Return how the cup that had a day among its own stood when that day ended."""
        async with self._database.read() as db:
            cup = await store.on_day(db, server, puzzle)
        return await self.standing(cup, until=puzzle) if cup else None

    async def played_by(self, server: int, player: int, slug: str) -> list[Standing]:
        """Return the last few finished cups in a title that a member played in, latest first."""
        played: list[Cup] = []
        async with self._database.read() as db:
            for cup in await store.finished(db, server):
                if len(played) == _CUPS_IN_STATS:
                    break
                if cup.title == slug and await store.first_played(db, cup, (player,)):
                    played.append(cup)
        return [await self.standing(cup) for cup in played]

    async def standing(self, cup: Cup, until: int | None = None) -> Standing:
        """Return how a cup stands now, or stood after one of its days."""
        async with self._database.read() as db:
            today = await self._puzzle(db, cup.server)
            settings = await servers.get(db, cup.server)
            team_of = await store.team_of(db, cup)
            names = await members.names(db, cup.server) if cup.teams else {}
            first_played = await store.first_played(db, cup) if cup.teams else {}
            counted = await servers.counted_days(db, cup.server)
        span = cup.span if until is None else replace(cup.span, last=until)
        days = counted.among(span.so_far(today))
        table = None
        if span.so_far(today) and cup.stage is not Stage.DRAFT and settings.tracks(cup.title):
            table = await self._tables.table(cup.server, span, cup.title, cup.measure, everyone=True)
        teams = team_scores(cup, table.entries if table else [], team_of, first_played, days, today)
        names = {each: names.get(each, "") for each in team_of}
        return Standing(cup, today, table, teams, team_of, names, counted.among(cup.days))
