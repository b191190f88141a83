"""Answers of Discord's that aren't what they seem: each is recovered from, or told by its real cause."""

import pytest

from tests.loopback import payloads
from tests.loopback.payloads import SERVER, Role
from tests.loopback.process import connected, until
from tests.loopback.stage import Stage
from tests.screens import said
from tests.world import share

pytestmark = pytest.mark.slow

TOLD = "only to you"


async def test_a_time_out_during_a_global_rate_limit_stops_no_later_request(discord, tmp_path):
    async with Stage(discord, tmp_path, patience=1) as stage:
        discord.fail("PUT", "/reactions/", 429, retry_after=1.5, is_global=True)
        await discord.paste(7, share(stage.today))
        assert "TimeoutError" in stage.log
        assert await discord.paste(8, share(stage.today)) == "✅"


async def test_a_server_whose_threads_cant_be_listed_holds_up_no_reminder(discord, tmp_path):
    async with Stage(discord, tmp_path) as stage:
        await discord.paste(7, share(stage.today))
        await discord.slash(8, "me remind", hour=(discord.clock.now().hour + 2) % 24)
        discord.fail("GET", "/threads/active$", 503, times=1000, hangs=0.05)
        closed = {"id": str(SERVER), "type": 0, "allow": "0", "deny": str(payloads.PERMISSIONS)}
        await stage.settle()
        await discord.dispatch(
            "CHANNEL_UPDATE", payloads.channel(SERVER) | {"permission_overwrites": [closed]}
        )
        await until(lambda: stage.query("SELECT 1 FROM scans WHERE problem IS NOT NULL"))
        await discord.dispatch("CHANNEL_UPDATE", payloads.channel(SERVER))
        await until(lambda: discord.sent("GET", "/threads/active$"))
        discord.clock.advance(hours=2)
        await until(lambda: discord.history[str(payloads.dm_of(8))], seconds=10)


async def test_an_acknowledgement_that_landed_unseen_is_answered(discord, tmp_path):
    async with Stage(discord, tmp_path):
        for command, options, answer in [
            ("play", {}, "6 guesses left"),
            ("guess", {"word": "fuzzy"}, "5 guesses left"),
            ("play", {"mode": "race"}, "### Race"),
            ("leaderboard", {"when": "whenever"}, "whenever"),  # a refusal
        ]:
            discord.fail("POST", "/callback$", 502, takes_effect=True)
            assert answer in (await discord.slash(7, command, **options))["text"]
            assert [each.status for each in discord.sent("POST", "/callback$")[-2:]] == [502, 400]
        discord.fail("POST", "/callback$", 502, takes_effect=True, hangs_up=True)
        assert "6 guesses left" in (await discord.slash(8, "play"))["text"]


async def test_a_post_that_discord_makes_private_is_owned_up_to_and_can_be_made_later(discord, tmp_path):
    async with Stage(discord, tmp_path) as stage:
        await discord.paste(7, share(stage.today))
        table = await discord.slash(7, "leaderboard")
        table = payloads.message(payloads.APPLICATION, "", components=table["components"], flags=64)
        discord.responses.muted.add(7)
        await discord.press(7, table, "Post")
        await until(lambda: TOLD in said(discord.sent("POST", "/webhooks/")[-1].body))
        assert not discord.messages.posted
        discord.responses.muted.clear()
        await discord.press(7, table, "Post")
        assert len(discord.messages.posted) == 1


@pytest.mark.parametrize("mode", ["race", "together"])
async def test_a_lobby_that_discord_makes_private_is_owned_up_to(discord, tmp_path, mode):
    async with Stage(discord, tmp_path) as stage:
        discord.responses.muted.add(7)
        assert TOLD in (await discord.slash(7, "play", mode=mode))["text"]
        assert not stage.query("SELECT id FROM games UNION SELECT id FROM races")

        discord.fail("POST", "/callback$", 502, takes_effect=True)  # so that only the lobby's flags tell
        await discord.slash(7, "play", mode=mode)
        await until(lambda: TOLD in said(discord.sent("PATCH", "/webhooks/")[-1].body))
        assert not stage.query("SELECT * FROM posts")

        await discord.slash(8, "play", mode=mode)
        await until(lambda: stage.query("SELECT * FROM posts"))
    assert len(discord.messages.posted) == 1


async def test_the_commands_sync_beside_an_activitys_entry_point(discord):
    launch = {
        "id": "5",
        "application_id": "900",
        "name": "launch",
        "description": "",
        "type": 4,
        "handler": 2,
    }
    discord.entry_points = [launch]
    async with connected(discord) as bot:
        assert "Synced the slash commands" in bot.log
        assert "User Install" not in bot.log
    [sync] = discord.sent("PUT", "/commands$")
    assert launch in sync.body
    [play] = [command for command in sync.body if command["name"] == "play"]
    assert play["integration_types"] == [0, 1]


async def test_a_403_that_is_no_missing_permission_is_told_by_its_cause(discord, tmp_path):
    role = discord.roles.create(SERVER)
    async with Stage(discord, tmp_path) as stage:
        await stage.setup(SERVER, "champions", week=True, role=Role(role))
        discord.fail("PUT", "/reactions/", 403, code=90001)
        discord.fail("PUT", "/roles/", 403, code=60003)
        paste = payloads.message(7, share(stage.today), moment=discord.clock.now())
        await discord.dispatch("MESSAGE_CREATE", discord.remember(paste))
        await until(lambda: discord.sent("PUT", "/reactions/"))
        await stage.settle()
        blocked = (await stage.setup(SERVER, "show"))["text"]
        discord.clock.advance(days=8)
        await until(lambda: discord.sent("PUT", "/roles/"))
        await stage.settle()
        two_factor = (await stage.setup(SERVER, "show"))["text"]
    assert "has blocked me" in blocked
    assert "two-factor" in two_factor
    assert "I need" not in blocked + two_factor
