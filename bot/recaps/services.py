"""Daily recaps and the crowning of champions: which are due, and what they say."""

from dataclasses import dataclass
from datetime import datetime

from bot.dates.periods import Length, Span
from bot.dates.puzzles import NEVER, next_hour
from bot.intake.official_app.store import summaries
from bot.intake.scans.store import scans
from bot.outbox.store import posts
from bot.outbox.store.posts import PostRecord
from bot.recaps import rules, store
from bot.recaps.rules import USUAL_DAYS, Crowning, DayInReview
from bot.results.rules.ranking import Entry
from bot.results.store.ledger import Scope
from bot.servers import store as servers
from bot.servers.rules import Server
from bot.service import Resources, Service
from bot.standings.rules.ranking import OVERALL, Measure, Table, leaders
from bot.standings.services.tables import Tables, has_overall
from bot.standings.store import titles_played
from bot.titles import Title, title_of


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
        ready = []
        async with self._database.read() as db:
            zones = {server: self._zone_named(server.timezone) for server in await servers.with_posts(db)}
            wanted = [
                DuePost(server, span)
                for server, zone in zones.items()
                for span in rules.spans_to_post(server, zone, now)
            ]
            again = min(
                (next_hour(server.recap_hour, zone, now) for server, zone in zones.items()), default=NEVER
            )
            for length in dict.fromkeys(each.span.length for each in wanted):
                alike = [each for each in wanted if each.span.length is length]
                days = {each.server: each.span.so_far(each.span.last) for each in alike}
                played = set(await store.servers_with_results(db, days))
                scored = [each for each in alike if each.server.id in played]
                if not scored:
                    continue
                expected = await summaries.expected(db, {each.server.id: each.span.last for each in scored})
                catching_up = await scans.catching_up(db)
                for each in scored:
                    patience = rules.end_of_waiting(each.server, zones[each.server], each.span)
                    if each.server.id in expected and now < patience:
                        again = min(again, patience)
                    elif each.server.id in catching_up:
                        again = now
                    else:
                        ready.append(each)
        return ready, again

    async def queue(self, post: DuePost, record: PostRecord) -> None:
        """Queue a post, and note that its day or its seasons have been posted."""
        server = post.server.id
        async with self._database.write() as db:
            settings = await servers.get(db, server)
            if post.span.length is Length.DAY:
                await servers.update(db, server, recapped=post.span.last)
            else:
                ended = {
                    season.length: season.last for season in rules.seasons_ending(settings, post.span.last)
                }
                await servers.update(db, server, crowned={**settings.crowned, **ended})
            await posts.add(db, record)

    async def day_in_review(self, server: int, puzzle: int) -> list[DayInReview]:
        """Return what a day's recap says of each title that was played."""
        day = Span.around(Length.DAY, puzzle)
        async with self._database.read() as db:
            titles = await titles_played(db, await servers.get(db, server), day.so_far(puzzle))
        reviews = []
        for title in titles:
            table = await self._tables.table(server, day, title.slug, for_post=True)
            if table.entries:
                has_remarks = title is titles[0] or title.has_words
                reviews.append(await self._with_remarks(server, table) if has_remarks else DayInReview(table))
        return reviews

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
        )

    async def _with_remarks(self, server: int, table: Table) -> DayInReview:
        """Add to a day's table its usual score, milestones, new leaders, skill and luck."""
        title = title_of(table.slug)
        day = table.span.last
        async with self._database.read() as db:
            usual = await store.usual(db, Scope(server, title, range(day - USUAL_DAYS, day)))
            streaks = await store.streaks_ending(db, Scope(server, title, range(day + 1)))
        named = {entry.player for entry in table.entries}
        milestones = {
            player: days for player, days in streaks.items() if rules.is_milestone(days) and player in named
        }
        skill_and_luck = await self._skill_and_luck(server, table.span, title)
        return DayInReview(
            table, usual, milestones, await self._new_leaders(server, title.slug, day), skill_and_luck
        )

    async def _skill_and_luck(self, server: int, span: Span, title: Title) -> list[Table]:
        """Return a span's tables of skill and luck, if the title has words."""
        measures = (Measure.SKILL, Measure.LUCK) if title.has_words else ()
        return [await self._tables.table(server, span, title.slug, by, for_post=True) for by in measures]

    async def _new_leaders(self, server: int, slug: str, puzzle: int) -> list[Entry]:
        """Return the month's leaders if this day changed who they are."""
        first = Span.around(Length.MONTH, puzzle).first
        if puzzle == first:
            return []
        before, after = [
            leaders((await self._tables.table(server, Span(Length.MONTH, first, last), slug)).entries)
            for last in (puzzle - 1, puzzle)
        ]
        return after if before and {each.player for each in after} != {each.player for each in before} else []
