"""One small server's memory: `uv run python -m benchmarks.small_host [MIX...]`, on Linux.

The latest release and this version run with their default settings, and get the same visits. A figure is the
PSS of the bot and all its processes, which is sampled twenty times a second.
"""

import asyncio
import compileall
import random
import sys
import threading
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

import solver
from benchmarks.harness import ROOT, machine, release
from bot.cli.sandbox.members import share_of
from bot.dates.puzzles import puzzle_at
from bot.wordle.judge import turns_of
from bot.wordle.notation import write_turns
from solver import WordSet
from tests.drawings import screenshot
from tests.loopback import payloads
from tests.loopback.process import connected
from tests.loopback.server import Loopback
from tests.screens import said

_MEMBERS = 6
_DAYS = 3  # of earlier pastes, from which this version learns habits
_SPOKEN = ["en-GB", "de", "es-ES", "fr", "pt-BR", "nl"]
_WORD_SETS = [WordSet.EN6, WordSet.DE, WordSet.ES, WordSet.FR, WordSet.PT, WordSet.NL]
_OPENERS = ["crane", "adieu", "stare", "audio", "slate", "house"]
_EVERYTHING = ["paste", "hint", "grids", "reading", "review", "screenshot", "language"]
# What each member does, and how many of them do it at the same moment.
MIXES = {
    "languages": (["language"], 1),
    "classic": (["paste", "hint", "reading", "review"], 1),
    "grids": (["paste", "hint", "grids", "reading", "review", "screenshot"], 1),
    "everything": (_EVERYTHING, 1),
    "rush": (_EVERYTHING, 3),
    "day": (["paste", "hint", "grids", "reading", "review", "lull", "screenshot", "lull", "language"], 1),
}


class Member:
    def __init__(self, discord: Loopback, number: int, is_abroad: bool) -> None:
        self._discord, self._number, self._id = discord, number, 1000 + number
        self._locale = _SPOKEN[number if is_abroad else 0]
        self._today = puzzle_at(datetime.now(UTC), UTC)

    async def lull(self) -> None:
        """Nobody comes for a little over a minute, counting every member's turn."""
        await asyncio.sleep(62 / _MEMBERS)

    async def paste(self) -> None:
        for puzzle in range(self._today - _DAYS, self._today + 1):
            share = share_of(self._game(puzzle), puzzle, with_words=False)
            await self._discord.dispatch("MESSAGE_CREATE", payloads.message(self._id, share))

    async def hint(self) -> None:
        for rows in (1, 2):
            await self._ask("hint", self._id + 100, guesses=write_turns(self._game(self._today)[:rows]))

    async def grids(self) -> None:
        rows = write_turns(self._game(self._today)[:1])
        hint = await self._discord.slash(self._id + 100, "hint", guesses=rows)
        weighed = await self._discord.press(self._id + 100, hint, "Use today's grids")
        assert "grids of today" in weighed["text"], weighed["text"]

    async def reading(self) -> None:
        """The release asks for the words instead."""
        await self._ask("review", self._id)

    async def review(self) -> None:
        await self._ask("review", self._id, words=" ".join(turn.guess for turn in self._game(self._number)))

    async def screenshot(self) -> None:
        picture = screenshot(write_turns(self._game(self._number)[:2]), kind="JPEG")
        await self._ask("hint", self._id + 200, screenshot=self._discord.attachment(picture))

    async def language(self) -> None:
        word_set = _WORD_SETS[self._number]
        words = random.Random(self._number).sample(solver.daily_words(word_set), 3)
        rows = write_turns(turns_of(words[:1], words[-1]))
        await self._ask("hint", self._id + 300, guesses=rows, variant=word_set.value)
        await self._ask("review", self._id + 300, words=" ".join(words), variant=word_set.value)
        await self._ask("play", self._id + 300, mode="practice", variant=word_set.value)
        await self._ask("guess", self._id + 300, word=words[0])

    def _game(self, puzzle: int) -> tuple[solver.Turn, ...]:
        """The member's opener, and then words that fit."""
        answer = random.Random(puzzle).choice(solver.daily_words())
        words = [_OPENERS[self._number]]
        while words[-1] != answer:
            left = solver.candidates(solver.Position(turns_of(words, answer)))
            words.append(left[0].word if len(words) < 4 else answer)
        return turns_of(words, answer)

    async def _ask(self, name: str, player: int, **options: object) -> None:
        """Wait for a screen with a heading. A word about the wait may come first, in any language."""
        interaction = payloads.interaction(2, payloads.command(name, options), player, locale=self._locale)
        reply = await self._discord.interact(interaction)
        if not reply["text"].startswith("###"):
            later = await asyncio.wait_for(self._discord.expect(f"reply {interaction['token']}"), 60)
            assert said(later.body).startswith("###"), reply["text"]


class Gauge(threading.Thread):
    """Keeps each process's PSS in MB, as it was when their sum was highest."""

    def __init__(self, pid: int) -> None:
        super().__init__(daemon=True)
        self._bot = psutil.Process(pid)
        self.finished = threading.Event()
        self.peak = self.read()

    def read(self) -> list[float]:
        sizes = []
        for process in (self._bot, *self._bot.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                # Between fork and exec, a new process still shows its parent's memory.
                if process is self._bot or process.cmdline() != self._bot.cmdline():
                    sizes.append(process.memory_full_info().pss / 2**20)
        return sizes

    def run(self) -> None:
        while not self.finished.wait(0.05):
            self.peak = max(self.peak, self.read(), key=sum)


async def measure(source: Path, deeds: list[str], at_once: int) -> tuple[list[float], list[float]]:
    """Each process's memory before anyone comes, and at the peak."""
    with TemporaryDirectory() as folder:
        settings = {"TILEWISE_DATABASE": f"{folder}/bot.db", "PYTHONPATH": str(source)}
        async with Loopback() as discord, connected(discord, **settings) as bot:
            await asyncio.sleep(4)  # in which the first periodic work is done
            gauge = Gauge(bot.pid)
            idle = gauge.peak
            gauge.start()
            members = [Member(discord, number, "language" in deeds) for number in range(_MEMBERS)]
            for deed in deeds:
                for first in range(0, _MEMBERS, at_once):
                    await asyncio.gather(*(getattr(each, deed)() for each in members[first:][:at_once]))
                await asyncio.sleep(1)  # for what follows in the background
            gauge.finished.set()
            gauge.join()
            assert "Traceback" not in bot.log, bot.log[-2000:]
    return idle, gauge.peak


def report(name: str, before: list[float], after: list[float]) -> None:
    cells = [f"{sum(each):.0f} MB ({' + '.join(f'{size:.0f}' for size in each)})" for each in (before, after)]
    print(f"| {name} | {' | '.join(cells)} | {sum(after) / sum(before):.2f} |", flush=True)


async def main(mixes: list[str]) -> None:
    print(machine())
    print("| mix | the release | this version | ratio |")
    with TemporaryDirectory() as folder:
        sources = release(Path(folder)), ROOT
        for source in sources:
            for package in ("bot", "cogs", "solver"):
                compileall.compile_dir(source / package, quiet=1)  # as after any first start
        for mix in mixes:
            idle, peak = zip(*[await measure(source, *MIXES[mix]) for source in sources], strict=True)
            if mix == mixes[0]:
                report("idle", *idle)
            report(mix, *peak)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or list(MIXES)))
