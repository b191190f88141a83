"""Reviews of finished games, and the bot's own games."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.rules.advice import OPTIMAL
from bot.rules.assists import NO_GAME, Topic
from bot.rules.bot_player import Move, guesses_needed, solve
from bot.rules.errors import Refusal
from bot.rules.games import Game
from bot.rules.judge import turns_of
from bot.rules.players import Palette, Player
from bot.rules.review import Review, review
from bot.services.assists import Assists
from bot.services.base import Resources, Service
from bot.services.dailies import Dailies
from bot.store import games
from bot.store.database import Session, StorageError

_THE_BOT = 0  # as one player, its own work never holds more than one solver process


@dataclass(frozen=True)
class Played:
    """A finished game: one of the bot's, or one from elsewhere."""

    guesses: tuple[str, ...]
    answer: str
    hard: bool
    game: Game | None = None

    @classmethod
    def of(cls, game: Game) -> "Played":
        return cls(game.guesses, game.answer, game.hard, game)


@dataclass(frozen=True)
class Reviewed:
    review: Review
    palette: Palette


class Reviews(Service):
    def __init__(self, resources: Resources, assists: Assists, dailies: Dailies) -> None:
        super().__init__(resources)
        self._assists, self._dailies = assists, dailies

    async def finished(self, player: Player, game_id: int | None) -> Game:
        """By default, the player's last finished game."""
        await self._dailies.end_abandoned(self._now())
        async with self._database.read() as db:
            game = await (games.get(db, game_id) if game_id else games.last_finished(db, player.id))
        if game is None or not game.over or game.player not in (None, player.id):
            raise Refusal("You have no finished game. For one played elsewhere, give `/review` its words.")
        return game

    async def review(self, player: Player, played: Played) -> Reviewed:
        return await self._review(player, played, Topic(turns=turns_of(played.guesses, played.answer)))

    async def review_to_share(self, player: Player, played: Played) -> Reviewed:
        """The shared form holds no letters, so it is no help with any game."""
        return await self._review(player, played, NO_GAME)

    async def solve(
        self, player: Player, answer: str, hard: bool, strategy: str = OPTIMAL
    ) -> tuple[tuple[Move, ...], Palette]:
        """In the words that the player prefers."""
        return await self._solve(player, answer, hard, strategy, (await self.profile(player)).familiar)

    async def bot_game(self, player: Player, game: Game) -> tuple[tuple[Move, ...], Palette]:
        """The game behind `Game.bot_guesses`, which is the same for everyone."""
        return await self._solve(player, game.answer, game.hard, OPTIMAL, familiar=True)

    async def _solve(
        self, player: Player, answer: str, hard: bool, strategy: str, familiar: bool
    ) -> tuple[tuple[Move, ...], Palette]:
        moves = await self._assists.ask(player.id, NO_GAME, solve, answer, hard, strategy, familiar)
        # Which rows it shows is known only once the bot has played.
        await self._assists.check(player.id, Topic(turns=tuple(move.turn for move in moves)))
        return moves, await self.palette(player)

    async def with_bot_guesses(self, game: Game, awaited: bool = True) -> Game:
        """Add how the bot did to a finished game. If that fails, the backlog has it."""
        if game.bot_guesses or not game.over:
            return game
        ask = self._assists.ask if awaited else self._assists.ask_slowly
        try:
            asker = game.player or _THE_BOT
            guesses = await ask(asker, NO_GAME, guesses_needed, game.answer, game.hard, familiar=True)
            async with self._database.write() as db:
                await games.save_bot_guesses(db, game.id, guesses)
        except (Refusal, StorageError):
            return game
        return replace(game, bot_guesses=guesses)

    async def clear_backlog(self, seconds: float) -> bool:
        """Store anyone's skill and luck for about this long. Returns whether all are done."""
        return await self._clear(games.any_unreviewed, _THE_BOT, seconds)

    async def clear_backlog_of(self, player: int, seconds: float) -> bool:
        return await self._clear(partial(games.unreviewed, player=player), player, seconds)

    async def _review(self, player: Player, played: Played, topic: Topic) -> Reviewed:
        if not played.guesses:
            raise Refusal("That game has no guesses to review.")
        profile = await self.profile(player)
        done = await self._assists.ask_slowly(
            player.id, topic, review, played.guesses, played.answer, played.hard, familiar=profile.familiar
        )
        return Reviewed(done, profile.palette)

    async def _clear(
        self, next_game: Callable[[Session], Awaitable[Game | None]], asker: int, seconds: float
    ) -> bool:
        """A review can take seconds, so no board waits for one."""
        deadline = time.monotonic() + seconds
        with suppress(Refusal, StorageError):
            await self._dailies.end_abandoned(self._now())
            while time.monotonic() < deadline:
                async with self._database.read() as db:
                    game = await next_game(db)
                if game is None:
                    return True
                if not (await self.with_bot_guesses(game, awaited=False)).bot_guesses:
                    break
                await self._store_review(game, asker)
        return False

    async def _store_review(self, game: Game, asker: int) -> None:
        skill = luck = None
        if game.guesses:
            done = await self._assists.ask_slowly(
                asker, NO_GAME, review, game.guesses, game.answer, game.hard, familiar=True
            )
            skill, luck = done.skill, done.luck
        async with self._database.write() as db:
            await games.save_review(db, game.id, skill, luck)
