"""What simcord can't show: visits, rate limits, and commands that Discord refuses."""

import asyncio

import pytest

from tests.loopback import payloads
from tests.loopback.process import connected, query, started, until
from tests.screens import controls_of, said

pytestmark = pytest.mark.slow

QUICK = {"TILEWISE_SOLVER_PROCESSES": "1"}
USE_EXTERNAL_APPS = 1 << 50
VISIT = {"server": 77 << 22, "authorizing_integration_owners": {"1": "7"}}
ALLOWED_VISIT = VISIT | {"permissions": payloads.PERMISSIONS | USE_EXTERNAL_APPS}


def form(custom_id, word, user, **extra):
    field = {"type": 18, "component": {"type": 4, "custom_id": "word", "value": word}}
    return payloads.interaction(5, {"custom_id": custom_id, "components": [field]}, user, **extra)


async def test_a_visit_leaves_no_member_and_says_why_it_cant_post(discord):
    async with connected(discord, **QUICK):
        practice = await discord.slash(7, "play", VISIT, mode="practice")
        over = await discord.press(7, await discord.press(7, practice, "Give up", VISIT), "Give up", VISIT)
        refusals = [
            await discord.press(7, over, "Post", VISIT),
            await discord.press(7, await discord.slash(7, "traps", VISIT), "Post", VISIT),
            await discord.slash(7, "play", VISIT, mode="together"),
            await discord.slash(7, "play", VISIT, mode="challenge"),
        ]
        assert all("Use External Apps" in refusal["text"] for refusal in refusals)
        assert "Tilewise practice" in (await discord.press(7, over, "Post", ALLOWED_VISIT))["content"]

        daily = await discord.slash(7, "play", VISIT)
        over = await discord.press(7, await discord.press(7, daily, "Give up", VISIT), "Give up", VISIT)
        shared = await discord.press(7, over, "Post", ALLOWED_VISIT)
        assert "6 guesses left" in (await discord.press(8, shared, "Play today's", VISIT))["text"]
    assert query("tilewise.db", "SELECT * FROM members") == []


async def test_a_rate_limited_post_holds_up_no_guess_and_ends_up_current(discord):
    async with connected(discord, **QUICK):
        board = await discord.slash(7, "play", mode="together")
        guess = controls_of(board["components"])[0]["custom_id"].replace("ask-guess", "guess")
        discord.fail("PATCH", "/channels/", 429, code=30046, retry_after=3)
        for word in ("soare", "clint"):
            assert word.upper() in (await discord.interact(form(guess, word, 7)))["text"]
        await until(lambda: discord.sent("PATCH", "/channels/"))
        assert len(discord.sent("PATCH", "/channels/")) == 1  # which is still waiting
        await until(lambda: "CLINT" in said(discord.sent("PATCH", "/channels/")[-1].body))


async def test_a_double_tap_on_post_makes_one_post(discord):
    async with connected(discord, **QUICK):
        traps = await discord.slash(7, "traps", pattern="_ight")
        data = {"component_type": 2, "custom_id": controls_of(traps["components"])[0]["custom_id"]}
        message = payloads.message(payloads.APPLICATION, "")
        taps = [discord.interact(payloads.interaction(3, data, 7, message=message)) for _ in range(2)]
        assert sorted("already posted" in each["text"] for each in await asyncio.gather(*taps)) == [
            False,
            True,
        ]


async def test_the_daily_limit_on_commands_is_named_and_doesnt_stop_the_bot(discord):
    discord.fail("PUT", "/commands$", 429, code=30034, retry_after=7200)
    async with connected(discord, **QUICK) as bot:
        assert "daily limit" in bot.log
        assert "2:00:00" in bot.log
        home = await discord.slash(7, "help")
        assert "`/play`" in (await discord.press(7, home, "Games"))["text"]
    assert len(discord.sent("PUT", "/commands$")) == 1


async def test_without_user_install_servers_still_get_the_commands(discord):
    discord.fail("PUT", "/commands$", 400, code=50035)
    async with connected(discord, **QUICK) as bot:
        assert "User Install is unticked" in bot.log
    assert all(command["integration_types"] == [0] for command in discord.sent("PUT", "/commands$")[-1].body)


async def test_a_loop_of_restarts_slows_down_before_discords_daily_limit(discord):
    discord.connections_left = 790
    async with started(discord) as bot:
        await until(lambda: "waits 123 seconds" in bot.log)
        assert await bot.stop() == 0
        assert not discord.identified


async def test_someone_who_waits_long_is_told_and_then_answered(discord):
    async with connected(discord, **QUICK) as bot:
        for child in (children := bot.children):
            child.suspend()
        try:
            hint = asyncio.create_task(discord.slash(7, "hint", guesses="crane bybbg"))
            await until(
                lambda: any("still on it" in said(each.body) for each in discord.sent("PATCH", "/webhooks/"))
            )
        finally:
            for child in children:
                child.resume()
        assert "52 likely" in (await hint)["text"]
