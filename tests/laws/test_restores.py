"""Law 12. An erasure outlasts a restore, and so do tracking off, the daily's word and what was posted."""

import random
import shutil
from collections import Counter
from datetime import UTC, date, timedelta
from pathlib import Path

import pytest

from bot.client import Tilewise
from bot.database import copies as backups
from bot.dates.puzzles import puzzle_at
from bot.results.store import brought
from tests.cli import tilewise
from tests.laws.checks.privacy import KEPT
from tests.laws.mishaps import DAMAGES, restore, zero_a_page
from tests.loopback.process import query
from tests.standings.test_seasons import reminders
from tests.world import TODAY, share


@pytest.fixture(autouse=True)
def _unpaced(monkeypatch):
    """simcord's clock stands still, so the pauses between posts would add up to minutes."""
    monkeypatch.setattr("bot.ui.pacing.Pace._delay", lambda _: 0)
    monkeypatch.setattr("bot.ui.errands._GATHERING", 0)


async def erase(person):
    await person.press(await person.slash("me erase"), "Erase everything")


async def start(world):
    world.bot = Tilewise(world.settings, world.solver)
    await world.env.restart_bot(world.bot)
    for _ in range(3):
        await world.wait(seconds=10)
        await world.tick()


def tables_holding(world, text):
    tables = [name for (name,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name for name in tables if text in repr(world.sql(f"SELECT * FROM {name}"))}


class Days:
    """A server with every scheduled post switched on, whose members paste, play, erase and opt out."""

    def __init__(self, world, dice):
        self.world, self.dice = world, dice
        self.active = [world.join(f"Member{letter}") for letter in "ABCDEFG"]
        self.idler = world.join("Idler")
        self.erased, self.untracked = [], []

    async def set_up(self):
        admin = self.world.admin()
        await admin.slash("setup recap")
        await admin.slash("setup champions", week=True)
        await admin.slash("setup daily")
        await self.idler.slash("me remind", hour=12)

    async def live_one(self):
        for person in self.active:
            await person.say(share(puzzle_at(self.world.env.now(), UTC), self.dice.randint(2, 6)))
        await self.world.wait(days=1)
        await self.world.tick()  # which makes the day's backup
        await self.dice.choice(self.active).play("fuzzy")
        for leaving in self.dice.sample([self.erased, self.untracked], self.dice.randint(1, 2)):
            person = self.active.pop(self.dice.randrange(len(self.active)))
            leaving.append(person)
            if leaving is self.erased:
                await erase(person)
            else:
                await person.slash("me tracking", enabled=False)
        await self.world.wait(seconds=10)
        await self.world.tick()

    def lasting(self):
        posts = Counter(each.id for each in self.world.channel.history() if not each.flags.ephemeral)
        words = self.world.sql("SELECT * FROM dailies")
        return posts, words, len(reminders(self.world, self.idler))

    def check(self):
        for person in self.erased:
            assert tables_holding(self.world, str(person.id)) <= KEPT
            assert not tables_holding(self.world, person.actor.user.name)
        for person in self.untracked:
            assert self.world.sql("SELECT tracked FROM players WHERE player = ?", person.id) == [(0,)]
        for person in self.erased + self.untracked:
            assert not self.world.posts(person.actor.user.name)
        assert all(self.world.results(person) for person in self.active)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
async def test_law_12_an_erasure_outlasts_a_restore(world, seed):
    dice = random.Random(seed)
    days = Days(world, dice)
    await days.set_up()
    for _ in range(3):
        await days.live_one()
    before = days.lasting()
    assert world.posts("Recap")
    assert reminders(world, days.idler)
    for backup in dice.sample(sorted(Path("backups").glob("*.db")), 2):
        await world.bot.services.close()
        if damage := dice.choice([*DAMAGES, None]):
            damage(world.settings.database, dice)
        restore(backup)
        await start(world)
        days.check()
        assert days.lasting() == before


@pytest.fixture
async def erased_since_the_backup(world, ada):
    await ada.say(share())
    await world.tick()
    await erase(ada)
    await world.bot.services.close()
    [backup] = Path("backups").glob("*.db")
    assert query(backup, "SELECT player FROM results") == [(ada.id,)]
    return backup


async def test_the_logbook_moves_with_the_backups(world, ada, erased_since_the_backup):
    shutil.move("backups", "elsewhere")
    world.settings.database.unlink()
    restore(Path("elsewhere", erased_since_the_backup.name))
    await start(world)
    assert not world.results(ada)


async def test_a_backup_that_is_copied_into_place_catches_up_too(world, ada, erased_since_the_backup):
    shutil.copy(erased_since_the_backup, world.settings.database)
    await start(world)
    assert not world.results(ada)


@pytest.mark.parametrize("content", [b"", b"junk " * 999])
async def test_the_replaced_file_stands_in_for_a_lost_logbook(world, ada, erased_since_the_backup, content):
    Path("backups/tilewise.logbook").write_bytes(content)
    assert "is back" not in restore(erased_since_the_backup)
    await start(world)
    assert not world.results(ada)


async def test_a_restore_says_when_it_has_neither(world, erased_since_the_backup):
    Path("backups/tilewise.logbook").unlink()
    world.settings.database.unlink()
    assert "data erased since the backup is back" in restore(erased_since_the_backup)


async def test_a_logbook_that_cant_be_written_stops_no_erasure_and_catches_up(world, ada, ben):
    await ada.say(share())
    await world.tick()
    shutil.move("backups", "away")
    Path("backups").touch()
    await erase(ada)
    assert not world.results(ada)
    Path("backups").unlink()
    shutil.move("away", "backups")
    await ben.say(share())
    await world.bot.services.close()
    world.settings.database.unlink()
    restore(*Path("backups").glob("*.db"))
    await start(world)
    assert not world.results(ada)


async def test_tracking_that_was_switched_on_again_stays_on(world, ada):
    await world.tick()
    for enabled in (False, True):
        await ada.slash("me tracking", enabled=enabled)
    await world.bot.services.close()
    restore(*Path("backups").glob("*.db"))
    await start(world)
    await ada.say(share())
    assert world.results(ada)


@pytest.mark.parametrize("brings_again", [False, True])
async def test_results_that_she_stopped_bringing_stay_away(world, ada, brings_again):
    await ada.say(share())
    database, member = world.bot.services.database, (world.server.id, ada.id)
    async with database.write() as db:
        await brought.start(db, *member, since=TODAY, now=world.env.now())
    await world.tick()
    async with database.write() as db:
        await brought.stop(db, *member, today=TODAY)
    if brings_again:
        async with database.write() as db:
            await brought.start(db, *member, since=TODAY, now=world.env.now())
    await world.bot.services.close()
    world.settings.database.unlink()
    restore(*Path("backups").glob("*.db"))
    await start(world)
    assert world.sql("SELECT since FROM bringers") == [(TODAY if brings_again else None,)]


async def test_the_replaced_file_expires_as_a_backup_does(world, erased_since_the_backup):
    restore(erased_since_the_backup)
    [replaced] = Path().glob("*.replaced-*")
    day = date.fromisoformat(replaced.name.partition("replaced-")[2][:10])
    backups.rotate(world.settings.database, day + timedelta(days=6), kept=7)
    assert replaced.exists()
    backups.rotate(world.settings.database, day + timedelta(days=7), kept=7)
    assert not replaced.exists()


async def test_a_damaged_file_is_neither_backed_up_nor_restored(world, erased_since_the_backup):
    zero_a_page(world.settings.database, random.Random(0))
    outcome = tilewise("backup", "copy.db")
    assert (outcome.code, Path("copy.db").exists()) == (78, False)
    assert "is damaged" in tilewise("restore", shutil.copy(world.settings.database, "bad.db")).err


@pytest.mark.parametrize("way", ["restored", "restored without a logbook", "copied"])
async def test_no_id_of_a_lost_game_race_or_challenge_is_given_again(world, ada, way):
    await world.tick()
    [backup] = Path("backups").glob("*.db")
    given = set()
    for _ in range(3):
        await ada.slash("play", mode="practice")
        await ada.slash("play", mode="race")
        await ada.challenge("crane")
        for table in ("games", "races", "challenges"):
            ids = {(table, *row) for row in world.sql(f"SELECT id FROM {table}")}
            assert ids
            assert not ids & given
            given |= ids
        await world.bot.services.close()
        world.settings.database.unlink()
        if way == "restored without a logbook":
            Path("backups/tilewise.logbook").unlink()
        if way == "copied":
            shutil.copy(backup, world.settings.database)
        else:
            restore(backup)
        await start(world)


@pytest.mark.parametrize("asks_again", [False, True])
async def test_a_stopped_reminder_stays_stopped(world, ada, asks_again):
    await ada.slash("me remind", hour=12)
    await world.tick()
    [backup] = Path("backups").glob("*.db")
    assert query(backup, "SELECT player FROM reminders") == [(ada.id,)]
    await world.bot.services.reminders.stop(ada.id)
    if asks_again:
        await ada.slash("me remind", hour=12)
    for _ in range(2):
        await world.bot.services.close()
        world.settings.database.unlink()
        restore(backup)
        await start(world)
        assert bool(world.sql("SELECT * FROM reminders")) == asks_again


async def test_stopped_dms_after_a_paste_stay_stopped(world, ada):
    await ada.slash("me reviews")
    await world.tick()
    [backup] = Path("backups").glob("*.db")
    assert query(backup, "SELECT enabled FROM reading_dms") == [(1,)]
    await ada.slash("me reviews", enabled=False)
    await world.bot.services.close()
    world.settings.database.unlink()
    restore(backup)
    await start(world)
    assert world.sql("SELECT enabled FROM reading_dms") == [(0,)]
