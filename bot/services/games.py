"""Hosted games."""

import secrets
from dataclasses import dataclass
from datetime import datetime

import solver
from bot.rules.calendar import next_midnight
from bot.rules.errors import Refusal
from bot.rules.games import Game, make_guess
from bot.rules.players import Palette, Player
from bot.services.base import Service
from bot.store import games, players
from bot.store.database import Session


@dataclass(frozen=True)
class Table:
    """A game as it is laid before its player."""

    game: Game
    palette: Palette
    next_daily: datetime


class Games(Service):
    async def open_daily(self, player: Player) -> Table:
        async with self._database.write() as db:
            puzzle = await self._puzzle(db, player.server)
            game = await games.daily(db, player.id, puzzle)
            if game is None:
                if puzzle < (await players.profile(db, player.id)).barred_until:
                    raise Refusal("You had your attempt at this daily before you erased your data.")
                game = await games.create(db, player.id, puzzle, await _daily_answer(db, puzzle))
            return await self._lay(db, player, game)

    async def guess(self, player: Player, typed: str, game_id: int | None = None) -> Table:
        """Guess in the given game, or in the one last shown to the player."""
        async with self._database.write() as db:
            game = await _find(db, game_id or (await players.profile(db, player.id)).game_id)
            game = make_guess(game, typed, self._now())
            await games.add_last_guess(db, game)
            return await self._lay(db, player, game)

    async def show(self, player: Player, game_id: int) -> Table:
        async with self._database.write() as db:
            return await self._lay(db, player, await _find(db, game_id))

    async def _lay(self, db: Session, player: Player, game: Game) -> Table:
        await players.update(db, player.id, game_id=game.id, on_board=False)
        await players.took_part(db, player)
        palette = (await players.profile(db, player.id)).palette
        return Table(game, palette, next_midnight(self._now(), await self._zone(db, player.server)))


async def _find(db: Session, game_id: int | None) -> Game:
    if game := await games.get(db, game_id):
        return game
    raise Refusal("You have no open game. `/play` starts one.")


async def _daily_answer(db: Session, puzzle: int) -> str:
    """Drawn when first needed, from the words used least, so none repeats until all have had a turn."""
    if answer := await games.daily_answer(db, puzzle):
        return answer
    drawn = await games.times_drawn(db)
    fewest = min(drawn[word] for word in solver.daily_words())
    answer = secrets.choice([word for word in solver.daily_words() if drawn[word] == fewest])
    await games.set_daily_answer(db, puzzle, answer)
    return answer
