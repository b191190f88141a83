"""A server that has the commands without the bot, as Add App leaves it, and one that is only unavailable."""

import pytest

from tests.loopback import payloads
from tests.loopback.payloads import SERVER
from tests.loopback.process import connected, query
from tests.loopback.server import Loopback

pytestmark = pytest.mark.slow

QUICK = {"TILEWISE_SOLVER_PROCESSES": "1"}
MANAGE_SERVER = 1 << 5
ADMIN = {"permissions": payloads.PERMISSIONS | MANAGE_SERVER}
BOTLESS = ADMIN | {"server": 77 << 22}
INVITE = (
    f"client_id={payloads.APPLICATION}&scope=bot+applications.commands&permissions={payloads.PERMISSIONS}"
)
SETTINGS = ["setup show", "setup games", "setup recap", "setup champions", "setup hints", "setup import"]


class Outage(Loopback):
    """It names the bot's servers as it connects, and sends nothing more about them."""

    async def _send(self, socket, event, data):
        if event != "GUILD_CREATE":
            await super()._send(socket, event, data)


async def test_what_needs_the_bot_says_so_and_the_rest_is_a_visit(discord):
    async with connected(discord, **QUICK):
        for command in [*SETTINGS, "leaderboard", "today"]:
            refusal = (await discord.slash(7, command, BOTLESS))["text"]
            assert "missing" in refusal
            assert INVITE in refusal
        assert "6 guesses left" in (await discord.slash(7, "play", BOTLESS))["text"]
        # The server added the commands, so a post doesn't need Use External Apps.
        assert "6 guesses left" in (await discord.slash(7, "play", BOTLESS, mode="together"))["text"]
    assert query("tilewise.db", "SELECT * FROM members") == []
    assert query("tilewise.db", "SELECT * FROM servers WHERE server = ?", BOTLESS["server"]) == []


async def test_the_bot_is_missing_only_while_it_is_out_of_the_server(discord):
    async with connected(discord, **QUICK):
        await discord.dispatch("GUILD_DELETE", {"id": str(SERVER)})
        assert INVITE in (await discord.slash(7, "setup recap", ADMIN))["text"]
        await discord.dispatch("GUILD_CREATE", payloads.guild(SERVER, None))
        await discord.slash(7, "setup recap", ADMIN)
    assert query("tilewise.db", "SELECT recap_channel FROM servers") == [(payloads.CHANNEL,)]


async def test_an_unavailable_server_is_still_connecting_and_is_no_visit():
    async with Outage() as discord, connected(discord, **QUICK):
        for command in SETTINGS:
            assert "still connecting" in (await discord.slash(7, command, ADMIN))["text"]
        await discord.slash(7, "play")
    assert query("tilewise.db", "SELECT server, player FROM members") == [(SERVER, 7)]
