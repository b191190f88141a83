"""A server's tables."""

import time
from collections.abc import Collection, Hashable, Set
from dataclasses import replace
from datetime import timedelta

from cachetools import TTLCache

from bot.concurrency.fair_queue import FairQueue, who_is_asking
from bot.database.changes import Change
from bot.database.session import Session
from bot.dates.periods import SEASONS, Length, Span
from bot.errors import Refusal
from bot.members import store as players
from bot.members.changes import MemberChanged
from bot.play.races import store as races
from bot.play.services.dailies import Dailies
from bot.results.changes import ResultChanged
from bot.results.rules.ranking import Entry, placed
from bot.results.store import brought, results
from bot.results.store.ledger import Scope
from bot.servers import store as servers
from bot.servers.changes import ServerChanged
from bot.servers.rules import Server
from bot.service import Resources, Service
from bot.standings import store as tables
from bot.standings.rules.ranking import OVERALL, RACES, Measure, days_dropped
from bot.standings.rules.tables import Table
from bot.standings.services.measures import by_rounds_won, by_score, measures_for, method_of, overall
from bot.titles import DAILIES, UNDATED, WORDLE, Title, title_of

_LONG_AGO = 180  # days since someone's last game
_LOOK_UP_AFTER = timedelta(hours=6)
_PAGED_ENTRIES = 50_000
_PAGING_SECONDS = 300


class Tables(Service):
    def __init__(self, resources: Resources, dailies: Dailies) -> None:
        super().__init__(resources)
        self._dailies = dailies
        self._summing = FairQueue(2, for_a_server=1)  # which leaves a connection for everyone else
        # The sums on screen, by server and table, and then by player.
        self._shown = TTLCache[tuple[int, Hashable], dict[int, Entry], float](
            _PAGED_ENTRIES,
            _PAGING_SECONDS,
            time.monotonic,
            getsizeof=lambda entries: min(len(entries) + 1, _PAGED_ENTRIES),
        )
        self._database.subscribe(self._forget_outdated)

    async def today(self, server: int) -> int:
        async with self._database.read() as db:
            return await self._puzzle(db, server)

    async def offered(self, server: int) -> list[str]:
        """The slugs that a table offers: Wordle, the daily, and whatever else the server plays."""
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            all_time = Span.around(Length.ALL, await self._puzzle(db, server))
            always = [title for title in settings.tracked if title in (WORDLE, settings.daily)]
            others = [title for title in settings.tracked if title not in always]
            played = await tables.played_among(db, server, others, all_time.so_far(0))
            if len(played) == 1:  # it takes two for a table of them all
                played += await tables.played_among(db, server, always, all_time.so_far(0), most=1)
            has_races = await races.any_ranked(db, server)
        slugs = [title.slug for title in settings.tracked if title in (WORDLE, settings.daily, *played)]
        if has_races:
            slugs.append(RACES)
        return [*slugs, OVERALL] if has_overall(played) else slugs

    async def usual_slug(self, server: int, player: int) -> str | None:
        """For a member who plays neither Wordle nor the daily, the game that they played last."""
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
        everyone: bool = False,
        as_shown: bool = False,
        for_post: bool = False,
    ) -> Table:
        """Return a table, by default of the first title that has results.

        `as_shown` reuses the sums of a page just seen. A day's table `for_post` leaves out what was brought
        by those who have since left the server.
        """
        await self._dailies.end_abandoned(self._now())
        async with self._summing.take(who_is_asking().id or server, server), self._database.read() as db:
            settings = await servers.get(db, server)
            today = await self._puzzle(db, server)
            scope = Scope.of(server, WORDLE, span, today)
            slug = slug or await _main_slug(db, settings, scope.days)
            slug = settings.own_slug(slug) or slug  # an old post's buttons name a taught game by its recipe
            dropped = 0
            if slug == OVERALL:
                measure = _overall_measure(measure)
                as_it_was = settings.as_on(span.last) if span.length in SEASONS else settings
                method = overall(await tables.titles_played(db, as_it_was, scope.days))
            elif slug == RACES:
                if measure not in (None, Measure.WINS):
                    raise Refusal("The table of races ranks by wins alone.")
                measure = Measure.WINS
                method = by_rounds_won()
            else:
                scope = replace(scope, title=_tracked(settings, slug))
                measure = _measure_for(scope.title, span, measure)
                if measure is Measure.POINTS and span.length is not Length.ALL:
                    dropped = days_dropped(len(scope.days))
                method = method_of(measure, scope.title, dropped) if measure else by_score(scope.title)
            key = (server, (span, slug, measure, today))
            summed = self._shown.get(key) if as_shown else None
            if summed is None:
                summed = {entry.player: entry for entry in await method.sums(db, scope)}
                self._shown[key] = summed
            names = await players.names(db, server)
            gone = await players.gone(db, server)
            if for_post and span.length is Length.DAY:
                for player in await brought.owners_gone(db, server, slug, span.last):
                    names.pop(player, None)
        entries = [entry for entry in summed.values() if entry.player in names]
        present = [each for each in entries if each.player not in gone and today - each.last <= _LONG_AGO]
        is_whole = everyone or span.last < today or span.length is Length.DAY or not present
        shown = entries if is_whole else present
        ordered = placed(shown, names, method.highest_first, method.decimals)
        return Table(slug, span, measure, ordered, today, dropped, len(entries) - len(shown), method.wording)

    async def to_look_up(self, server: int, shown: Collection[int]) -> set[int]:
        async with self._database.read() as db:
            return set(shown) - await players.looked_up_since(db, server, self._now() - _LOOK_UP_AFTER)

    def _forget_outdated(self, changes: Set[Change]) -> None:
        """A new result or member leaves the pages alone, so that they do not shift under their reader."""
        changed = {each.server for each in changes if isinstance(each, ServerChanged)}
        corrected = {
            each.key.player for each in changes if isinstance(each, ResultChanged) and not each.is_new
        }
        corrected |= {each.player for each in changes if isinstance(each, MemberChanged)}
        if not (changed or corrected):
            return
        for key in list(self._shown):
            if key[0] in changed or not corrected.isdisjoint(self._shown.get(key, ())):
                self._shown.pop(key, None)


def has_overall(played: Collection[Title]) -> bool:
    """Whether a server plays enough games for a table of them all."""
    return len(played) > 1 and not set(played) <= {WORDLE, *DAILIES.values()}


async def _main_slug(db: Session, server: Server, days: range) -> str:
    titles = await tables.played_among(db, server.id, server.tracked, days, most=1)
    return (titles or server.tracked or [WORDLE])[0].slug


def _tracked(server: Server, slug: str) -> Title:
    title = title_of(slug)
    if title in UNDATED.values():
        raise Refusal(f"{title.name} have no table. `/stats` has your own.")
    if not server.tracks(slug):
        raise Refusal(f"{title.name} isn't tracked in this server. An admin can use `/setup games`.")
    return title


def _overall_measure(wanted: Measure | None) -> Measure:
    if wanted not in (None, Measure.POINTS):
        raise Refusal("The overall table ranks by points alone.")
    return Measure.POINTS


def _measure_for(title: Title, span: Span, wanted: Measure | None) -> Measure | None:
    """None is a day's scores."""
    if wanted and wanted not in measures_for(title):
        raise Refusal(f"Only Wordle and my daily have {wanted}. Try `points` or `mean`.")
    if span.length is Length.DAY:
        return wanted if wanted and method_of(wanted).fits_a_day else None
    if wanted:
        return wanted
    return Measure.RATING if title.has_words and span.length not in SEASONS else Measure.POINTS
