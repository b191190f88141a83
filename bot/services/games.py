"""Hosted games, in every mode."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import solver
from bot.rules.calendar import live_puzzles, next_midnight
from bot.rules.errors import Refusal
from bot.rules.games import Game, Mode, give_up, make_guess, set_hard
from bot.rules.players import Palette, Player
from bot.services.base import Resources, Service
from bot.services.reviews import Reviews
from bot.store import challenges, games, players
from bot.store.database import Session

_POSTS_KEPT_CURRENT = 4


@dataclass(frozen=True)
class Sitting:
    """A game as it is shown to a player."""

    game: Game
    is_open: bool
    palette: Palette
    next_daily: datetime
    guessers: Sequence[Player] = ()  # of a shared game, by turn
    posts: Sequence[int] = ()  # the messages that show a shared game
    challenger: str | None = None
    unfinished: Game | None = None  # another date's daily that can still be finished


class Games(Service):
    def __init__(self, resources: Resources, reviews: Reviews) -> None:
        super().__init__(resources)
        self._reviews = reviews

    async def open(self, player: Player, mode: Mode, hard: bool | None = None, channel: int = 0) -> Sitting:
        """Start a daily, practice or shared game, or return to the one that is there."""
        async with self._database.write() as db:
            if mode is Mode.DAILY:
                game = await self._daily(db, player)
            elif mode is Mode.PRACTICE:
                found = await games.open_practice(db, player.id)
                game = found or await games.create(db, Game(mode, _any_word(), player.id))
            else:
                found = await games.open_in_channel(db, channel)
                game = found or await games.create(db, Game(mode, _any_word()), player.server, channel)
            if hard is not None and not game.attempted:
                game = await self._save(db, set_hard(game, hard))
            sitting = await self._sit(db, player, game)
        return await self._with_bot(sitting)

    async def show(self, player: Player, game_id: int, focus: bool = True) -> Sitting:
        """Without `focus`, `/guess` keeps going to the game that it went to before."""
        async with self._database.write() as db:
            sitting = await self._sit(db, player, await _find(db, player, game_id), focus)
        return await self._with_bot(sitting)

    async def guess(
        self, player: Player, typed: str, interaction: int, game_id: int | None = None
    ) -> Sitting:
        """Guess in the given game, or in the private one last shown to the player."""
        async with self._database.write() as db:
            if replayed := await games.guessed_by(db, interaction):
                game = await _find(db, player, replayed)
            else:
                game = await _find(db, player, game_id or (await players.profile(db, player.id)).game_id)
                game = await self._save(db, make_guess(game, typed, self._now()))
                await games.add_last_guess(db, game, player, interaction)
            sitting = await self._sit(db, player, game)
        return await self._with_bot(sitting)

    async def give_up(self, player: Player, game_id: int) -> Sitting:
        async with self._database.write() as db:
            game = await _find(db, player, game_id)
            playing = {guesser.id for guesser in await games.guessers(db, game.id)}
            if game.mode is Mode.TOGETHER and playing and player.id not in playing:
                raise Refusal("Only someone who has guessed on this board can give it up.")
            sitting = await self._sit(db, player, await self._save(db, give_up(game, self._now())))
        return await self._with_bot(sitting)

    async def set_hard(self, player: Player, game_id: int, hard: bool) -> Sitting:
        async with self._database.write() as db:
            game = await _find(db, player, game_id)
            if not hard and (challenge := await challenges.get(db, game.challenge)) and challenge.hard:
                raise Refusal("This challenge was set in hard mode.")
            return await self._sit(db, player, await self._save(db, set_hard(game, hard)))

    async def add_post(self, game_id: int, message: int) -> None:
        async with self._database.write() as db:
            await games.add_post(db, game_id, message)

    async def _daily(self, db: Session, player: Player) -> Game:
        puzzle = await self._puzzle(db, player.server)
        if game := await games.daily(db, player.id, puzzle):
            return game
        if puzzle < (await players.profile(db, player.id)).barred_until:
            raise Refusal("You had your attempt at this daily before you erased your data.")
        return await games.create(db, Game(Mode.DAILY, await _daily_answer(db, puzzle), player.id, puzzle))

    async def _save(self, db: Session, game: Game) -> Game:
        await games.save(db, game, self._now())
        return game

    async def _sit(self, db: Session, player: Player, game: Game, focus: bool = True) -> Sitting:
        now, palette = self._now(), (await players.profile(db, player.id)).palette
        sitting = Sitting(
            game, game.is_open(now), palette, next_midnight(now, await self._zone(db, player.server))
        )
        if game.mode is Mode.TOGETHER:
            return replace(
                sitting,
                guessers=await games.guessers(db, game.id),
                posts=await games.newest_posts(db, game.id, _POSTS_KEPT_CURRENT),
            )
        if focus:
            await players.update(db, player.id, game_id=game.id, on_board=False)
        if game.mode is Mode.PRACTICE:
            return sitting
        await players.took_part(db, player)
        if game.mode is Mode.CHALLENGE:
            challenge = await challenges.get(db, game.challenge)
            return replace(sitting, challenger=challenge.name if challenge else None)
        under_way = await games.dailies_under_way(db, player.id, live_puzzles(now).start)
        return replace(sitting, unfinished=next((each for each in under_way if each.id != game.id), None))

    async def _with_bot(self, sitting: Sitting) -> Sitting:
        return replace(sitting, game=await self._reviews.with_bot_guesses(sitting.game))


async def _find(db: Session, player: Player, game_id: int | None) -> Game:
    game = await games.get(db, game_id)
    if game is None or game.player not in (None, player.id):
        raise Refusal("You have no open game. `/play` starts one.")
    return game


def _any_word() -> str:
    return secrets.choice(solver.daily_words())


async def _daily_answer(db: Session, puzzle: int) -> str:
    """Drawn when first needed, from the words used least, so none repeats until all have had a turn."""
    if answer := await games.daily_answer(db, puzzle):
        return answer
    drawn = await games.times_drawn(db)
    fewest = min(drawn[word] for word in solver.daily_words())
    answer = secrets.choice([word for word in solver.daily_words() if drawn[word] == fewest])
    await games.set_daily_answer(db, puzzle, answer)
    return answer
