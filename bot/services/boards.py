"""Working boards: typed feedback from games played elsewhere."""

from dataclasses import dataclass, replace

import solver
from bot.rules.boards import Board, extend
from bot.rules.contradictions import explain_contradiction
from bot.rules.errors import Refusal
from bot.rules.players import Palette, Player
from bot.services.base import Service
from bot.store import boards, players
from bot.store.database import Session
from solver import Turn


class Contradiction(Refusal):
    """No word fits the board that these turns would make."""


@dataclass(frozen=True)
class Echo:
    """A board as it was understood."""

    board: Board
    words_left: int
    palette: Palette


class Boards(Service):
    async def add(self, player: Player, turns: tuple[Turn, ...]) -> Echo:
        async with self._database.read() as db:
            board = await self._today(db, player)
        return await self._save(player, replace(board, turns=extend(board.turns, turns)))

    async def set(self, player: Player, turns: tuple[Turn, ...]) -> Echo:
        return await self._save(player, Board(turns, self._now()))

    async def _today(self, db: Session, player: Player) -> Board:
        board = await boards.get(db, player.id)
        today = await self._puzzle(db, player.server)
        if board is None or await self._puzzle(db, player.server, board.touched) != today:
            return Board((), self._now())
        return replace(board, touched=self._now())

    async def _save(self, player: Player, board: Board) -> Echo:
        if problem := await self._solver.run(player.id, explain_contradiction, board.position):
            raise Contradiction(problem)
        async with self._database.write() as db:
            await boards.put(db, player.id, board)
            await players.update(db, player.id, on_board=True)
            palette = (await players.profile(db, player.id)).palette
        return Echo(board, len(solver.candidates(board.position)), palette)
