from datetime import UTC, datetime

import pytest

from bot.dates.puzzles import puzzle_at
from bot.version import VERSION
from tests.loopback.process import connected, query, started
from tests.loopback.server import TOKEN
from tests.world import share

pytestmark = pytest.mark.slow


async def test_all_three_jobs_then_a_clean_stop_and_a_restart(discord):
    async with connected(discord, TILEWISE_LOG_LEVEL="debug") as bot:
        assert await discord.paste(7, share(puzzle_at(datetime.now(UTC), UTC))) == "✅"
        assert "MOTOR" in (await discord.slash(7, "hint", guesses="arose .--.. intro ..+--"))["text"]
        await discord.slash(7, "play")
        assert "5 guesses left" in (await discord.slash(7, "guess", word="soare"))["text"]
        assert await bot.stop() == 0
        assert f"Tilewise {VERSION} " in bot.log.splitlines()[0]
        assert "oauth2/authorize?client_id=900" in bot.log
        assert "permissions=274878024768" in bot.log
        assert TOKEN not in bot.log
        assert "soare" not in bot.log.lower()
        assert "Traceback" not in bot.log

    async with connected(discord, command=()) as bot:
        assert "so this is `tilewise run`" in bot.log
        assert "SOARE" in (await discord.slash(7, "play"))["text"]
        assert "1 game" in (await discord.slash(7, "stats"))["text"]
    assert len(discord.sent("PUT", "/commands$")) == 1


@pytest.mark.parametrize(
    ("environment", "close_code", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, None, "Set DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "wrong.secret-token"}, None, "reset it"),
        ({"TILEWISE_DATABASE": "/dev/null/tilewise.db"}, None, "set TILEWISE_DATABASE"),
        ({"TILEWISE_TIMEZONE": "Mars/Olympus"}, None, "Correct TILEWISE_TIMEZONE"),
        ({}, 4004, "reset it"),
        ({}, 4014, "Switch on the Message Content intent"),
    ],
)
async def test_a_failure_to_start_ends_in_one_sentence(discord, environment, close_code, advice):
    discord.close_code = close_code
    async with started(discord, TILEWISE_LOG_LEVEL="warning", **environment) as bot:
        assert await bot.exit_code() == 78
        [sentence] = bot.log.splitlines()
    assert advice in sentence
    assert "secret-token" not in sentence


async def test_a_user_installed_app_in_a_server_without_the_bot(discord):
    visiting = {"server": 77 << 22, "authorizing_integration_owners": {"1": "7"}}
    async with connected(discord):
        assert "6 guesses left" in (await discord.slash(7, "play", visiting))["text"]
        assert "possible" in (await discord.slash(7, "hint", visiting, guesses="crane bybbg"))["text"]
    assert query("tilewise.db", "SELECT * FROM members") == []


async def test_without_the_message_content_intent_all_else_works(discord):
    discord.flags = 0
    async with connected(discord) as bot:
        assert not discord.identified[0]["intents"] & 1 << 15
        assert "Message Content intent is off" in bot.log
        assert "Message Content intent is off" in (await discord.slash(7, "help"))["text"]
        assert "Recorded" in (await discord.slash(7, "submit", text=share(900)))["text"]
