"""Law 14 for the real process: a damaged file stops it, and a clock that jumps for a tick does nothing."""

import asyncio
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.laws.mishaps import backup_named_in, delete, restore, zero_a_page
from tests.loopback import payloads
from tests.loopback.payloads import SERVER
from tests.loopback.process import connected, query, started, until
from tests.process.test_faults import QUICK, stored, todays_share

pytestmark = pytest.mark.slow


def backups():
    return sorted(Path("backups").resolve().glob("*.db"))


def zero_the_root_of(table):
    with closing(sqlite3.connect("tilewise.db", isolation_level=None)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
        connection.execute("INSERT INTO meta VALUES ('so that', 'the bot drops its cache')")
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with Path("tilewise.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


async def test_run_and_doctor_give_the_same_way_out(discord):
    async with connected(discord, **QUICK) as bot:
        await until(backups)
        await bot.stop()
    for damage in (zero_a_page, delete):
        damage(Path("tilewise.db").resolve(), random.Random(0))
        async with started(discord) as bot:
            assert await bot.exit_code() == 78
            advice = bot.log.splitlines()[-1]
        async with started(discord, command=("doctor",)) as doctor:
            assert await doctor.exit_code() == 78
            assert f"FIX  {advice}" in doctor.log
        assert [backup_named_in(advice)] == backups()
        restore(backup_named_in(advice))


async def test_damage_that_a_query_meets_stops_the_bot_at_once(discord):
    async with connected(discord, **QUICK) as bot:
        await until(backups)
        zero_the_root_of("reports")
        await discord.dispatch("MESSAGE_CREATE", payloads.message(7, todays_share(), SERVER))
        assert await bot.exit_code() == 78
        assert [backup_named_in(bot.log)] == backups()
        assert "Traceback" not in bot.log


async def test_a_clock_a_year_ahead_for_a_moment_changes_nothing(discord, tmp_path):
    async with connected(discord, **QUICK, **discord.clock.shared_in(tmp_path)) as bot:
        await discord.slash(7, "play")
        await discord.slash(7, "guess", word="fuzzy")
        await until(backups)
        before = backups()
        discord.clock.advance(days=365)
        await until(lambda: "The clock jumped" in bot.log)
        await asyncio.sleep(0.2)
        discord.clock.advance(days=-365)
        await discord.paste(7, todays_share())
        assert backups() == before
        assert query("tilewise.db", "SELECT ended FROM games") == [(None,)]
        assert stored(7)
