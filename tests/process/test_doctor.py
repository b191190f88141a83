import shutil
from pathlib import Path

import pytest

from tests.loopback import payloads
from tests.loopback.process import query, started

RELEASED = Path(__file__).parents[1] / "databases/version-3.db"
ADD_REACTIONS, ATTACH_FILES = 1 << 6, 1 << 15


async def doctor(discord, **environment):
    async with started(discord, command=("doctor",), **environment) as process:
        code = await process.exit_code()
        assert "secret-token" not in process.log
        assert "Traceback" not in process.log
        return code, [line for line in process.log.splitlines() if line.startswith("FIX")], process.log


async def test_a_sound_set_up_passes_and_nothing_changes(discord):
    shutil.copy(RELEASED, "tilewise.db")
    query("tilewise.db", "PRAGMA journal_mode = WAL")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    code, faults, log = await doctor(discord)
    assert (code, faults) == (0, [])
    assert "upgrades it" in log
    assert "Puzzlers" in log
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    assert {each.method for each in discord.requests} == {"GET"}
    assert not discord.identified


async def test_each_fault_gets_one_line_on_what_to_do(discord):
    Path("tilewise.db").write_text("my notes " * 500)
    discord.flags, discord.installs = 0, ["0"]
    discord.permissions = payloads.PERMISSIONS & ~ADD_REACTIONS & ~ATTACH_FILES
    code, (database, intent, install, permissions), _ = await doctor(discord)
    assert code == 78
    assert "tilewise restore" in database
    assert "switch it on" in intent
    assert "User Install" in install
    assert permissions == "FIX  Puzzlers: allow the bot Add Reactions and Attach Files in #wordle."


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({"DISCORD_TOKEN": "wrong.secret-token"}, "reset it"),
        ({"DISCORD_TOKEN": ""}, "Set DISCORD_TOKEN"),
        ({"TILEWISE_TIMEZONE": "Mars/Olympus"}, "Correct TILEWISE_TIMEZONE"),
        ({"TILEWISE_DATABASE": "/dev/null/tilewise.db"}, "set TILEWISE_DATABASE"),
    ],
)
async def test_bad_settings_are_named(discord, environment, advice):
    code, [fault], _ = await doctor(discord, **environment)
    assert code == 78
    assert advice in fault
    assert not Path("tilewise.db").exists()
