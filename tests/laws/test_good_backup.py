"""Law 14. Once a good backup has been made, no damage, full disk or wrong clock leaves none."""

import errno
import random
import sqlite3
from contextlib import closing, suppress
from datetime import timedelta
from pathlib import Path
from unittest import mock

import pytest

from bot.app.services import Services
from bot.database.connection import StorageError
from bot.members.rules import Palette, Player
from bot.settings import Settings, SetupError
from tests.laws.mishaps import DAMAGES, backup_named_in, restore
from tests.world import NOON


def players_in(path):
    """How many a file holds, or 0 unless all of it is sound. This is the test's own judge of a backup."""
    with (
        suppress(sqlite3.DatabaseError),
        closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as connection,
    ):
        if connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]:
            return connection.execute("SELECT count(*) FROM players").fetchone()[0]
    return 0


def good_backups():
    return {path.resolve(): count for path in Path("backups").glob("*.db") if (count := players_in(path))}


class Installation:
    """The services on a real file, with an operator who does what the bot says. Each day adds a player."""

    def __init__(self, dice, solver):
        self.dice, self.solver = dice, solver
        self.settings = Settings(backups=dice.choice([1, 2, 7]))
        self.now = NOON
        self.backed_up = 0  # the players in the latest backup

    async def start(self):
        self.services = Services(self.settings, lambda: self.now, self.solver)
        await self.services.database.open()

    async def stop(self):
        await self.services.close()

    async def back_up(self, now):
        await self.services.installation.back_up(now)
        async with self.services.database.read() as db:
            self.backed_up = await db.value("SELECT count(*) FROM players")

    async def next_day(self):
        self.now += timedelta(days=self.dice.choice([1, 1, 1, 8, 40]))
        await self.services.privacy.set_palette(Player(self.now.toordinal(), "", None), Palette.CONTRAST)

    async def ordinary_day(self):
        await self.next_day()
        await self.back_up(self.now)
        oldest = str((self.now - timedelta(days=self.settings.backups - 1)).date())
        for path in Path("backups").glob("*-daily-*"):
            assert path.stem[-10:] >= oldest, "a backup outlasts the privacy policy"

    async def full_disk(self):
        await self.next_day()
        with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space")), suppress(StorageError):
            await self.back_up(self.now)

    async def wrong_clock(self):
        await self.next_day()
        await self.back_up(self.now + timedelta(days=self.dice.choice([-365, 365])))
        await self.back_up(self.now)

    async def damage_while_off(self):
        await self.stop()
        self.dice.choice(DAMAGES)(self.settings.database, self.dice)
        self.now += timedelta(days=self.dice.choice([0, 8]))
        await self.expect_advice(self.start())

    async def damage_while_on(self):
        async with self.services.database.read() as db:
            await db.value("SELECT count(*) FROM players")
        with closing(sqlite3.connect(self.settings.database)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # or the log would mend the page
        self.dice.choice(DAMAGES)(self.settings.database, self.dice)
        self.now += timedelta(days=8)
        await self.expect_advice(self.services.installation.back_up(self.now))

    async def damage_with_the_newest_backup(self):
        if len(good := good_backups()) > 1:
            self.dice.choice(DAMAGES)(max(good), self.dice)
            self.backed_up = max(good_backups().values())
        await self.damage_while_off()

    async def expect_advice(self, attempt):
        before, advice = good_backups(), ""
        try:
            await attempt
        except SetupError as error:
            advice = str(error)
        await self.stop()
        assert "start afresh" in advice, "the bot goes on, or doesn't say what to do"
        assert good_backups() == before
        assert before[backup_named_in(advice)] == self.backed_up
        restore(backup_named_in(advice))
        assert players_in(self.settings.database) == self.backed_up
        await self.start()


_STEPS = ["ordinary_day"] * 3 + ["full_disk", "wrong_clock"]
_STEPS += ["damage_while_off", "damage_while_on", "damage_with_the_newest_backup"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
async def test_law_14_a_good_backup_exists(seed, solver_pool):
    dice = random.Random(seed)
    installation = Installation(dice, solver_pool)
    await installation.start()
    try:
        for step in ["ordinary_day", *dice.sample(_STEPS * 2, len(_STEPS) * 2)]:
            print(step)
            await getattr(installation, step)()
            assert max(good_backups().values(), default=0) == installation.backed_up > 0
    finally:
        await installation.stop()
