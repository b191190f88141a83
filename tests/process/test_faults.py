import asyncio
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import psutil
import pytest

from bot.dates.puzzles import puzzle_at
from tests.cli import tilewise
from tests.loopback import payloads
from tests.loopback.crashes import Crashes
from tests.loopback.crowd import MORNING, Crowd
from tests.loopback.journeys import Admin, group_chat
from tests.loopback.process import connected, is_gone, query, started, until
from tests.world import share

pytestmark = pytest.mark.slow

QUICK = {"TILEWISE_TICK_SECONDS": "0.2", "TILEWISE_SOLVER_PROCESSES": "1"}


def todays_share():
    return share(puzzle_at(datetime.now(UTC), UTC))


def stored(player):
    return query("tilewise.db", "SELECT score FROM results WHERE player = ?", player) == [(3,)]


async def test_kill_9_loses_nothing_that_was_acknowledged(tmp_path):
    crashes = Crashes(tmp_path / "tilewise.db", seed=2)
    for aim in (None, "undo", "import"):
        await crashes.run_once(aim)
    assert crashes.results


async def test_kill_9_of_every_process_leaves_no_tables(discord, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    async with connected(discord, TMPDIR=str(temporary)) as bot:
        await discord.paste(7, todays_share())
        await discord.press(8, await discord.slash(8, "hint", guesses="crane bybbg"), "Use today's grids")
        children = bot.children
        assert any(each.path.startswith(str(temporary)) for child in children for each in child.memory_maps())
        for child in children:
            child.kill()
        await bot.kill()
    assert not list(temporary.iterdir())


async def test_kill_9_leaves_no_copy_of_a_chat_that_was_being_read(discord, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    async with connected(discord, TMPDIR=str(temporary)) as bot:
        reading = asyncio.create_task(Admin(discord, 7).preview(group_chat(days=1500)[0]))
        await until(lambda: any(temporary.rglob("file")))
        await asyncio.sleep(0.2)  # for its worker to be started
        await bot.kill()
        reading.cancel()
    await until(lambda: not any(temporary.rglob("file")))


async def test_a_crowd_is_served_on_two_shards(discord):
    discord.shards, discord.servers = 2, [payloads.SERVER, 3 << 22]
    async with connected(discord) as bot:
        assert [await discord.paste(7, todays_share(), server) for server in discord.servers] == ["✅", "✅"]
        crowd = await Crowd(discord).arrive(list(MORNING) * 6, seconds=0.5)
        children = bot.children
        assert await bot.stop() == 0
        assert "WARNING" not in bot.log
        assert "leaked" not in bot.log
    assert sorted(identify["shard"] for identify in discord.identified) == [[0, 2], [1, 2]]
    assert (sum(map(len, crowd.answers.values())), crowd.busy, crowd.failed) == (48, 0, [])
    await until(lambda: all(map(is_gone, children)))


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit stands in for a full disk")
async def test_a_full_disk_and_a_locked_database_give_honest_errors_and_pass(discord):
    async def fail_then_recover(player, mend):
        assert await discord.paste(player, todays_share()) == "⏳"
        assert "wasn't saved" in (await discord.slash(7, "guess", word="soare"))["text"]
        assert not stored(player)
        tick = discord.expect(f"react {discord.history[str(payloads.CHANNEL)][-1]['id']}")
        mend()
        assert "✅" in (await asyncio.wait_for(tick, 30)).path
        assert stored(player)

    async with connected(discord, **QUICK) as bot:
        await discord.slash(7, "play")
        process = psutil.Process(bot.pid)
        process.rlimit(psutil.RLIMIT_FSIZE, (8192, -1))
        await fail_then_recover(8, lambda: process.rlimit(psutil.RLIMIT_FSIZE, (-1, -1)))
        with closing(sqlite3.connect("tilewise.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            await fail_then_recover(9, other.rollback)
        assert "5 guesses left" in (await discord.slash(7, "guess", word="soare"))["text"]


async def test_discords_errors_lose_nothing(discord):
    discord.fail("PUT", "/commands$", 503)
    async with connected(discord, **QUICK) as bot:
        for player, status in enumerate([429, 503, 403, 404], 10):
            discord.fail("PUT", "/reactions/", status)
            message = discord.remember(payloads.message(player, todays_share()))
            tick = discord.expect(f"react {message['id']}")
            await discord.dispatch("MESSAGE_CREATE", message)
            await until(lambda: stored(player) and not discord.faults)  # noqa: B023
            if status in (429, 503):
                await asyncio.wait_for(tick, 30)

        await discord.slash(7, "play")
        for status, word, told in [
            (429, "soare", "5 guesses left"),
            (502, "clint", "4 guesses left"),
            (403, "roate", "Untried:"),
            (404, "salet", "is saved"),
        ]:
            discord.fail("PATCH", "/webhooks/", status)
            assert told in (await discord.slash(7, "guess", word=word))["text"]
        assert "2 guesses left" in (await discord.slash(7, "play"))["text"]

        no_files = {"app_permissions": str(payloads.PERMISSIONS - (1 << 15))}
        board = await discord.slash(7, "play", no_files)
        assert "`SOARE`" in board["text"]
        assert "Untried:" in board["text"]
        assert not board["attachments"]
        assert "Traceback" not in bot.log


async def test_replayed_events_and_a_dropped_gateway(discord):
    async with connected(discord, **QUICK):
        await discord.slash(7, "play")
        guess = payloads.interaction(2, payloads.command("guess", {"word": "soare"}), 7)
        await discord.interact(guess)
        await discord.dispatch("INTERACTION_CREATE", guess)
        await discord.paste(7, todays_share())
        await discord.dispatch("MESSAGE_CREATE", discord.history[str(payloads.CHANNEL)][-1])

        missed = discord.remember(payloads.message(8, todays_share()))
        tick = discord.expect(f"react {missed['id']}")
        await discord.end_sessions()
        await asyncio.wait_for(tick, 40)
    assert stored(8)
    assert len(discord.sent("PATCH", guess["token"])) == 1
    assert query("tilewise.db", "SELECT (SELECT count(*) FROM guesses), count(*) FROM reports") == [(1, 2)]


async def test_a_second_bot_is_refused_and_a_live_backup_restores(discord):
    async with connected(discord, **QUICK) as bot:
        async with started(discord) as second:
            assert await second.exit_code() == 78
            assert "already running" in second.log
        await discord.paste(7, todays_share())
        assert tilewise("backup", "copy.db").code == 0
        assert "stop it first" in tilewise("restore", "copy.db").err
        await discord.paste(8, todays_share())
        await until(lambda: list(Path("backups").glob("tilewise-daily-*.db")))
        await bot.kill()  # which leaves a write-ahead log behind

    assert tilewise("restore", "copy.db").code == 0
    assert stored(7)
    assert not stored(8)
    [replaced] = Path().glob("tilewise.db.replaced-*[0-9]")
    assert query(replaced, "SELECT count(*) FROM results") == [(2,)]
    async with connected(discord, **QUICK):
        assert "1 game" in (await discord.slash(7, "stats"))["text"]
        await until(lambda: stored(8))  # read again from the channel
