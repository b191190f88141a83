"""25 players race against the loopback Discord and its rate limits: `uv run python -m benchmarks.race`."""

import asyncio
import random
import re
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import solver
from benchmarks.harness import machine
from bot.play.races.rules import MOST_RACERS
from bot.wordle.judge import MAX_GUESSES
from tests.loopback import payloads
from tests.loopback.limits import Limits
from tests.loopback.process import connected, query, until
from tests.loopback.server import Loopback
from tests.screens import text_of

_PLAYERS = range(101, 101 + MOST_RACERS)
_THINKING = (2, 8)  # seconds a guess, which is quicker than people are
_ROW = re.compile(r"\w*?(\d+) · (?:guess (\d)|(\d|X)/6)")


class Race:
    def __init__(self, discord: Loopback) -> None:
        self._discord = discord
        self.sent: dict[tuple[int, int], float] = {}  # by player and turn
        self.shown: dict[tuple[int, int], float] = {}
        self.first_responses: list[float] = []

    @property
    def post(self) -> Any:
        return self._discord.messages.posted[-1]

    async def play(self, player: int, answer: str) -> None:
        dice = random.Random(player)
        misses = dice.sample([word for word in solver.daily_words() if word != answer], dice.randint(2, 5))
        for turn, word in enumerate([*misses, answer], 1):
            await asyncio.sleep(dice.uniform(*_THINKING))
            interaction = payloads.interaction(2, payloads.command("guess", {"word": word}), player)
            first = self._discord.expect(f"first {interaction['token']}")
            self.sent[player, turn] = time.perf_counter()
            await self._discord.interact(interaction)
            self.first_responses.append((await first).at - self.sent[player, turn])

    async def watch(self) -> None:
        """Note when the post first shows each guess, or a later one."""
        while True:
            for player, guess, score in _ROW.findall(text_of(self.post["content"], self.post["components"])):
                turns = MAX_GUESSES if score == "X" else int(guess or score)
                for turn in range(1, turns + 1):
                    self.shown.setdefault((int(player), turn), time.perf_counter())
            await asyncio.sleep(0.02)


async def main(database: Path) -> None:
    async with Loopback() as discord, connected(discord, TILEWISE_DATABASE=str(database)):
        discord.limits = Limits()
        race = Race(discord)
        await asyncio.sleep(8)  # the solver's processes start meanwhile
        await discord.slash(_PLAYERS[0], "play", mode="race")
        for player in _PLAYERS[1:]:
            await discord.press(player, race.post, "Join")
        await discord.press(_PLAYERS[0], race.post, "Start")
        [(answer,)] = query(database, "SELECT answer FROM rounds")
        watching = asyncio.create_task(race.watch())
        await asyncio.gather(*(race.play(player, answer) for player in _PLAYERS))
        await until(lambda: race.shown.keys() == race.sent.keys())
        watching.cancel()
        [(stored,)] = query(database, "SELECT count(*) FROM guesses")
        edits = discord.sent("PATCH", "^/channels/")
    behind = [race.shown[guess] - sent for guess, sent in race.sent.items()]
    print(machine())
    print(f"{len(race.sent)} guesses sent, {stored} stored")
    print(f"slowest first response {max(race.first_responses):.2f} s")
    print(f"the post's lag: median {median(behind):.2f} s, most {max(behind):.2f} s")
    print(f"{len(edits)} edits, of which {sum(each.status == 429 for each in edits)} met a rate limit")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "tilewise.db")))
