"""Many servers' recaps at one hour: `uv run python -m benchmarks.many_servers [SERVERS [DAYS]] [--alone]`.

Each server has five members with 30 days of results, and one server hangs. The latest release has the same
morning, and this version also one with a quarter of the servers. A tenth of them then show what decoding and
the bot's game cost. `--alone` measures only this version's morning. CPU is that of all the bot's processes.
"""

import asyncio
import gc
import random
import sqlite3
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

import solver
from benchmarks.harness import RELEASE, ROOT, machine, memory, release
from bot.dates.puzzles import end_of_life, puzzle_at
from bot.wordle.judge import MAX_GUESSES, is_solved, turns_of
from solver import Position, Turn
from tests.loopback import mornings, payloads
from tests.loopback.limits import MOST_A_SECOND, Limits, busiest_second
from tests.loopback.process import BotProcess, connected, query, until
from tests.loopback.server import Loopback
from tests.world import share

_LONGEST = 3600  # seconds
_BETWEEN_VISITS = 3
_BETWEEN_LOOKS = 0.05
_TICK = 30  # as by default
_YESTERDAY = puzzle_at(mornings.RECAP_TIME, UTC) - 1
_OPENERS = ("crane", "adieu", "slate", "audio", "stare")
# This runs in a version's own source, so that the database has that version's format.
_FILL = """
import asyncio, pathlib, sys
from tests.loopback import mornings, server
_, path, servers, days = sys.argv
asyncio.run(mornings.prepare(server.Loopback(), pathlib.Path(path), int(servers), days=int(days)))
"""


