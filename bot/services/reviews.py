"""Reviews of finished games, and the bot's own games."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.rules.advice import OPTIMAL
from bot.rules.bot_player import Move, guesses_needed, solve
from bot.rules.calendar import date_of, live_puzzles
from bot.rules.errors import Refusal
from bot.rules.games import Game
from bot.rules.players import Palette, Player
from bot.rules.review import Review, review
from bot.services.assists import Assists
from bot.services.base import Resources, Service
from bot.store import games
from bot.store.database import StorageError

_BACKGROUND = 0  # as one player, the bot's own work never holds more than one solver process


@dataclass(frozen=True)
class Reviewed:
    review: Review
    palette: Palette
    game: Game | None = None  # None for a game played elsewhere


class Reviews(Service):
    def __init__(self, resources: Resources, assists: Assists) -> None:
        super().__init__(resources)
        self._assists = assists

    async def of_words(
        self, player: Player, guesses: tuple[str, ...], answer: str, hard: bool, to_share: bool = False
    ) -> Reviewed:
        """The shared form holds no letters, so it is no help with a daily."""
        if not to_share:
            await self._assists.check(player)
        palette = await self.palette(player)
        return Reviewed(await self._solver.recall(player.id, review, guesses, answer, hard), palette)

    async def of_game(self, player: Player, game_id: int | None, to_share: bool = False) -> Reviewed:
        """By default, the player's last finished game."""
        game = await self._finished(player, game_id)
        if not game.guesses:
            raise Refusal("That game has no guesses to review.")
        return replace(await self.of_words(player, game.guesses, game.answer, game.hard, to_share), game=game)

    async def solve(
        self, player: Player, answer: str, hard: bool, strategy: str = OPTIMAL
    ) -> tuple[tuple[Move, ...], Palette]:
        await self._assists.check(player)
        palette = await self.palette(player)
        return await self._solver.recall(player.id, solve, answer, hard, strategy), palette

    async def solve_game(self, player: Player, game_id: int) -> tuple[tuple[Move, ...], Palette]:
        game = await self._finished(player, game_id)
        return await self.solve(player, game.answer, game.hard)

    async def with_bot_guesses(self, game: Game) -> Game:
        """Add how the bot did to a finished game. If that fails, the backlog has it."""
        if game.bot_guesses or not game.over:
            return game
        try:
            guesses = await self._solver.recall(
                game.player or _BACKGROUND, guesses_needed, game.answer, game.hard
            )
            async with self._database.write() as db:
                await games.save_bot_guesses(db, game.id, guesses)
        except (Refusal, StorageError):
            return game
        return replace(game, bot_guesses=guesses)

    async def review_backlog(self, seconds: float, player: int | None = None) -> None:
        """Store skill and luck for about this long. A review can take seconds, so no board waits for one."""
        deadline = time.monotonic() + seconds
        with suppress(Refusal, StorageError):
            await self._end_abandoned(player)
            while time.monotonic() < deadline:
                async with self._database.read() as db:
                    game = await games.unreviewed(db, player)
                if game is None or not (await self.with_bot_guesses(game)).bot_guesses:
                    return
                skill = luck = None
                if game.guesses:
                    done = await self._solver.recall(
                        player or _BACKGROUND, review, game.guesses, game.answer, game.hard
                    )
                    skill, luck = done.skill, done.luck
                async with self._database.write() as db:
                    await games.save_review(db, game.id, skill, luck)

    async def _end_abandoned(self, player: int | None) -> None:
        """A daily that was left counts as given up on its own date."""
        async with self._database.read() as db:
            abandoned = await games.abandoned(db, player, live_puzzles(self._now()).start)
        for game in abandoned:
            ended = datetime.combine(date_of(game.result.puzzle), datetime.max.time(), UTC)
            async with self._database.write() as db:
                await games.save(db, replace(game, gave_up=True), ended)

    async def _finished(self, player: Player, game_id: int | None) -> Game:
        await self._end_abandoned(player.id)
        async with self._database.read() as db:
            game = await (games.get(db, game_id) if game_id else games.last_finished(db, player.id))
        if game is None or not game.over or game.player not in (None, player.id):
            raise Refusal("You have no finished game. For one played elsewhere, give `/review` its words.")
        return game
