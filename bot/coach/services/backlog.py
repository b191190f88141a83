"""Work out the skill and luck of finished games, in the background."""

import asyncio
import time
from contextlib import suppress
from datetime import datetime

from bot.coach import store
from bot.database.connection import StorageError
from bot.dates.puzzles import NEVER
from bot.errors import Refusal
from bot.play.rules.games import Game
from bot.play.services.games import Games
from bot.play.store import games
from bot.results.rules.ledger import Key
from bot.results.store import results, words
from bot.review.services.played_games import Played
from bot.review.services.reviews import Reviews
from bot.service import Resources, Service

_SECONDS_A_TICK = 10
_LONGEST_WAIT = 5  # seconds, since the solver may be busy
_FIRST_KEY = Key(0, "", 0)
_FIRST_GAME = (0, 0)  # a player and an id


class Backlog(Service):
    """The service that reviews finished games in the background, and stores their figures."""

    def __init__(self, resources: Resources, reviews: Reviews, hosted: Games) -> None:
        super().__init__(resources)
        self._reviews = reviews
        self._games = hosted
        # Each pass goes on from the last one tried, so one that fails blocks no other.
        self._last_result = _FIRST_KEY
        self._last_game = _FIRST_GAME

    async def work(self, now: datetime) -> datetime:
        """Review games for a few seconds, and return when there is more to do."""
        deadline = time.monotonic() + _SECONDS_A_TICK
        with suppress(Refusal, StorageError):
            while time.monotonic() < deadline:
                if not await self._review_next():
                    return NEVER
        return now

    async def hurry(self, player: int, seconds: float = 2) -> None:
        """Review the games of a player who is waiting for the figures, and give up if the solver is busy."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.work_for(player, seconds), _LONGEST_WAIT)

    async def work_for(self, player: int, seconds: float) -> None:
        """Review one player's games, for so many seconds at most."""
        deadline = time.monotonic() + seconds
        with suppress(Refusal, StorageError):
            while time.monotonic() < deadline:
                async with self._database.read() as db:
                    game = await games.next_unreviewed(db, player, 0)
                    key = await words.next_unreviewed(db, _FIRST_KEY._replace(player=player))
                if key and key.player == player:
                    await self._review_result(key, player)
                elif game and game.player == player:
                    await self._review_game(game, player)
                else:
                    return

    async def _review_next(self) -> bool:
        """Review one result and one hosted game, and return whether more may be left.

        A daily is both, and the solver then remembers its review.
        """
        is_from_start = self._last_result == _FIRST_KEY and self._last_game == _FIRST_GAME
        async with self._database.read() as db:
            key = await words.next_unreviewed(db, self._last_result)
            game = await games.next_unreviewed(db, *self._last_game)
        self._last_result = key or _FIRST_KEY
        self._last_game = (game.player or 0, game.id) if game else _FIRST_GAME
        if key:
            await self._review_result(key, None)
        if game:
            await self._review_game(game, None)
        return bool(key or game) or not is_from_start

    async def _review_result(self, key: Key, asker: int | None) -> None:
        """Review a result's words, and store its skill, luck and lapses."""
        async with self._database.read() as db:
            told = await words.get(db, key)
            result = await results.get(db, key)
        if not (result and told and told.answer):  # it has changed since it was found
            return
        played = Played.of_result(result, told.guesses, told.answer)
        done, lapses = await self._reviews.review_to_store(asker, played)
        async with self._database.write() as db:
            await store.save_for_result(db, key, told, lapses, played.hard)
            await words.save_review(db, key, told, done.rated_skill, done.luck)

    async def _review_game(self, game: Game, asker: int | None) -> None:
        """Review a hosted game, and store its skill, luck and lapses."""
        if not (await self._games.with_bot_guesses(game, awaited=False)).bot_guesses:
            raise Refusal("The bot's game is tried again later.")
        skill = luck = lapses = None
        if game.guesses:
            done, lapses = await self._reviews.review_to_store(asker, Played.of(game))
            skill = done.rated_skill
            luck = done.luck
        async with self._database.write() as db:
            await games.save_review(db, game.id, skill, luck)
            if lapses is not None:
                await store.save_for_game(db, game.id, lapses, game.hard)