@dataclass(frozen=True)
class Running:
    discord: Loopback
    bot: BotProcess
    database: Path

    def cpu_seconds(self) -> float:
        """Of the bot and its workers, whether they have ended or not."""
        total = 0.0
        for process in (psutil.Process(self.bot.pid), *self.bot.children):
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                total += times.user + times.system + times.children_user + times.children_system
        return total

    def count(self, rows: str) -> int:
        [[count]] = query(self.database, f"SELECT count(*) FROM {rows}")
        return count

    async def settle(self) -> None:
        """Wait until the bot has all but stopped working."""
        for _ in range(_LONGEST // 5):
            before = self.cpu_seconds()
            await asyncio.sleep(5)
            if self.cpu_seconds() - before < 0.1:
                return
        raise AssertionError("The bot never came to rest.")

    async def approach(self, moment: datetime) -> None:
        """Put the clock forward, and wait until a second before a moment, so that a tick sees the time."""
        discord = self.discord
        discord.clock.go_to(moment - timedelta(seconds=_TICK + 2))
        # The bot believes a new time at once if a message agrees with it.
        await discord.dispatch("MESSAGE_CREATE", payloads.message(1, "hello", moment=discord.clock.now()))
        await asyncio.sleep(_TICK + 1)


@asynccontextmanager
async def running(
    source: Path, servers: int, days: int, amend: Callable[[sqlite3.Connection], None] | None = None
) -> AsyncIterator[Running]:
    """A version of the bot, at rest shortly before the recaps."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "tilewise.db")
        fill = [sys.executable, "-c", _FILL, str(path), str(servers), str(days)]
        await asyncio.to_thread(subprocess.run, fill, cwd=source, check=True)
        with closing(sqlite3.connect(path)) as db, db:
            if source == ROOT:  # as in a bot that has been running, no old days are left to learn
                db.execute("INSERT INTO learned SELECT server, ?, 0 FROM servers", [_YESTERDAY - 1])
            if amend:
                amend(db)
        async with Loopback() as discord:
            discord.limits = Limits()
            mornings.prepare_discord(discord, servers)
            environment = {
                "PYTHONPATH": str(source),
                "TILEWISE_DATABASE": str(path),
                "TILEWISE_BACKUPS": "0",
                **discord.clock.shared_in(Path(folder)),
            }
            async with connected(discord, **environment) as bot:
                await (started := Running(discord, bot, path)).settle()
                yield started
                assert "Traceback" not in bot.log, bot.log[-2000:]


async def visit(discord: Loopback, server: int, waits: dict[str, list[float]]) -> None:
    """A member asks for the table, and pastes a result."""
    player = server * 5
    command = payloads.command("leaderboard", {})
    interaction = payloads.interaction(2, command, player, server, moment=discord.clock.now())
    first = discord.expect(f"first {interaction['token']}")
    asked = time.perf_counter()
    table = await discord.interact(interaction)
    waits["/leaderboard, first response"].append(first.result().at - asked)
    waits["/leaderboard, full answer"].append(time.perf_counter() - asked)
    assert f"player{player}" in table["text"], table["text"]
    pasted = time.perf_counter()
    assert await discord.paste(player, share(_YESTERDAY + 1), server) == "✅"
    waits["a paste's reaction"].append(time.perf_counter() - pasted)


async def visit_until_served(discord: Loopback, servers: list[int]) -> dict[str, list[float]]:
    waits: dict[str, list[float]] = defaultdict(list)
    deadline = time.perf_counter() + _LONGEST
    for server in reversed(servers):
        await asyncio.sleep(0.5)
        await visit(discord, server, waits)
        await asyncio.sleep(_BETWEEN_VISITS)
        if len(discord.messages.posted) >= len(servers) or time.perf_counter() > deadline:
            break
    return waits


async def note_pauses(pauses: list[float]) -> None:
    """Requests that arrive while this process is held up all seem to come at once."""
    while True:
        due = time.perf_counter() + _BETWEEN_LOOKS
        await asyncio.sleep(_BETWEEN_LOOKS)
        pauses.append(time.perf_counter() - due)


async def morning(name: str, source: Path, servers: int, days: int) -> float:
    """Report on a morning's recaps, and return the CPU that they took."""
    async with running(source, servers, days) as run:
        discord = run.discord
        hanging, *others = discord.servers
        discord.fail("POST", f"/channels/{payloads.channel_of(hanging)}/", 503, times=100, hangs=_LONGEST)
        discord.forget_requests()
        await run.approach(mornings.RECAP_TIME)
        cpu_before = run.cpu_seconds()
        memory_before = memory(run.bot.pid)
        started = time.perf_counter()
        pauses: list[float] = []
        watching = asyncio.create_task(note_pauses(pauses))
        waits = await visit_until_served(discord, others)
        watching.cancel()
        cpu = run.cpu_seconds() - cpu_before
        peak = memory(run.bot.pid, "VmHWM")
        posts = [each.at - started for each in discord.sent("POST", "/messages$") if each.status == 200]
        busiest = busiest_second(discord.requests)
        limited = sum(each.status == 429 for each in discord.requests)
    print(f"{name}, {servers:,} servers: {cpu:.1f} s of CPU, or {1000 * cpu / servers:.1f} ms for each")
    print(f"  the first start had taken {cpu_before:.1f} s of CPU")
    print(f"  {len(posts):,} recaps: the first after {min(posts):.1f} s, the last after {max(posts):.1f} s")
    print(f"  {busiest} requests in the busiest second, and {limited} answered with 429")
    print(f"  the stand-in for Discord paused for {max(pauses):.2f} s at most")
    print(f"  the main process held {memory_before:.0f} MB before, and {peak:.0f} MB at most")
    for wait, seconds in waits.items():
        print(f"  {wait}: median {median(seconds):.2f} s, longest {max(seconds):.2f} s, of {len(seconds)}")
    assert Counter(len(mornings.recaps_in(discord, server)) for server in others) == {1: len(others)}
    assert busiest <= MOST_A_SECOND
    return cpu


def play(opener: str, answer: str, dice: random.Random) -> tuple[Turn, ...]:
    """The game of someone who always guesses one of the likeliest words that fit."""
    turns = turns_of([opener], answer)
    while not is_solved(turns) and len(turns) < MAX_GUESSES:
        turns += turns_of([dice.choice(solver.candidates(Position(turns))[:5]).word], answer)
    return turns


def play_yesterday(db: sqlite3.Connection, with_words: bool) -> None:
    """Make yesterday's results real games, with another word in each server so that none is cached."""
    dice = random.Random(0)
    for [server] in db.execute("SELECT server FROM servers").fetchall():
        answer = dice.choice(solver.answers()[:2000])
        for player, opener in enumerate(_OPENERS, server * len(_OPENERS)):
            turns = play(opener, answer, dice)
            game = {
                "player": player,
                "puzzle": _YESTERDAY,
                "score": len(turns) if is_solved(turns) else None,
                "grid": " ".join(turn.feedback for turn in turns),
                "guesses": " ".join(turn.guess for turn in turns),
                "answer": answer,
            }
            of_game = "WHERE player = :player AND title = 'wordle' AND puzzle = :puzzle"
            of_server = f"{of_game} AND server = {server}"
            db.execute(f"UPDATE results SET score = :score, grid = :grid {of_game}", game)
            db.execute(f"UPDATE server_results SET score = :score, grid = :grid {of_server}", game)
            if with_words:
                db.execute(f"UPDATE server_results SET has_words = 1 {of_server}", game)
                db.execute(
                    """INSERT INTO words (player, puzzle, guesses, grid, answer, reviewed)
                       VALUES (:player, :puzzle, :guesses, :grid, :answer, 1)""",
                    game,
                )


async def cpu_from(run: Running, moment: datetime, is_done: Callable[[], bool]) -> float:
    """Return the CPU of the work that falls due at a moment, with all that follows from it."""
    await run.approach(moment)
    before = run.cpu_seconds()
    await until(is_done, _LONGEST)
    await run.settle()
    return run.cpu_seconds() - before


async def decoding_and_game(servers: int, days: int) -> None:
    """The day is decoded when it is over everywhere. The bot plays for a recap once it knows the word."""
    async with running(ROOT, servers, days, partial(play_yesterday, with_words=False)) as run:
        plain = await cpu_from(run, mornings.RECAP_TIME, lambda: len(run.discord.messages.posted) >= servers)
        decoding = await cpu_from(run, end_of_life(_YESTERDAY), lambda: run.count("decoded_days") == servers)
        sure = run.count("bot_games")
    async with running(ROOT, servers, days, partial(play_yesterday, with_words=True)) as run:
        playing = await cpu_from(run, mornings.RECAP_TIME, lambda: run.count("bot_games") == servers)
        edits = len(run.discord.sent("PATCH", "/messages/"))
    print(f"For each of {servers:,} servers:")
    print(f"  decoding a day: {1000 * decoding / servers:.0f} ms of CPU; {sure} were sure, and so played too")
    print(f"  the bot's game: {1000 * (playing - plain) / servers:.0f} ms of CPU, with {edits} edits in all")


async def main(servers: int = 2000, days: int = 30, is_alone: bool = False) -> None:
    print(machine())
    if is_alone:
        await morning("This version", ROOT, servers, days)
        return
    with TemporaryDirectory() as folder:
        cpu, before = await asyncio.gather(  # together, so that they meet the same machine
            morning("This version", ROOT, servers, days),
            morning(RELEASE, release(Path(folder)), servers, days),
        )
    print(f"This version took {cpu / before:.2f} of the CPU of {RELEASE}.")
    await morning("This version", ROOT, servers // 4, days)
    await decoding_and_game(servers // 10, days)


if __name__ == "__main__":
    gc.disable()  # a pause of the stand-in would bunch up the requests that it times
    counts = [int(each) for each in sys.argv[1:] if each != "--alone"]
    asyncio.run(main(*counts, is_alone="--alone" in sys.argv))
