"""Reviews of finished games, and the bot's own games."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.rules.advice import OPTIMAL
from bot.rules.assists import NO_GAME, Topic
from bot.rules.bot_player import Move, guesses_needed, solve
from bot.rules.errors import Refusal
from bot.rules.games import Game
from bot.rules.players import Palette, Player
from bot.rules.records import Record
from bot.rules.review import Review, review
from bot.services.assists import Assists
from bot.services.base import Resources, Service
from bot.services.dailies import Dailies
from bot.services.words import Played
from bot.store import games, results, words
from bot.store.database import StorageError
from bot.store.results import Key

_THE_BOT = 0  # as one player, its own work never holds more than one solver process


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
            raise Refusal("That game no longer exists, or isn't finished.")
        return game

    async def review(self, player: Player, played: Played) -> Reviewed:
        return await self._review(player, played, Topic(turns=played.turns))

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

    async def guessers(self, game: Game) -> list[str]:
        async with self._database.read() as db:
            return list(dict.fromkeys(each.name for each in await games.guessers(db, game.id)))

    async def clear_backlog(self, seconds: float, player: int | None = None) -> bool:
        """Store skill and luck, anyone's or one player's, for about this long.

        Returns whether all are done.
        """
        deadline = time.monotonic() + seconds
        with suppress(Refusal, StorageError):
            await self._dailies.end_abandoned(self._now())
            while time.monotonic() < deadline:
                if not (await self._review_a_result(player) or await self._review_a_game(player)):
                    return True
        return False

    async def _review(self, player: Player, played: Played, topic: Topic) -> Reviewed:
        if not played.guesses:
            raise Refusal("That game has no guesses to review.")
        profile = await self.profile(player)
        return Reviewed(await self._work_out(player.id, topic, played, profile.familiar), profile.palette)

    async def _work_out(
        self, asker: int | None, topic: Topic, played: Played, familiar: bool = True
    ) -> Review:
        """Stored figures are all by familiar words, so that they compare."""
        game = (played.guesses, played.answer, played.hard)
        return await self._assists.ask_slowly(
            asker or _THE_BOT, topic, review, *game, familiar=familiar, picked=played.is_picked
        )

    async def _review_a_result(self, only: int | None) -> bool:
        async with self._database.read() as db:
            if (found := await words.unreviewed(db, only)) is None:
                return False
            player, puzzle = found
            told = await words.get(db, player, puzzle)
            result = await results.get(db, Key(player, Record.WORDLE, puzzle))
        assert told, "it was just found"
        assert told.answer, "it was found by having one"
        assert result, "words go with their result"
        done = await self._work_out(only, NO_GAME, Played.of_result(result, told.guesses, told.answer))
        async with self._database.write() as db:
            await words.save_review(db, player, puzzle, told, done.rated_skill, done.luck)
        return True

    async def _review_a_game(self, only: int | None) -> bool:
        async with self._database.read() as db:
            game = await (games.unreviewed(db, only) if only else games.any_unreviewed(db))
        if game is None:
            return False
        if not (await self.with_bot_guesses(game, awaited=False)).bot_guesses:
            raise Refusal("The bot's game is tried again later.")
        skill = luck = None
        if game.guesses:
            done = await self._work_out(only, NO_GAME, Played.of(game))
            skill, luck = done.rated_skill, done.luck
        async with self._database.write() as db:
            await games.save_review(db, game.id, skill, luck)
        return True
