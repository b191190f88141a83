"""The tables of a large server, beside the release: `uv run python -m benchmarks.large_server`.

The database is made in the first release's format, so this also times its upgrade.
`--huge` adds a server with ten times the results.
"""

import asyncio
import random
import shutil
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness import ROOT, machine, memory, release
from bot.app.database import database_at
from bot.database import migrate
from bot.dates.puzzles import puzzle_at
from tests.loopback import payloads
from tests.loopback.crowd import Crowd
from tests.loopback.process import connected, query
from tests.loopback.server import Loopback

_RELEASED_VERSION = 3
_FIRST_PLAYER = 1000
_RUNS = 5
_FIRST_STATS = "the first /stats"
_REQUESTS = {
    _FIRST_STATS: ("stats", {}),
    "this month": ("leaderboard", {}),
    "all time by rating": ("leaderboard", {"when": "all"}),
    **{
        f"all time by {by}": ("leaderboard", {"when": "all time", "by": by})
        for by in ("points", "mean", "wins", "streak", "skill")
    },
    "last year": ("leaderboard", {"when": "last year"}),
    "today's table": ("leaderboard", {"when": "today"}),
    "/today": ("today", {}),
}
_COUNTS = "SELECT " + ", ".join(
    f"(SELECT count(*) FROM {table})" for table in ("reports", "strikes", "removals", "claims")
)
_SUMS = "SELECT count(*), sum(score * puzzle % 1009 + player) FROM results"


def fill(path: Path, members: int, days: int) -> None:
    dice = random.Random(0)
    today = puzzle_at(datetime.now(UTC), UTC)
    server = payloads.SERVER
    players = range(_FIRST_PLAYER, _FIRST_PLAYER + members)
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(
            "\n".join(sql for number, sql in migrate.scripts().items() if number <= _RELEASED_VERSION)
        )
        db.execute(f"PRAGMA user_version = {_RELEASED_VERSION}")
        db.executemany(
            "INSERT INTO members VALUES (?, ?, ?)",
            ((server, player, f"player{player}") for player in players),
        )
        db.executemany(
            "INSERT INTO results VALUES (?, ?, ?, 0, 'bybbb bygyb ggggg', 0, 1, 2, ?)",
            (
                (player, today - day, dice.randint(2, 6), player * 10_000 + day)
                for player in players
                for day in reversed(range(days))
            ),
        )
        db.execute(
            "INSERT INTO reports SELECT player, puzzle, message, server, channel, 0, 0, score, "
            "hard, grid, late FROM results"
        )
        db.executemany(
            "INSERT INTO strikes VALUES (?, 'wordle', ?, ?)",
            ((server, player, today - 3) for player in players[::10]),
        )
        db.executemany(
            "INSERT INTO removals VALUES (?, ?, 1)", ((player, today - days) for player in players[::10])
        )
        db.executemany(
            "INSERT INTO claims VALUES (?, ?, ?)",
            ((server, f"name{player}", player) for player in players[::10]),
        )


async def upgrade(path: Path) -> None:
    before = query(path, _COUNTS) + query(path, _SUMS)
    start = time.perf_counter()
    database = database_at(path)
    await database.open()
    await database.close()
    seconds = time.perf_counter() - start
    assert query(path, _COUNTS) + query(path, _SUMS) == before
    print(f"  the upgrade, with its backup, took {seconds:.1f} s and kept every row")


@asynccontextmanager
async def running(source: Path, path: Path):
    environment = {"TILEWISE_DATABASE": str(path), "TILEWISE_BACKUPS": "0", "PYTHONPATH": str(source)}
    async with Loopback() as discord, connected(discord, **environment) as bot:
        await asyncio.sleep(3)
        yield discord, bot


async def measure(versions: dict[str, tuple], requests: dict[str, tuple[str, dict[str, str]]]) -> None:
    """The versions take turns at each request, so that they meet the same machine."""
    for label, (command, options) in requests.items():
        seconds: dict[str, list[float]] = {name: [] for name in versions}
        for _ in range(1 if label == _FIRST_STATS else _RUNS):
            for name, (discord, _) in versions.items():
                await _timed(seconds[name], discord.slash(_FIRST_PLAYER, command, **options))
        medians = [median(each) for each in seconds.values()]
        figures = ", ".join(f"{name} {each:.3f} s" for name, each in zip(versions, medians, strict=True))
        ratio = f": {medians[-1] / medians[0]:.2f} of its time" if len(versions) > 1 else ""
        print(f"  {label}: {figures}{ratio}", flush=True)
    for name, (discord, bot) in versions.items():
        others = Crowd(discord)
        bystanders = asyncio.create_task(others.arrive(["play"] * 20, 2, 100_000))
        table = await discord.slash(_FIRST_PLAYER, "leaderboard", when="all")
        await _timed(turning := [], discord.press(_FIRST_PLAYER, table, "Next"))
        await bystanders
        print(
            f"  {name}: next page {turning[0]:.2f} s, peak {memory(bot.pid, 'VmHWM'):.0f} MB, "
            f"others' slowest first response {max(others.first_responses):.2f} s",
            flush=True,
        )


async def _timed(seconds: list[float], request):
    start = time.perf_counter()
    reply = await request
    seconds.append(time.perf_counter() - start)
    return reply


async def main() -> None:
    print(machine())
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        print("2,000 members, 800,000 results")
        fill(folder / "old.db", members=2000, days=400)
        shutil.copy(folder / "old.db", folder / "new.db")
        await upgrade(folder / "new.db")
        async with (
            running(release(folder), folder / "old.db") as old,
            running(ROOT, folder / "new.db") as new,
        ):
            await measure({"the release": old, "this version": new}, _REQUESTS)
        if "--huge" in sys.argv:
            print("4,000 members, 8,000,000 results")
            fill(folder / "huge.db", members=4000, days=2000)
            await upgrade(folder / "huge.db")
            async with running(ROOT, folder / "huge.db") as new:
                await measure({"this version": new}, dict(list(_REQUESTS.items())[:3]))


if __name__ == "__main__":
    asyncio.run(main())
