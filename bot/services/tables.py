"""A server's leaderboards."""

import asyncio
from dataclasses import dataclass

from bot.rules.errors import Refusal
from bot.rules.records import Record
from bot.rules.tables import Period, Standing, rank_players
from bot.services.base import Resources, Service
from bot.services.dailies import Dailies
from bot.store import games, players, results, tables


@dataclass(frozen=True)
class Leaderboard:
    record: Record
    period: Period
    puzzle: int  # the last that it covers
    standings: list[Standing]


class Tables(Service):
    def __init__(self, resources: Resources, dailies: Dailies) -> None:
        super().__init__(resources)
        self._dailies = dailies

    async def leaderboard(
        self, server: int, period: Period, record: Record | None = None, puzzle: int | None = None
    ) -> Leaderboard:
        """By default the pasted record, unless only the daily has games."""
        await self._dailies.end_abandoned(self._now())
        async with self._database.read() as db:
            puzzle = puzzle or await self._puzzle(db, server)
            shown = record or Record.WORDLE
            scores = await tables.scores(db, server, shown, period.puzzles(puzzle))
            if not (record or scores) and (
                scores := await tables.scores(db, server, Record.DAILY, period.puzzles(puzzle))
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
        self._timers.recaps.wake()
        return puzzle
