"""An upgrade from any release loses nothing: `uv run python -m benchmarks.upgrade`.

A database is filled by using each release, and each member's export, streaks and championships are compared.
The buttons that the release posted are pressed. Then the bot is killed in the middle of a large upgrade.
"""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from benchmarks.harness import RELEASE, ROOT, release
from benchmarks.large_server import fill
from benchmarks.release_use import END, cast
from bot.settings import Settings
from tests.loopback.process import connected, query, started, until
from tests.loopback.server import Loopback
from tests.world import Reply, answer_to, simulated_world

_ID = re.compile(r'"(tw:([a-z-]+):(\d+)[^"]*)"')
_PRESSES_OF_A_KIND = 3
_BROKEN = "Something went wrong"
_OUT_OF_DATE = "That screen is out of date"  # which only a private button may get


def use(source: Path, job: str, database: Path) -> str:
    command = [sys.executable, ROOT / "benchmarks/release_use.py", job, database]
    environment = os.environ | {"PYTHONPATH": str(source), "RECORD_REQUESTS": f"{database}.requests"}
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout


def differences(new: object, old: object, path: str = "") -> Iterator[str]:
    """What was there and no longer is. There may be more keys and more rows, in any order."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(new.get(key, "missing"), value, f"{path}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and all(isinstance(row, dict) for row in old):
        for row in old:
            to_each = [list(differences(each, row, path)) for each in new]
            yield from min(to_each, key=len, default=[f"{path}: a row is gone"])
    elif new == "missing":
        yield f"{path} is gone"
    elif new != old and not (old is None and path.endswith("championships")):
        yield f"{path}: {old} became {new}"


def compare(source: Path, database: Path) -> None:
    before = json.loads(use(source, "describe", database))
    after = json.loads(use(ROOT, "describe", Path(shutil.copy(database, f"{database}.new"))))
    assert before["imports"], "one should be in mid-run"
    results = sum(len(each["results"]) for name, each in before.items() if name != "imports")
    print(f"  {len(before) - 1} members, {results} results and games. The differences:")
    for difference, rows in Counter(differences(after, before)).items():
        print(f"  {rows:>4} × {difference}")


def compare_seasons(latest: Path, database: Path) -> None:
    """Finished seasons must be as the latest release has them, once it has opened the same file."""
    before, after = (
        json.loads(use(source, "describe-seasons", Path(shutil.copy(database, f"{database}.{name}"))))
        for name, source in (("released", latest), ("upgraded", ROOT))
    )
    assert before, "the database should have finished seasons"
    assert after == before, [season for season in before | after if before.get(season) != after.get(season)]
    print(f"  {len(before)} finished seasons have the same tables and champions")


def posted_ids(database: Path) -> list[tuple[str, int]]:
    """The last few of each kind, with their owners. Erasing comes last."""
    by_kind = defaultdict[str, dict[str, int]](dict)
    for line in Path(f"{database}.requests").read_text().splitlines():
        is_form = '"type": 9, "data"' in line
        for custom_id, kind, owner in [] if is_form else _ID.findall(line):
            by_kind[kind][custom_id] = int(owner)
    kinds = sorted(by_kind, key=lambda kind: kind == "erase")
    return [each for kind in kinds for each in list(by_kind[kind].items())[-_PRESSES_OF_A_KIND:]]


async def carry_on(database: Path) -> None:
    """The morning after the upgrade: what was owed arrives, and old buttons answer."""
    (elsewhere := database.with_suffix(".empty")).mkdir()  # no database is begun beside another's backups
    async with simulated_world(Settings(database=elsewhere / "empty.db")) as world:
        ada, ben, cleo, role, _ = cast(world)
        people = {person.id: person for person in (ada, ben, cleo)}
        await world.go_to(END)
        world.settings = Settings(database=database)
        await world.restart()
        assert set(people) <= {player for (player,) in world.sql("SELECT player FROM members")}, people
        for _ in range(3):
            await world.tick()
        guild = world.bot.get_guild(world.server.id)
        wearers = [each for each in people if (await guild.fetch_member(each)).get_role(role.id)]
        await world.wait(hours=8)
        await world.tick()
        reminders = len(ben.actor.user.dm_channel.history())
        recaps = len(world.shown("Recap of"))
        print(f"  recaps: {recaps}, wearers of the role: {len(wearers)}, reminders: {reminders}")

        ids = posted_ids(database)
        for custom_id, owner in ids:
            view = discord.ui.View(timeout=None)
            view.add_item(discord.ui.Button(label="Old", custom_id=custom_id))
            view.stop()
            message = await world.bot.get_channel(world.channel.id).send("An old screen", view=view)
            result = await people.get(owner, ada).actor.click(message, label="Old")
            if result.modal is None:
                answer = answer_to(result, Reply(world.message(message)))
                assert not answer.text.startswith(_BROKEN), (custom_id, answer)
                assert owner or _OUT_OF_DATE not in answer, custom_id
            await world.wait(seconds=5)
        kinds = {custom_id.split(":")[1] for custom_id, _ in ids}
        print(f"  {len(ids)} buttons and options of {len(kinds)} kinds were pressed, and all answered")


async def upgrade_from(commit: str, job: str, folder: Path) -> None:
    print(commit, flush=True)
    source = folder / commit
    (own := folder / f"{commit}.data").mkdir()  # for its own backups
    database = own / "tilewise.db"
    use(source, job, database)
    compare_seasons(folder / RELEASE, database)
    compare(source, database)
    await carry_on(database)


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
                assert "400 games" in (await discord.slash(1001, "stats"))["text"]
        assert query(database, sums) == query(original, sums)
        assert query(database, "PRAGMA integrity_check") == [("ok",)]
        print(f"Killed {delay} s into the migration, at version {version}: the next start has every result.")


async def main(folder: Path) -> None:
    jobs = {"567dd04": "fill", "8735591": "fill-more", RELEASE: "fill-two-servers"}
    for commit in jobs:
        (folder / commit).mkdir()
        release(folder / commit, commit)
    for commit, job in jobs.items():
        await upgrade_from(commit, job, folder)
    await kill_in_mid_migration(folder)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
