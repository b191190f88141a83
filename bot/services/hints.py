"""Hints. The solver is given a position, never a game, so it can't read an answer."""

from dataclasses import dataclass

import solver
from bot.rules.players import Palette, Player
from bot.services.base import Service
from bot.store import boards, games, players
from solver import Position, Ranking


@dataclass(frozen=True)
class Hint:
    source: str
    position: Position
    ranking: Ranking
    palette: Palette


class Hints(Service):
    async def hint(self, player: Player, on_board: bool = False) -> Hint:
        async with self._database.read() as db:
            profile = await players.profile(db, player.id)
            game, board = await games.get(db, profile.game_id), await boards.get(db, player.id)
            today = await self._puzzle(db, player.server)
            if board and await self._puzzle(db, player.server, board.touched) != today:
                board = None
        if game and game.is_open(self._now()) and not (board and (on_board or profile.on_board)):
            source, position = "your daily game", game.position
        elif board:
            source, position = "your working board", board.position
        else:
            source, position = "a new game", Position()
        return Hint(
            source, position, await self._solver.run(player.id, solver.rank, position), profile.palette
        )
