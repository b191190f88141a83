"""The daily's post, and the end of dailies that were begun and left."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime

from bot.database.session import Session
from bot.dates.puzzles import NEVER, date_of, hour_on, live_puzzles, next_expiry, next_hour, puzzle_at
from bot.language import tr
from bot.outbox.store import posts
from bot.play.errands import DailyPost
from bot.play.races.rules import Runner
from bot.play.store import games
from bot.results.store import ledger
from bot.servers import store as servers
from bot.servers.rules import Server
from bot.service import Resources, Service
from bot.titles import DAILIES
from solver import WordSet

_DAYS_KEPT_TRUE = 15


class Dailies(Service):
    """The service that posts who is playing the daily, and ends dailies that were left."""

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self._ended_below = 0  # no earlier puzzle has an abandoned game left
        # By server, the daily whose post is known to be queued.
        self._posted: dict[int, tuple[int, WordSet]] = {}
        self._ending = asyncio.Lock()

    async def end_abandoned(self, now: datetime) -> datetime:
        """End each daily that was begun and left as given up, and return when more can be.

        It runs on time and before each request, and costs nothing until another date has passed.
        """
        first_live = live_puzzles(now).start
        async with self._ending:
            while self._ended_below != first_live:
                if not await self._end_some(first_live):
                    self._ended_below = first_live
        return next_expiry(now)

    async def set_post(self, server: int, channel: int | None) -> None:
        """Switch the daily's post on, which queues today's, or off."""
        async with self._database.write() as db:
            settings = await servers.update(db, server, daily_channel=channel)
            await queue_daily_post(db, settings, await self._puzzle(db, server))

    async def queue_posts(self, now: datetime) -> datetime:
        """Queue each server's daily post at its hour, and return when more are due."""
        async with self._database.read() as db:
            wanted = await servers.with_daily_post(db)
        again = NEVER
        for server in wanted:
            zone = self._zone_named(server.timezone)
            today = puzzle_at(now, zone)
            again = min(again, next_hour(server.recap_hour, zone, now))
            daily = (today, server.language)
            if hour_on(today, server.recap_hour, zone) <= now and self._posted.get(server.id) != daily:
                async with self._database.write() as db:
                    await queue_daily_post(db, server, today)
                self._posted[server.id] = daily
        return again

    async def playing(self, server: int, puzzle: int, word_set: WordSet) -> list[Runner]:
        """Return those who have begun a daily, and whose games count in a server."""
        async with self._database.read() as db:
            names = await ledger.members_shown(db, server, DAILIES[word_set], puzzle)
            anywhere = await games.dailies_begun(db, list(names), puzzle, word_set)
            begun = [game for game in anywhere if server in await games.servers_counting(db, game)]
        return [
            Runner(player, names[player], game, game.over, note=tr("assisted") if game.assisted else None)
            for game in begun
            if (player := game.player)
        ]

    async def _end_some(self, first_live: int) -> bool:
        """End a batch of abandoned dailies as given up, and return whether there were any."""
        async with self._database.read() as db:
            if not await games.abandoned(db, first_live):
                return False
        async with self._database.write() as db:
            for game in await games.abandoned(db, first_live):
                ended = datetime.combine(date_of(game.result.puzzle), datetime.max.time(), UTC)
                await games.save(db, replace(game, gave_up=True), ended)
        return True


async def queue_daily_post(db: Session, server: Server, puzzle: int) -> None:
    """Queue a day's post, if the server wants one and doesn't have it yet."""
    post = DailyPost(server.id, puzzle, server.language)
    if server.daily_channel and server.tracks(server.daily.slug) and not await posts.find(db, post):
        expires = hour_on(puzzle + _DAYS_KEPT_TRUE, 0, UTC).timestamp()
        record = post.record(server.id, server.daily_channel, first=puzzle, last=puzzle, expires=expires)
        await posts.add(db, record)
