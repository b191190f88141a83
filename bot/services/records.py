"""A player's stats and history."""

from dataclasses import dataclass

from bot.rules.calendar import live_puzzles
from bot.rules.players import Palette, Player
from bot.rules.records import Record, Result, Stats, summarise
from bot.services.base import Service
from bot.store import games, players, results
from bot.store.database import Session


@dataclass(frozen=True)
class History:
    record: Record
    results: list[Result]  # oldest first
    stats: Stats
    palette: Palette


class Records(Service):
    async def history(self, player: Player, record: Record | None = None) -> History:
        """One of a player's records; by default the pasted one, unless only the daily has games."""
        async with self._database.read() as db:
            history = await self._history(db, player, record or Record.WORDLE)
            if record is None and not history.results:
                daily = await self._history(db, player, Record.DAILY)
                return daily if daily.results else history
            return history

    async def _history(self, db: Session, player: Player, record: Record) -> History:
        now = self._now()
        if record is Record.WORDLE:
            found, due = await results.of_player(db, player.id), live_puzzles(now).start
        else:
            dailies = await games.dailies(db, player.id)
            found = [
                Result(game.puzzle, game.score, rows=tuple(turn.feedback for turn in game.turns))
                for game in dailies
                if game.guesses and not game.is_open(now)
            ]
            today = await self._puzzle(db, player.server)
            due = min([today, *(game.puzzle for game in dailies if game.is_open(now))])
        return History(record, found, summarise(found, due), (await players.profile(db, player.id)).palette)
