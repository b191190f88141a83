"""Kill the bot at random moments under traffic, and check the file against what it had acknowledged."""

import asyncio
import itertools
import random
from collections import Counter
from datetime import UTC, datetime

import solver
from bot.results.rules.shares import read_shares
from bot.titles import TITLES
from bot.wordle.judge import turns_of
from tests.loopback.crowd import app_post, invented_games, several_games
from tests.loopback.ordeals import CLUB, Confirmations, Imports, Mends
from tests.loopback.process import connected, is_gone, query, started, until
from tests.loopback.server import Loopback

_WORDS = ["soare", "clint", "roate", "salet", "tares"]  # never a daily's answer, so no game ends early
_GAMES = invented_games(50)
STEPS = (*Confirmations.STEPS, *Mends.STEPS, *Imports.STEPS)


class Crashes:
    def __init__(self, database, seed):
        self.database, self.dice = str(database), random.Random(seed)
        self.guesses, self.results = set(), set()
        self.ordeals = [kind(self.database, self.dice) for kind in (Confirmations, Mends, Imports)]
        self._players = itertools.count(1000)
        self._messages = {}
        assert set(_WORDS).isdisjoint(solver.daily_words())

    async def run_once(self, aim=None):
        """The kill comes at any moment, or soon after the step that is its `aim` begins."""
        async with Loopback() as discord:
            discord.servers.append(CLUB)
            for message in self._messages.values():  # or the bot would find them deleted
                discord.remember(message)
            self._messages = discord.messages.by_id
            if aim is None and self.dice.random() < 0.2:
                async with started(discord, TILEWISE_DATABASE=self.database) as bot:
                    await self._kill(bot, self.dice.uniform(0.3, 2))  # somewhere in start-up
            else:
                async with connected(discord, TILEWISE_DATABASE=self.database) as bot:
                    await self._kill_under_traffic(discord, bot, aim)
        self._check()

    async def _kill_under_traffic(self, discord, bot, aim):
        reached = {step: asyncio.Event() for step in STEPS}
        visits = [self._play(discord) for _ in range(2 if aim else 8)]
        visits += [each.run(discord, lambda step: reached[step].set()) for each in self.ordeals]
        traffic = [asyncio.create_task(each) for each in visits]
        if aim:
            traffic.append(asyncio.create_task(reached[aim].wait()))
            await asyncio.wait(traffic, return_when=asyncio.FIRST_COMPLETED)
        # A mend takes a hundredth of the time that an import does.
        await self._kill(bot, 10 ** self.dice.uniform(-2.5, 0) if aim else self.dice.uniform(0.05, 1))
        for task in traffic:
            task.cancel()
        for outcome in await asyncio.gather(*traffic, return_exceptions=True):
            if isinstance(outcome, Exception) and not isinstance(outcome, ConnectionError):
                raise outcome

    async def _play(self, discord):
        while True:
            player = next(self._players)
            words = self.dice.choice(_GAMES)
            turns = turns_of(words, words[-1])
            text = several_games(turns, player)
            assert await discord.paste(player, text) == "✅"
            self.results |= {
                (player, each.title) for each in read_shares(text, datetime.now(UTC), TITLES).shares
            }
            if player % 4 == 0:
                await discord.dispatch("MESSAGE_CREATE", app_post(discord, next(self._players), turns))
                await discord.slash(player, "leaderboard")
                await discord.slash(player, "review")
            await discord.slash(player, "hint", guesses=f"{self.dice.choice(_WORDS)} bbbyb")
            await discord.slash(player, "play")
            for word in _WORDS:
                assert word.upper() in (await discord.slash(player, "guess", word=word))["text"]
                self.guesses.add((player, word))

    async def _kill(self, bot, after):
        await asyncio.sleep(after)
        # Before the kill, since a worker that it catches in mid-start says so as it ends.
        assert "Traceback" not in bot.log, bot.log
        children = bot.children
        await bot.kill()
        await until(lambda: all(map(is_gone, children)))

    def _check(self):
        assert query(self.database, "PRAGMA integrity_check") == [("ok",)]
        if query(self.database, "PRAGMA user_version") == [(0,)]:
            return  # killed before it had made its tables
        for each in self.ordeals:
            each.check()
        assert query(self.database, "PRAGMA foreign_key_check") == []
        guesses = Counter(
            query(self.database, "SELECT games.player, word FROM guesses JOIN games ON id = game_id")
        )
        results = Counter(query(self.database, "SELECT player, title FROM reports"))
        assert self.guesses <= guesses.keys()
        assert self.results <= results.keys()
        assert {*guesses.values(), *results.values()} <= {1}
        assert query(self.database, "SELECT count(*) FROM results") == [(len(results),)]
