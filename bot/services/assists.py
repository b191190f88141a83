"""Honest tables: solver help during a daily is given only once the game is marked assisted."""

from dataclasses import replace
from datetime import datetime

from bot.rules.calendar import live_puzzles
from bot.rules.errors import Refusal
from bot.rules.games import Game
from bot.rules.players import Player
from bot.services.base import Service
from bot.store import games
from bot.store.database import Session


class AskFirst(Refusal):
    def __init__(self, game: Game) -> None:
        super().__init__(
            f"Your game ({game.name}) is under way, and solver help would mark it as **assisted**."
        )
        self.game = game


async def check_help_allowed(db: Session, player: Player, now: datetime) -> None:
    """Every use case that shows the solver's work calls this first."""
    for game in await games.dailies_under_way(db, player.id, live_puzzles(now).start):
        if not game.assisted:
            raise AskFirst(game)


class Assists(Service):
    async def check(self, player: Player) -> None:
        async with self._database.read() as db:
            await check_help_allowed(db, player, self._now())

    async def accept(self, player: Player, game_id: int) -> None:
        """Mark the game that was asked about, unless it has been finished since."""
        async with self._database.write() as db:
            game = await games.get(db, game_id)
            if game and game.player == player.id and game.is_open(self._now()):
                await games.save(db, replace(game, assisted=True), self._now())
