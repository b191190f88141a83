"""A server's leaderboards and its daily recap."""

import asyncio
from dataclasses import dataclass
from datetime import datetime

from bot.rules.calendar import live_puzzles, puzzle_at
from bot.rules.errors import Refusal
from bot.rules.records import Record
from bot.rules.tables import Period, Score, Standing, rank_players
from bot.services.base import Service
from bot.store import games, players, results, servers, tables
from bot.store.database import Session


@dataclass(frozen=True)
class Leaderboard:
    record: Record
    period: Period
    puzzle: int  # the last that it covers
    standings: list[Standing]


@dataclass(frozen=True)
class Recap:
    server: int
    channel: int
    puzzle: int


class Tables(Service):
    async def leaderboard(
        self, server: int, period: Period, record: Record | None = None, puzzle: int | None = None
    ) -> Leaderboard:
        """By default the pasted record, unless only the daily has games."""
        async with self._database.read() as db:
            puzzle = puzzle or await self._puzzle(db, server)
            shown = record or Record.WORDLE
            scores = await self._scores(db, server, shown, period.puzzles(puzzle))
            if not (record or scores) and (
                scores := await self._scores(db, server, Record.DAILY, period.puzzles(puzzle))
            ):
                shown = Record.DAILY
            names = await players.names(db, server)
        return Leaderboard(shown, period, puzzle, await asyncio.to_thread(rank_players, scores, names))

    async def strike(self, server: int, record: Record, player: int, puzzle: int | None, struck: bool) -> int:
        """Returns the puzzle, which is today's by default."""
        async with self._database.write() as db:
            puzzle = await self._puzzle(db, server) if puzzle is None else puzzle
            find = results.get if record is Record.WORDLE else games.daily
            if player not in await players.names(db, server) or await find(db, player, puzzle) is None:
                raise Refusal(f"That member has no result for puzzle {puzzle:,} in this server's tables.")
            await tables.set_struck(db, server, record, player, puzzle, struck)
        return puzzle

    async def due_recaps(self, now: datetime) -> list[Recap]:
        due = []
        async with self._database.read() as db:
            for server in await servers.with_recaps(db):
                zone = await self._zone(db, server.id)
                yesterday = puzzle_at(now, zone) - 1
                if server.recapped < yesterday and now.astimezone(zone).hour >= server.recap_hour:
                    due.append(Recap(server.id, server.recap_channel or 0, yesterday))
        return due

    async def set_recapped(self, recap: Recap, done: bool) -> None:
        async with self._database.write() as db:
            await servers.update(db, recap.server, recapped=recap.puzzle if done else recap.puzzle - 1)

    async def _scores(self, db: Session, server: int, record: Record, puzzles: range) -> list[Score]:
        return await tables.scores(db, server, record, puzzles, live_puzzles(self._now()).start)
