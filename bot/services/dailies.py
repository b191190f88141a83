"""The hosted daily's word, and the end of dailies that were begun and left."""

import asyncio
import secrets
from dataclasses import replace
from datetime import UTC, datetime

import solver
from bot.rules.calendar import date_of, live_puzzles, next_expiry
from bot.services.base import Resources, Service
from bot.store import games
from bot.store.session import Session


class Dailies(Service):
    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self._ended_below = 0  # no earlier puzzle has an abandoned game left
        self._ending = asyncio.Lock()

    async def end_abandoned(self, now: datetime) -> datetime:
        """Count each as given up on its own date. Returns when more can be abandoned.

        Whatever reads finished dailies calls this first. It costs nothing until another date has passed.
        """
        first_live = live_puzzles(now).start
        async with self._ending:
            while self._ended_below != first_live:
                if not await self._end_some(first_live):
                    self._ended_below = first_live
        return next_expiry(now)

    async def _end_some(self, first_live: int) -> bool:
        async with self._database.read() as db:
            if not await games.abandoned(db, first_live):
                return False
        async with self._database.write() as db:
            for game in await games.abandoned(db, first_live):
                ended = datetime.combine(date_of(game.result.puzzle), datetime.max.time(), UTC)
                await games.save(db, replace(game, gave_up=True), ended)
        return True


async def daily_answer(db: Session, puzzle: int) -> str:
    """Drawn when first needed, from the words used least, so none repeats until all have had a turn."""
    if answer := await games.daily_answer(db, puzzle):
        return answer
    drawn = await games.times_drawn(db)
    fewest = min(drawn[word] for word in solver.daily_words())
    answer = secrets.choice([word for word in solver.daily_words() if drawn[word] == fewest])
    await games.set_daily_answer(db, puzzle, answer)
    return answer
