import asyncio

import pytest
from aiohttp import web

from tests.loopback.process import connected
from tests.loopback.server import Loopback

pytestmark = pytest.mark.slow


class Stalling(Loopback):
    async def _file(self, http):
        response = web.StreamResponse()
        await response.prepare(http)
        await response.write(b"\x89PNG")
        await asyncio.Event().wait()


async def test_a_screenshot_that_never_arrives_ends_in_a_time_out():
    async with Stalling() as discord, connected(discord, TILEWISE_SOLVER_PROCESSES="1"):
        answer = await discord.slash(7, "hint", screenshot=discord.attachment(b"picture"))
    assert "took too long" in answer["text"]
