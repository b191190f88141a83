"""Daily recaps and the crowning of champions: which are due, and what they say."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.database.session import Session
from bot.dates.periods import Length, Span
from bot.dates.puzzles import NEVER, next_hour, puzzle_at
from bot.intake.official_app.store import summaries
from bot.intake.scans.store import scans
from bot.members import store as players
from bot.outbox.store import posts
from bot.outbox.store.posts import PostRecord
from bot.recaps import rules, store
from bot.recaps.news import store as news_store
from bot.recaps.news.choice import news
from bot.recaps.rules import USUAL_DAYS, Crowning, DayInReview
from bot.results.rules.ranking import Entry, placed
from bot.results.store import brought, scores
from bot.results.store.ledger import Scope
from bot.servers import store as servers
from bot.servers.rules import Server
from bot.service import Resources, Service
from bot.standings.rules.ranking import OVERALL, Measure, Table
from bot.standings.services.measures import by_score
from bot.standings.services.tables import Tables, has_overall
from bot.standings.store import titles_played
from bot.titles import Title, title_of

_FEW_MEMBERS = 10
_AT_ONCE = 25  # servers: they share the cost of a commit, and hold nobody up for long


@dataclass(frozen=True)
class DuePost:
    """A recap or a champions' post whose time has come."""

    server: Server
    span: Span

    @property
    def channel(self) -> int:
        """The channel that the post goes to."""
        is_recap = self.span.length is Length.DAY
        return (self.server.recap_channel if is_recap else self.server.crown_channel) or 0


class Recaps(Service):
    """Finds the recaps and champions' posts that are due, and gathers what they say."""

    def __init__(self, resources: Resources, tables: Tables) -> None:
        super().__init__(resources)
        self._tables = tables

    async def posts_due(self, now: datetime) -> tuple[list[DuePost], datetime]:
        """Return the posts to make now, and when to look again. One without scores waits for one."""
        due = []
        again = NEVER
        async with self._database.read() as db:
            for group in await servers.by_schedule(db):
                first = next(group)
                zone = self._zone_named(first.timezone)
                again = min(again, next_hour(first.recap_hour, zone, now))
                spans = list(rules.spans_to_post(first, zone, now))
                alike = [first, *group] if spans else []
                for span in spans:
                    patience = rules.end_of_waiting(first, zone, span)
                    ready, later = await _ready(db, alike, span, now, patience)
                    due += ready
                    again = min(again, later)
        return due, again

    async def queue(self, due: Sequence[tuple[DuePost, PostRecord]]) -> None:
        """Queue posts, and note that their days or their seasons have been posted."""
        for start in range(0, len(due), _AT_ONCE):
            async with self._database.write() as db:
                for post, record in due[start : start + _AT_ONCE]:
                    await _note_posted(db, post.server.id, post.span)
                    await posts.add(db, record)

    async def day_in_review(self, server: int, puzzle: int) -> DayInReview:
        """Return a day's scores, with the news of the title that the server plays most."""
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            today = puzzle_at(self._now(), self._zone_named(settings.timezone))
            names = await players.names(db, server)
            gone = await players.gone(db, server)
            tables = []
            for title in await _most_played_first(db, settings, puzzle):
                left_out = await brought.owners_gone(db, server, title.slug, puzzle) if gone else set()
                entries = await scores.of_day(db, Scope.of_day(server, title, puzzle))
                if shown := [each for each in entries if each.player not in left_out]:
                    tables.append(_day_table(title, puzzle, shown, names, today))
            if not tables:
                return DayInReview(puzzle, [], {})
            past = await news_store.past(db, server, title_of(tables[0].slug), puzzle, today)
        present = {player: name for player, name in names.items() if player not in gone}
        is_large = len(past.forms) > _FEW_MEMBERS  # and so its news would hold up everyone else
        found = await asyncio.to_thread(news, past, gone) if is_large else news(past, gone)
        return DayInReview(puzzle, tables, present, found, past.mean_before(USUAL_DAYS))

    async def reviewed(self, server: int, day: DayInReview) -> dict[str, list[Table]]:
        """Return a day's tables of skill and luck, by title."""
        return {
            table.slug: await self._skill_and_luck(server, table.span, title_of(table.slug))
            for table in day.tables
        }

    async def crowning(self, server: int, span: Span) -> Crowning:
        """Return what the champions' post says of a season."""
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            titles = await titles_played(db, settings, span.so_far(span.last))
        slugs = [title.slug for title in titles]
        if has_overall(titles):
            slugs.insert(1, OVERALL)
        shorter = [each for each in rules.seasons_ending(settings, span.last) if each.first > span.first]
        return Crowning(
            [await self._tables.table(server, span, slug) for slug in slugs],
            await self._skill_and_luck(server, span, titles[0]) if titles else [],
            [await self._tables.table(server, each) for each in shorter],
            await self._tables.table(server, span, slugs[0], Measure.HANDICAP) if slugs else None,
        )

    async def _skill_and_luck(self, server: int, span: Span, title: Title) -> list[Table]:
        """Return a span's tables of skill and luck, if the title has words."""
        measures = (Measure.SKILL, Measure.LUCK) if title.has_words else ()
        return [await self._tables.table(server, span, title.slug, by, for_post=True) for by in measures]


async def _ready(
    db: Session, wanted: list[Server], span: Span, now: datetime, patience: datetime
) -> tuple[list[DuePost], datetime]:
    """Return these servers' posts about a span that need wait no longer, and when to look at the rest."""
    played = set(await store.servers_with_results(db, wanted, span.so_far(span.last)))
    if not played:
        return [], NEVER
    expected = await summaries.expected(db, dict.fromkeys(played, span.last))
    catching_up = await scans.catching_up(db)
    ready = []
    again = NEVER
    for server in (each for each in wanted if each.id in played):
        if server.id in expected and now < patience:
            again = min(again, patience)
        elif server.id in catching_up:
            again = now
        else:
            ready.append(DuePost(server, span))
    return ready, again


async def _note_posted(db: Session, server: int, span: Span) -> None:
    """Note that a day, or the seasons that end with a span, need no further post."""
    if span.length is Length.DAY:
        await servers.update(db, server, recapped=span.last)
    else:
        settings = await servers.get(db, server)
        ended = {season.length: season.last for season in rules.seasons_ending(settings, span.last)}
        await servers.update(db, server, crowned={**settings.crowned, **ended})


async def _most_played_first(db: Session, server: Server, puzzle: int) -> list[Title]:
    """Return the titles that were played on a day, by how many results each has had lately."""
    titles = await titles_played(db, server, range(puzzle, puzzle + 1))
    if len(titles) <= 1:
        return titles
    lately = range(puzzle - USUAL_DAYS, puzzle + 1)
    played = {title.slug: await store.results_in(db, Scope(server.id, title, lately)) for title in titles}
    return sorted(titles, key=lambda title: -played[title.slug])


def _day_table(title: Title, puzzle: int, entries: list[Entry], names: dict[int, str], today: int) -> Table:
    """Put a day's scores in order."""
    method = by_score(title)
    ordered = placed(entries, names, method.highest_first, method.decimals)
    return Table(title.slug, Span.around(Length.DAY, puzzle), None, ordered, today, 0, method.wording)
