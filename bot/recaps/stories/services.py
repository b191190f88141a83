"""A server's story."""

from collections import Counter

from bot.database.session import Session
from bot.dates.periods import Length, Span
from bot.members import store as players
from bot.recaps.stories import store
from bot.recaps.stories.rules import Story, closest_rivalry
from bot.results.rules.ledger import Verdict
from bot.results.rules.results import Result
from bot.results.store import ledger
from bot.results.store.ledger import Scope
from bot.servers import store as servers
from bot.service import Resources, Service
from bot.standings.champions import store as champions
from bot.standings.champions.services import Seasons
from bot.standings.rules.ranking import Measure
from bot.standings.services.tables import Tables
from bot.standings.store import titles_played

_MOST_RIVALS = 8  # the keenest players, since every pair of them is compared


class Stories(Service):
    """Gathers what stands out in a server's history."""

    def __init__(self, resources: Resources, tables: Tables, seasons: Seasons) -> None:
        super().__init__(resources)
        self._tables = tables
        self._seasons = seasons

    async def story(self, server: int, span: Span) -> Story | None:
        """Return a server's story for a span of days, or None if no result counts in them."""
        today = await self._seasons.bring_up_to_date(server)
        scopes = await self._scopes(server, span, today)
        if not scopes:
            return None
        main = scopes[0]
        streaks = await self._tables.table(server, span, main.title.slug, Measure.STREAK, everyone=True)
        keenest = sorted(streaks.entries, key=lambda entry: -entry.games)[:_MOST_RIVALS]
        async with self._database.read() as db:
            games_by_day = await store.games_by_day(db, scopes)
            if not games_by_day:
                return None
            months = await champions.within(db, main, Length.MONTH)
            months_won = Counter(player for winners in months.values() for player in winners)
            results = {entry.player: await _ranked(db, main, entry.player) for entry in keenest}
            return Story(
                span,
                main.title,
                await players.names(db, server),
                await store.count_players(db, scopes),
                games_by_day,
                await champions.within(db, main, Length.YEAR),
                dict(months_won.most_common()),
                [entry for entry in streaks.entries if (entry.figure or 0) > 1],
                await store.hardest_day(db, main) if len(games_by_day) > 1 else None,
                closest_rivalry(main.title, results),
            )

    async def years(self, server: int) -> list[Span]:
        """Return the years in which a result counts in a server, the latest first."""
        today = await self._tables.today(server)
        scopes = await self._scopes(server, Span.around(Length.ALL, today), today)
        async with self._database.read() as db:
            years = {Span.around(Length.YEAR, day) for day in await store.games_by_day(db, scopes)}
        return sorted(years, key=lambda year: -year.first)

    async def _scopes(self, server: int, span: Span, today: int) -> list[Scope]:
        """Return a scope for each title that was played in a span, the main one first."""
        async with self._database.read() as db:
            titles = await titles_played(db, await servers.get(db, server), span.so_far(today))
        return [Scope.of(server, title, span, today) for title in titles]


async def _ranked(db: Session, scope: Scope, player: int) -> list[Result]:
    """Return a player's ranked results within a scope."""
    judged = await ledger.in_server(db, scope.server, player, scope.title)
    ranked = [each.result for each in judged if each.verdict is Verdict.RANKED]
    return [result for result in ranked if result.puzzle in scope.days]
