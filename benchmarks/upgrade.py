"""An upgrade from the release loses nothing: `uv run python -m benchmarks.upgrade`.

A database is filled by using the release, and each member's export and streaks are compared. Then the bot is
killed at several moments of a large upgrade, and started again.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import FIRST_RELEASE, ROOT, release
from benchmarks.large_server import fill
from tests.loopback.process import connected, query, started, until
from tests.loopback.server import Loopback


def use(source: Path, job: str, database: Path) -> str:
    command = [sys.executable, ROOT / "benchmarks/release_use.py", job, database]
    return subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(source)}, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def losses(new: object, old: object, path: str = "") -> Iterator[str]:
    """What was there and no longer is. There may be more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(new.get(key, "missing"), value, f"{path}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, value in enumerate(old):
            yield from losses(new[index], value, f"{path}/{index}")
    elif new != old:
        yield f"{path}: {old} became {new}"


def compare(folder: Path) -> None:
    source = release(folder, FIRST_RELEASE)
    database = folder / "used.db"
    use(source, "fill", database)
    before, after = (json.loads(use(each, "describe", database)) for each in (source, ROOT))
    assert before["imports"], "one should be in mid-run"
    lost = list(losses(after, before))
    assert not lost, lost
    results = sum(len(each["results"]) for name, each in before.items() if name != "imports")
    print(
        f"{len(before) - 1} members' exports ({results} results and games), "
        "streaks and the import are the same."
    )


async def kill_in_mid_migration(folder: Path) -> None:
    fill(original := folder / "large.db", members=1000, days=400)
    sums = "SELECT count(*), sum(score * puzzle + player) FROM results"
    for delay in (0, 0.3, 0.8):
        database = Path(shutil.copy(original, folder / f"killed-{delay}.db"))
        log = Path(f"{database}-wal")
        async with Loopback() as discord:
            async with started(discord, TILEWISE_DATABASE=str(database)) as bot:
                # Once the log grows, the migration is writing.
                await until(lambda log=log: log.exists() and log.stat().st_size > 1 << 20)
                await asyncio.sleep(delay)
                await bot.kill()
            [(version,)] = query(database, "PRAGMA user_version")
            async with connected(discord, TILEWISE_DATABASE=str(database)):
                assert "400 games" in (await discord.slash(1000, "stats"))["text"]
        assert query(database, sums) == query(original, sums)
        assert query(database, "PRAGMA integrity_check") == [("ok",)]
        print(f"Killed {delay} s into the migration, at version {version}: the next start has every result.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        compare(Path(scratch))
        asyncio.run(kill_in_mid_migration(Path(scratch)))
