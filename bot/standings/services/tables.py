"""A server's tables."""

from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta

from bot.concurrency.fair_queue import FairQueue, who_is_asking
from bot.dates.periods import CONTESTS, Length, Span
from bot.errors import Refusal
from bot.language import tr
from bot.members import store as players
from bot.members.rules import is_stand_in
from bot.play.races import store as races
from bot.results.rules.ranking import placed
from bot.results.store import brought, results
from bot.results.store.ledger import Scope
from bot.servers import store as servers
from bot.servers.rules import Server
from bot.service import Resources, Service
from bot.standings import store
from bot.standings.rules.handicaps import Allowances
from bot.standings.rules.ranking import NEEDS_A_FIRST_DAY, OVERALL, RACES, Measure, Table, days_dropped
from bot.standings.services.handicaps import allowances
from bot.standings.services.measures import by_rounds_won, by_score, measures_for, method_of, overall
from bot.standings.services.shown import ShownSums
from bot.titles import DAILIES, UNDATED, WORDLE, Title, shown_name, title_of

_LONG_AGO = 180  # days since someone's last game
_LOOK_UP_AFTER = timedelta(hours=6)


class Tables(Service):
    """Sums and ranks a server's tables."""

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self._summing = FairQueue(2, for_a_server=1)  # which leaves a connection for everyone else
        self._shown = ShownSums()
        self._database.subscribe(self._shown.note_changes)

    async def today(self, server: int) -> int:
        """Return the puzzle of a server's date."""
        async with self._database.read() as db:
            return await self._puzzle(db, server)

    async def offered(self, server: int) -> list[str]:
        """Return the slugs that a table offers: Wordle, the daily, and whatever else is played."""
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            all_days = Span.around(Length.ALL, await self._puzzle(db, server)).so_far(0)
            always = [title for title in settings.tracked if title in (WORDLE, settings.daily)]
            others = [title for title in settings.tracked if title not in always]
            played = await store.titles_played(db, settings, all_days, others)
            if len(played) == 1:  # it takes two for a table of them all
                played += await store.titles_played(db, settings, all_days, always, most=1)
            has_races = await races.any_ranked(db, server)
        slugs = [title.slug for title in settings.tracked if title in (WORDLE, settings.daily, *played)]
        if has_races:
            slugs.append(RACES)
        return [*slugs, OVERALL] if has_overall(played) else slugs

    async def usual_slug(self, server: int, player: int) -> str | None:
        """Return the title that a member played last, if they play neither Wordle nor the daily."""
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            played = [slug for slug in await results.slugs_since(db, player) if settings.tracks(slug)]
        if WORDLE.slug in played or settings.daily.slug in played:
            return None
        return next(iter(played), None)

    async def table(
        self,
        server: int,
        span: Span,
        slug: str | None = None,
        measure: Measure | None = None,
        *,
        everyone: bool = False,
        as_shown: bool = False,
        for_post: bool = False,
    ) -> Table:
        """Return a table, by default of the first title that has results.

        `everyone` keeps those who left or stopped long ago. `as_shown` reuses the sums of a page just seen.
        A day's table `for_post` leaves out what was brought by those who have since left the server.
        """
        async with self._summing.take(who_is_asking().id or server, server), self._database.read() as db:
            settings = await servers.get(db, server)
            today = await self._puzzle(db, server)
            scope = Scope.of(server, WORDLE, span, today)
            slug = slug or (await store.main_title(db, settings, scope.days)).slug
            slug = settings.own_slug(slug) or slug  # an old post's buttons name a taught game by its recipe
            if slug == OVERALL:
                if measure not in (None, Measure.POINTS):
                    raise Refusal(tr("The overall table ranks by points alone."))
                measure = Measure.POINTS
                as_it_was = settings.as_on(span.last) if span.length in CONTESTS else settings
                method = overall(await store.titles_played(db, as_it_was, scope.days))
            elif slug == RACES:
                if measure not in (None, Measure.WINS):
                    raise Refusal(tr("The table of races ranks by wins alone."))
                measure = Measure.WINS
                method = by_rounds_won()
            else:
                scope = replace(scope, title=_tracked(settings, slug))
                measure = _measure_for(scope.title, span, measure)
                days = await scope.days_that_count(db)
                dropped = 0 if span.length is Length.ALL else days_dropped(len(days))
                method = method_of(measure, scope.title, dropped) if measure else by_score(scope.title)
            key = (span, slug, measure, today)
            summed = self._shown.get(server, key) if as_shown else None
            if summed is None:
                summed = await method.sums(db, scope)
                self._shown.put(server, key, summed)
            names = await players.names(db, server)
            gone = await players.gone(db, server)
            if for_post and span.length is Length.DAY:
                for player in await brought.owners_gone(db, server, slug, span.last):
                    names.pop(player, None)
        entries = [entry for entry in summed if entry.player in names]
        present = [each for each in entries if each.player not in gone and today - each.last <= _LONG_AGO]
        is_whole = everyone or span.last < today or span.length is Length.DAY or not present
        shown = entries if is_whole else present
        ordered = placed(shown, names, method.highest_first, method.decimals)
        return Table(slug, span, measure, ordered, today, len(entries) - len(shown), method.wording)

    async def allowances(self, server: int, slug: str, first: int) -> Allowances:
        """Return members' allowances in a title, for a stretch of days that begins on `first`."""
        async with self._summing.take(who_is_asking().id or server, server), self._database.read() as db:
            title = _tracked(await servers.get(db, server), slug)
            return await allowances(db, Scope.of_day(server, title, first))

    async def to_look_up(self, server: int, shown: Collection[int]) -> set[int]:
        """Return those of these members whom Discord hasn't lately been asked about."""
        async with self._database.read() as db:
            members = {player for player in shown if not is_stand_in(player)}
            return members - await players.looked_up_since(db, server, self._now() - _LOOK_UP_AFTER)


def has_overall(played: Collection[Title]) -> bool:
    """Return whether a server plays enough games for a table of them all."""
    return len(played) > 1 and not set(played) <= {WORDLE, *DAILIES.values()}


def _tracked(server: Server, slug: str) -> Title:
    """Return the title with this slug, or refuse if the server has no table for it."""
    title = title_of(slug)
    if title in UNDATED.values():
        raise Refusal(tr("Games of that kind have no table. `/stats` has your own."))
    if not server.tracks(slug):
        raise Refusal(
            tr(
                "{game} isn't tracked in this server. An admin can use `/setup games`.",
                game=shown_name(title),
            )
        )
    return title


def _measure_for(title: Title, span: Span, wanted: Measure | None) -> Measure | None:
    """Return the measure to rank by, or None for a day's scores."""
    if wanted and wanted not in measures_for(title):
        raise Refusal(tr("Only Wordle and my daily can be ranked that way. Try points or the mean."))
    if span.length is Length.DAY:
        return wanted if wanted and method_of(wanted).fits_a_day else None
    if wanted and not (span.length is Length.ALL and wanted in NEEDS_A_FIRST_DAY):
        return wanted
    return Measure.RATING if title.has_words and span.length not in CONTESTS else Measure.POINTS
