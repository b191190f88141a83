"""Daily recaps and the crowning of champions: which are due, and what they say."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.dates.periods import Length, Span
from bot.dates.puzzles import NEVER, next_hour
from bot.intake.official_app.store import summaries
from bot.intake.scans.store import scans
from bot.outbox.store import posts
from bot.outbox.store.posts import PostRecord
from bot.recaps.rules import (
    USUAL_DAYS,
    end_of_waiting,
    is_milestone,
    is_rare,
    owed,
    seasons_ending,
)
from bot.results.rules.ranking import Entry
from bot.results.store.ledger import Scope
from bot.servers import store as servers
from bot.servers.rules import Server
from bot.service import Resources, Service
from bot.standings import store as tables
from bot.standings.rules.ranking import OVERALL, Measure, leaders
from bot.standings.rules.tables import Crowning, DayInReview, Table
from bot.standings.services.tables import Tables, has_overall
from bot.titles import Title


@dataclass(frozen=True)
class DuePost:
    server: Server
    span: Span

    @property
    def channel(self) -> int:
        return (
            self.server.recap_channel if self.span.length is Length.DAY else self.server.crown_channel
        ) or 0


class Recaps(Service):
    def __init__(self, resources: Resources, leaderboards: Tables) -> None:
        super().__init__(resources)
        self._leaderboards = leaderboards

    async def due(self, now: datetime) -> tuple[list[DuePost], datetime]:
        """The posts to make now, and when to look again. One without scores waits for a score."""
        ready = []
        async with self._database.read() as db:
            zones = {server: self._zone_named(server.timezone) for server in await servers.with_posts(db)}
            wanted = [
                DuePost(server, span) for server, zone in zones.items() for span in owed(server, zone, now)
            ]
            again = min(
                (next_hour(server.recap_hour, zone, now) for server, zone in zones.items()), default=NEVER
            )
            for length in dict.fromkeys(each.span.length for each in wanted):
                alike = [each for each in wanted if each.span.length is length]
                played = await tables.slugs_played(
                    db, {each.server: each.span.so_far(each.span.last) for each in alike}
                )
                scored = [each for each in alike if each.server.id in played]
                if not scored:
                    continue
                expected = await summaries.expected(db, {each.server.id: each.span.last for each in scored})
                catching_up = await scans.catching_up(db)
                for each in scored:
                    patience = end_of_waiting(each.server, zones[each.server], each.span)
                    if each.server.id in expected and now < patience:
                        again = min(again, patience)
                    elif each.server.id in catching_up:
                        again = now
                    else:
                        ready.append(each)
        return ready, again

    async def owe(self, post: DuePost, posting: PostRecord) -> None:
        server = post.server.id
        async with self._database.write() as db:
            settings = await servers.get(db, server)
            if post.span.length is Length.DAY:
                await servers.update(db, server, recapped=post.span.last)
            else:
                ended = {season.length: season.last for season in seasons_ending(settings, post.span.last)}
                await servers.update(db, server, crowned={**settings.crowned, **ended})
            await posts.add(db, posting)

    async def crowned_with(self, server: int, season: Span) -> list[Table]:
        """The shorter seasons that end on the same day share its post."""
        async with self._database.read() as db:
            ended = seasons_ending(await servers.get(db, server), season.last)
        shorter = [each for each in ended if each.first > season.first]
        return [await self._leaderboards.table(server, each) for each in shorter]

    async def day_in_review(self, server: int, puzzle: int) -> list[DayInReview]:
        day = Span.around(Length.DAY, puzzle)
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            titles = await tables.titles_played(db, settings, day.so_far(puzzle))
        reviews = []
        for title in titles:
            review = DayInReview(await self._leaderboards.table(server, day, title.slug, for_post=True))
            if review.table.entries and (title is titles[0] or title.has_words):
                review = await self._with_remarks(server, title, review)
            reviews.append(review)
        return [review for review in reviews if review.table.entries]

    async def _with_remarks(self, server: int, title: Title, review: DayInReview) -> DayInReview:
        day = review.table.span
        days_before = Scope(server, title, range(day.last - USUAL_DAYS, day.last))
        async with self._database.read() as db:
            usual = await tables.mean_score(db, days_before)
            best_before, results_before = await tables.best_score(db, days_before)
            streaks = await tables.streaks_ending(db, Scope(server, title, range(day.last + 1)))
        if title.has_words:
            skill = await self._leaderboards.table(server, day, title.slug, Measure.SKILL, for_post=True)
            luck = await self._leaderboards.table(server, day, title.slug, Measure.LUCK, for_post=True)
            review = replace(review, skill=skill, luck=luck)
        named = {entry.player for entry in review.table.entries}
        return replace(
            review,
            usual=usual,
            milestones={
                player: days for player, days in streaks.items() if is_milestone(days) and player in named
            },
            new_leaders=await self._new_leaders(server, title.slug, day.last),
            is_rare=is_rare(title, review.table.entries[0], best_before, results_before),
        )

    async def crowning(self, server: int, span: Span) -> Crowning:
        async with self._database.read() as db:
            titles = await tables.titles_played(db, await servers.get(db, server), span.so_far(span.last))
        slugs = [title.slug for title in titles]
        if has_overall(titles):
            slugs.insert(1, OVERALL)
        found = [await self._leaderboards.table(server, span, slug) for slug in slugs]
        if not titles or not titles[0].has_words:
            return Crowning(found)
        skill, luck = [
            await self._leaderboards.table(server, span, slugs[0], by) for by in (Measure.SKILL, Measure.LUCK)
        ]
        return Crowning(found, skill, luck)

    async def _new_leaders(self, server: int, slug: str, puzzle: int) -> list[Entry]:
        first = Span.around(Length.MONTH, puzzle).first
        if puzzle == first:
            return []
        before, after = [
            leaders((await self._leaderboards.table(server, Span(Length.MONTH, first, last), slug)).entries)
            for last in (puzzle - 1, puzzle)
        ]
        return after if before and {each.player for each in after} != {each.player for each in before} else []
