"""A server's tables, and who has won its seasons."""

import asyncio
import time
from collections.abc import Collection, Hashable, Iterable, Mapping
from datetime import timedelta

from cachetools import TTLCache

from bot.rules.calendar import live_puzzles
from bot.rules.errors import Refusal
from bot.rules.periods import SEASONS, Length, Span
from bot.rules.seasons import OVERALL, WORDLE_ONLY, Entry, Measure, days_dropped, placed
from bot.rules.servers import Server
from bot.rules.standings import Table
from bot.services.base import Resources, Service
from bot.services.dailies import Dailies
from bot.services.measures import measured, overall
from bot.store import players, servers, tables
from bot.store.database import Session
from bot.store.tables import Scope
from bot.titles import DAILY, WORDLE, title_of

_LONG_AGO = 180  # days since someone's last game
_LOOK_UP_AFTER = timedelta(hours=6)
_SUMMARY_DAYS = 2  # after which a season's results are all in
_PAGED_ENTRIES, _PAGING_SECONDS = 50_000, 300
_SEASONS_REMEMBERED, _SEASON_SECONDS = 50_000, 6 * 3600


class Tables(Service):
    def __init__(self, resources: Resources, dailies: Dailies) -> None:
        super().__init__(resources)
        self._dailies = dailies
        self._summing = asyncio.Semaphore(2)  # which leaves a connection for everyone else
        self._recent = TTLCache[Hashable, list[Entry], float](
            _PAGED_ENTRIES,
            _PAGING_SECONDS,
            time.monotonic,
            getsizeof=lambda entries: min(len(entries) + 1, _PAGED_ENTRIES),
        )
        self._champions = TTLCache[Hashable, frozenset[int], float](
            _SEASONS_REMEMBERED, _SEASON_SECONDS, time.monotonic
        )

    async def today(self, server: int) -> int:
        async with self._database.read() as db:
            return await self._puzzle(db, server)

    async def records(self, server: int) -> list[str]:
        """Those that a table offers: Wordle, the daily, and whatever else the server plays."""
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            played = await tables.titles_played(
                db, settings, Span.around(Length.ALL, await self._puzzle(db, server)).so_far(0)
            )
        slugs = [title.slug for title in settings.tracked if title in (WORDLE, DAILY, *played)]
        return [*slugs, OVERALL] if set(played) - {WORDLE, DAILY} and len(played) > 1 else slugs

    async def table(
        self,
        server: int,
        span: Span,
        record: str | None = None,
        measure: Measure | None = None,
        everyone: bool = False,
        as_shown: bool = False,
    ) -> Table:
        """By default, the first record that has results. `as_shown` reuses the sums of a page just seen."""
        await self._dailies.end_abandoned(self._now())
        async with self._summing, self._database.read() as db:
            settings, today = await servers.get(db, server), await self._puzzle(db, server)
            days = span.so_far(today)
            record = record or await _main_record(db, settings, days)
            if record != OVERALL and not settings.tracks(record):
                raise Refusal(
                    f"{title_of(record).name} isn't tracked in this server. An admin can use `/setup games`."
                )
            measure = _measure_for(record, span, measure)
            dropped = (
                days_dropped(len(days))
                if measure is Measure.POINTS and record != OVERALL and span.length is not Length.ALL
                else 0
            )
            key = (server, span, record, measure, today, self._timers.edition)
            if not as_shown or (entries := self._recent.get(key)) is None:
                entries = self._recent[key] = await _entries(db, settings, record, days, measure, dropped)
            names, gone = await players.names(db, server), await players.gone(db, server)
        entries = [entry for entry in entries if entry.player in names]
        present = [each for each in entries if each.player not in gone and today - each.last <= _LONG_AGO]
        shown = (
            entries if everyone or span.last < today or span.length is Length.DAY or not present else present
        )
        ordered = placed(shown, names, _is_highest_first(record, measure))
        return Table(record, span, measure, ordered, today, dropped, len(entries) - len(shown))

    async def titles_won(self, server: int, player: int, record: str, puzzles: Iterable[int]) -> list[Span]:
        """The finished seasons that a player won, of those that hold these puzzles.

        Imported years count too.
        """
        today, all_in = await self.today(server), live_puzzles(self._now()).start - _SUMMARY_DAYS
        seasons = {Span.around(length, puzzle) for puzzle in puzzles for length in SEASONS}
        won = []
        for span in sorted((each for each in seasons if each.last < today), key=lambda each: each.last):
            key = (server, record, span, self._timers.edition)
            if span.last >= all_in or (champions := self._champions.get(key)) is None:
                champions = await self._champions_of(server, record, span)
                if span.last < all_in:
                    self._champions[key] = champions
            if player in champions:
                won.append(span)
        return won

    async def _champions_of(self, server: int, record: str, span: Span) -> frozenset[int]:
        days = span.so_far(span.last)
        async with self._summing, self._database.read() as db:
            scope = Scope(await servers.get(db, server), title_of(record), days)
            entries = await measured(db, scope, Measure.POINTS, days_dropped(len(days)))
        best = max((entry.figure or 0 for entry in entries), default=0)
        return frozenset(entry.player for entry in entries if best and entry.figure == best)

    async def to_look_up(self, server: int, shown: Collection[int]) -> set[int]:
        async with self._database.read() as db:
            return set(shown) - await players.looked_up_since(db, server, self._now() - _LOOK_UP_AFTER)

    async def note_members(self, server: int, names: Mapping[int, str | None]) -> None:
        """Their present names, or None for those who have left."""
        async with self._database.write() as db:
            for player, name in names.items():
                await players.note_looked_up(db, server, player, name, self._now())


async def _main_record(db: Session, server: Server, days: range) -> str:
    return next(iter(await tables.titles_played(db, server, days) or server.tracked), WORDLE).slug


def _measure_for(record: str, span: Span, wanted: Measure | None) -> Measure | None:
    if record == OVERALL:
        if wanted not in (None, Measure.POINTS):
            raise Refusal("The overall table ranks by points alone.")
        return Measure.POINTS
    is_wordle = record in (WORDLE.slug, DAILY.slug)
    if wanted in WORDLE_ONLY and not is_wordle:
        raise Refusal(f"Only Wordle and my daily have {wanted}. Try `points` or `mean`.")
    if span.length is Length.DAY:
        return wanted if wanted in (Measure.SKILL, Measure.LUCK) else None
    return wanted or (Measure.RATING if is_wordle and span.length not in SEASONS else Measure.POINTS)


async def _entries(
    db: Session, server: Server, record: str, days: range, measure: Measure | None, dropped: int
) -> list[Entry]:
    if record == OVERALL:
        return await overall(db, server, days)
    scope = Scope(server, title_of(record), days)
    return await (measured(db, scope, measure, dropped) if measure else tables.day(db, scope))


def _is_highest_first(record: str, measure: Measure | None) -> bool:
    if measure in (None, Measure.MEAN):
        return title_of(record).unit.higher_is_better
    return measure is not Measure.RATING
