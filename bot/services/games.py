"""Hosted games, in every mode."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import solver
from bot.rules.calendar import next_midnight
from bot.rules.errors import Refusal
from bot.rules.games import Game, Mode, check_open, give_up, make_guess, set_hard
from bot.rules.judge import listed_word
from bot.rules.players import Palette, Player
from bot.services.base import Resources, Service
from bot.services.dailies import daily_answer
from bot.services.reviews import Reviews
from bot.store import challenges, games, players, servers
from bot.store.session import Session
from bot.titles import DAILY


@dataclass(frozen=True)
class Sitting:
    """A game as it is shown to a player."""

    game: Game
    is_open: bool
    palette: Palette
    next_daily: datetime
    guessers: Sequence[Player] = ()  # of a shared game, by turn
    challenger: str | None = None
    unfinished: Game | None = None  # another date's daily that can still be finished


class WhichGame(Refusal):
    """A guess named no game, and the one played last can't take it."""

    def __init__(self, word: str, last: Game | None, choices: Sequence[Game]) -> None:
        if last and last.over:
            reason = f"That {last.mode} game is over."
        elif any(game.player for game in choices):
            reason = "I'm not sure which game you mean."
        else:
            reason = "You have no open game of your own."
        super().__init__(f"{reason} Where should **{word.upper()}** go?")
        self.word = word
        self.choices = choices


