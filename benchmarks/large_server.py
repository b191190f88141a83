"""The all-time table of a large server, beside the release: `uv run python -m benchmarks.large_server`.

The database is made in the release's format, so this also times its upgrade. Then come ten times the results.
"""

import asyncio
import random
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness import ROOT, machine, memory, release
from bot.rules.calendar import puzzle_at
from bot.store import migrate
from bot.store.database import Database
from tests.loopback import payloads
from tests.loopback.crowd import Crowd
from tests.loopback.process import connected, query
from tests.loopback.server import Loopback

_RELEASED_VERSION = 3
_FIRST_PLAYER = 1000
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
    database = Database(path)
    await database.open()
    await database.close()
    seconds = time.perf_counter() - start
    assert query(path, _COUNTS) + query(path, _SUMS) == before
    print(f"  the upgrade, with its backup, took {seconds:.1f} s and kept every row")


async def measure(name: str, source: Path, path: Path, requests: dict[str, dict[str, str]]) -> None:
    environment = {"TILEWISE_DATABASE": str(path), "TILEWISE_BACKUPS": "0", "PYTHONPATH": str(source)}
    async with Loopback() as discord, connected(discord, **environment) as bot:
        await asyncio.sleep(3)
        firsts = []
        nexts = []
        others = Crowd(discord)
        for run in range(3):
            bystanders = asyncio.create_task(others.arrive(["play"] * 20, 2, 100_000 + 20 * run))
            table = await _timed(firsts, discord.slash(_FIRST_PLAYER, "leaderboard", period="all"))
            await _timed(nexts, discord.press(_FIRST_PLAYER, table, "Next"))
            await bystanders
        print(
            f"  {name}: all time {median(firsts):.2f} s, next page {median(nexts):.2f} s, "
            f"peak {memory(bot.pid, 'VmHWM'):.0f} MB, "
            f"others' slowest first response {max(others.first_responses):.2f} s",
            flush=True,
        )
        for label, options in requests.items():
            seconds: list[float] = []
            await _timed(seconds, discord.slash(_FIRST_PLAYER, label.split()[0], **options))
            print(f"    /{label}: {seconds[0]:.2f} s, peak {memory(bot.pid, 'VmHWM'):.0f} MB", flush=True)


async def _timed(seconds: list[float], request):
    start = time.perf_counter()
    reply = await request
    seconds.append(time.perf_counter() - start)
    return reply


async def main() -> None:
    print(machine())
    more = {"leaderboard": {}, "stats": {}, "stats again": {}, "today": {}}
    more |= {
        f"leaderboard all time by {by}": {"when": "all time", "by": by} for by in ("points", "wins", "streak")
    }
    for members, days in ((2000, 400), (4000, 2000)):
        print(f"{members:,} members, {members * days:,} results")
        with TemporaryDirectory() as folder:
            fill(path := Path(folder, "bot.db"), members, days)
            if days == 400:
                await measure("the release", release(Path(folder)), path, {})
            await upgrade(path)
            await measure("this version", ROOT, path, more if days == 400 else {})


if __name__ == "__main__":
    asyncio.run(main())
