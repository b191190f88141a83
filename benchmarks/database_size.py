"""`/stats` and a month's table at two database sizes: `uv run python -m benchmarks.database_size`.

Each server has 50 members with 500 results each, so only the number of other servers differs.
"""

import asyncio
import random
import sqlite3
import statistics
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import machine
from bot.rules.calendar import puzzle_at
from bot.store.database import Database
from tests.loopback import payloads
from tests.loopback.process import connected
from tests.loopback.server import Loopback

_MEMBERS, _DAYS = 50, 500


async def fill(path: Path, results: int) -> None:
    database = Database(path)
    await database.open()
    await database.close()
    dice, today, players = random.Random(0), puzzle_at(datetime.now(UTC), UTC), range(results // _DAYS)
    # Day by day, as real results arrive, and with each server's members spread among the others.
    servers = len(players) // _MEMBERS
    rows = ((player, today - day, dice.randint(2, 6)) for day in reversed(range(_DAYS)) for player in players)
    with closing(sqlite3.connect(path)) as connection, connection:
        members = ((payloads.SERVER + player % servers, player, f"player{player}") for player in players)
        connection.executemany("INSERT INTO members VALUES (?, ?, ?)", members)
        connection.executemany(
            "INSERT INTO results VALUES (?, ?, ?, 0, 'bybbb bygyb ggggg', 0, 1, 2, 3)", rows
        )


async def measure(results: int) -> list[float]:
    medians = []
    with TemporaryDirectory() as folder:
        await fill(Path(folder, "bot.db"), results)
        members = range(0, results // _DAYS, results // _DAYS // _MEMBERS)
        async with (
            Loopback() as discord,
            connected(discord, TILEWISE_DATABASE=f"{folder}/bot.db", TILEWISE_BACKUPS="0"),
        ):
            for name, options, expected in [
                ("stats", {}, "500 games"),
                ("leaderboard", {"period": "month"}, "of 5"),
            ]:
                seconds = []
                for player in members:
                    started = time.perf_counter()
                    assert expected in (await discord.slash(player, name, **options))["text"]
                    seconds.append(time.perf_counter() - started)
                medians.append(statistics.median(seconds))
    return medians


async def main() -> None:
    print(machine())
    for name, small, large in zip(
        ["/stats", "/leaderboard"], await measure(100_000), await measure(1_000_000), strict=True
    ):
        print(f"{name}: {small * 1000:.1f} ms, then {large * 1000:.1f} ms: x{large / small:.2f}")


if __name__ == "__main__":
    asyncio.run(main())
