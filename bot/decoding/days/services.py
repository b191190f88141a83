"""A server's day of Wordle: the word as members gave it or as the bot decoded it, and the bot's own game."""

from hashlib import sha256

from bot.decoding.rules import BotsDay, Day, odds_from, sure_word
from bot.decoding.store import bot_games, days
from bot.decoding.store.bot_games import BotGame
from bot.play.rules.help_topics import NO_GAME
from bot.play.services.help_gate import HelpGate
from bot.results.rules.words import Grid, word_of_the_day
from bot.service import Resources, Service
from bot.solving.rules.bot_player import play_along
from bot.wordle.judge import MAX_GUESSES


class Days(Service):
    """Finds a day's Wordle answer in a server's results, and plays the bot's game on it."""

    def __init__(self, resources: Resources, gate: HelpGate) -> None:
        super().__init__(resources)
        self._gate = gate

    async def word(self, server: int, puzzle: int) -> str | None:
        """Work out a day's answer from members' words, afresh so that later words correct it."""
        async with self._database.read() as db:
            day = await days.get(db, server, puzzle)
        return await self._word_given(server, day)

    async def bots_day(self, server: int, puzzle: int) -> BotsDay:
        """Return the bot's game as last played. This needs no solver."""
        async with self._database.read() as db:
            day = await days.get(db, server, puzzle)
            decoded = sure_word(await days.odds(db, server, puzzle), day)
            game = await bot_games.get(db, server, puzzle)
        if not (day.votes or decoded):
            return BotsDay()
        return BotsDay(game.grid, game.word, game.is_decoded, is_outdated=game.basis != _digest(day, decoded))

    async def play_along(self, server: int, puzzle: int) -> None:
        """Play and save the bot's game from a server's grids, once the day's answer is known."""
        async with self._database.read() as db:
            day = await days.get(db, server, puzzle)
            odds = await days.odds(db, server, puzzle)
            clues = await days.clues(db, server, day)
        decoded = sure_word(odds, day)
        given = await self._word_given(server, day)
        grid: Grid = ()
        if word := given or decoded:
            odds = odds or await self._gate.ask_slowly(server, NO_GAME, odds_from, clues)
            grids = tuple(sorted(grid for _, grid in day.grids))
            turns = await self._gate.ask_slowly(server, NO_GAME, play_along, word, grids, odds)
            grid = tuple(turn.feedback for turn in turns[:MAX_GUESSES])
        game = BotGame(grid, _digest(day, decoded), word, is_decoded=not given)
        async with self._database.write() as db:
            await bot_games.put(db, server, puzzle, game)

    async def _word_given(self, server: int, day: Day) -> str | None:
        """Return the day's word as members' words show it, or None if nobody has given it."""
        if not day.votes:
            return None
        return await self._gate.ask_slowly(server, NO_GAME, word_of_the_day, day.votes, day.grids)


def _digest(day: Day, decoded: str | None) -> str:
    """Return a fingerprint of what tells of the day's word."""
    return sha256(repr((day.votes, day.grids, decoded)).encode()).hexdigest()