class Games(Service):
    def __init__(self, resources: Resources, reviews: Reviews) -> None:
        super().__init__(resources)
        self._reviews = reviews

    async def open(
        self, player: Player, mode: Mode, hard: bool | None = None, channel: int | None = None
    ) -> Sitting:
        """Start a daily, practice or shared game, or return to the one that is there."""
        async with self._database.write() as db:
            game = await self._start_or_resume(db, player, mode, channel)
            if hard is not None and not game.attempted:
                game = await self._save(db, set_hard(game, hard))
            await self._turn_to(db, player, game)
            return await self._sit(db, player, game)

    async def show(self, player: Player, game_id: int) -> Sitting:
        """Return to a game, which `/guess` then goes to."""
        async with self._database.write() as db:
            game = await _find(db, player, game_id)
            await self._turn_to(db, player, game)
            return await self._sit(db, player, game)

    async def look(self, player: Player, game_id: int) -> Sitting:
        """A game as it stands. Nothing changes, and nothing waits for the solver."""
        async with self._database.read() as db:
            return await self._sit(db, player, await _find(db, player, game_id))

    async def guess(
        self,
        player: Player,
        typed: str,
        interaction: int,
        game_id: int | None = None,
        channel: int | None = None,
    ) -> Sitting:
        """Guess in the given game, or in the one that the player played last."""
        async with self._database.write() as db:
            if replayed := await games.guessed_by(db, interaction):
                game = await _find(db, player, replayed)
            else:
                game = await (
                    _find(db, player, game_id) if game_id else self._last(db, player, typed, channel)
                )
                game = await self._save(db, make_guess(game, typed, self._now()))
                await games.add_last_guess(db, game, player, interaction)
            await self._focus(db, player, game)
            return await self._sit(db, player, game)

    async def check_may_give_up(self, player: Player, game_id: int) -> None:
        async with self._database.read() as db:
            await _check_may_give_up(db, player, await _find(db, player, game_id))

    async def give_up(self, player: Player, game_id: int) -> Sitting:
        async with self._database.write() as db:
            game = await _find(db, player, game_id)
            await _check_may_give_up(db, player, game)
            game = await self._save(db, give_up(game, self._now()))
            await self._turn_to(db, player, game)
            return await self._sit(db, player, game)

    async def set_hard(self, player: Player, game_id: int, hard: bool) -> Sitting:
        async with self._database.write() as db:
            game = await _find(db, player, game_id)
            if not hard and (challenge := await challenges.get(db, game.challenge)) and challenge.hard:
                raise Refusal("This challenge was set in hard mode.")
            await self._turn_to(db, player, game)
            return await self._sit(db, player, await self._save(db, set_hard(game, hard)))

    async def on_post(self, game_id: int) -> Sitting | None:
        """A shared game as its channel sees it, in the colours of whoever guessed last."""
        async with self._database.read() as db:
            if (game := await games.get(db, game_id)) is None:
                return None
            guessers = await games.guessers(db, game_id)
            return await self._sit(db, guessers[-1] if guessers else Player(0, ""), game)

    async def _start_or_resume(self, db: Session, player: Player, mode: Mode, channel: int | None) -> Game:
        match mode:
            case Mode.DAILY:
                return await self._daily(db, player)
            case Mode.PRACTICE:
                found = await games.open_practice(db, player.id)
                return found or await games.create(db, Game(mode, _any_word(), player.id))
            case Mode.TOGETHER:
                found = await games.open_in_channel(db, channel)
                return found or await games.create(db, Game(mode, _any_word()), player.server, channel)
            case Mode.CHALLENGE:
                raise Refusal("Press Play on a challenge's post to play it.")

    async def _daily(self, db: Session, player: Player) -> Game:
        puzzle = await self._puzzle(db, player.server)
        if player.server and not (await servers.get(db, player.server)).tracks(DAILY.slug):
            raise Refusal(
                "This server has switched my daily off. You can play it in a DM with me, "
                "or pick another `mode`."
            )
        if game := await games.daily(db, player.id, puzzle):
            return game
        if puzzle < (await players.profile(db, player.id)).barred_until:
            raise Refusal("You had your attempt at this daily before you erased your data.")
        return await games.create(db, Game(Mode.DAILY, await daily_answer(db, puzzle), player.id, puzzle))

    async def _last(self, db: Session, player: Player, typed: str, channel: int | None) -> Game:
        """The game played last, if it is open here. No other game gets the guess without a question."""
        choices = [game for game in await games.open_for(db, player.id, self._now()) if game.player]
        # On a visit the bot can't edit a shared board's post, so that is played only by its button.
        if player.server and (shared := await games.open_in_channel(db, channel)):
            choices.append(shared)
        last = await games.get(db, (await players.profile(db, player.id)).game_id)
        if last and last in choices:
            return last
        if choices:
            raise WhichGame(listed_word(typed), last, choices)
        if last:
            check_open(last, self._now())
        raise Refusal("You have no open game here. `/play` starts one.")

    async def _focus(self, db: Session, player: Player, game: Game) -> None:
        """Send `/guess` to this game."""
        if game.mode.traits.is_shared:
            await players.update(db, player.id, game_id=game.id)
        else:
            await players.update(db, player.id, game_id=game.id, on_board=False)
        if game.is_contest:
            await players.took_part(db, player, await self._puzzle(db, player.server))

    async def _turn_to(self, db: Session, player: Player, game: Game) -> None:
        """Looking at a shared board isn't playing it. But a turn that counts is never spent on a doubt."""
        if not game.mode.traits.is_shared:
            await self._focus(db, player, game)
            return
        last = await games.get(db, (await players.profile(db, player.id)).game_id)
        if last and last.is_contest:
            await players.update(db, player.id, game_id=None)

    async def _save(self, db: Session, game: Game) -> Game:
        await games.save(db, game, self._now())
        return game

    async def _sit(self, db: Session, player: Player, game: Game) -> Sitting:
        now = self._now()
        palette = (await players.profile(db, player.id)).palette
        next_daily = next_midnight(now, await self._zone(db, player.server))
        sitting = Sitting(game, game.is_open(now), palette, next_daily)
        match game.mode:
            case Mode.TOGETHER:
                return replace(sitting, guessers=await games.guessers(db, game.id))
            case Mode.CHALLENGE:
                challenge = await challenges.get(db, game.challenge)
                return replace(sitting, challenger=challenge.name if challenge else None)
            case Mode.DAILY:
                others = [each for each in await games.open_for(db, player.id, now) if each.id != game.id]
                begun = (each for each in others if each.puzzle is not None and each.guesses)
                return replace(sitting, unfinished=next(begun, None))
            case Mode.PRACTICE:
                return sitting

    async def with_bot(self, sitting: Sitting) -> Sitting:
        """A finished game, once the bot has played its word too. Only this waits for the solver."""
        return replace(sitting, game=await self._reviews.with_bot_guesses(sitting.game))


async def _find(db: Session, player: Player, game_id: int) -> Game:
    game = await games.get(db, game_id)
    if game is None or game.player not in (None, player.id):
        raise Refusal("That game no longer exists. `/play` starts another.")
    return game


async def _check_may_give_up(db: Session, player: Player, game: Game) -> None:
    if game.mode.traits.is_shared and game.guesses:
        playing = {guesser.id for guesser in await games.guessers(db, game.id)}
        if player.id not in playing:
            raise Refusal("Only someone who has guessed on this board can give it up.")


def _any_word() -> str:
    return secrets.choice(solver.daily_words())
