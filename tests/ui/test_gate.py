"""A request that is cut short, at whatever point, holds up no later one."""

import asyncio
from itertools import count

import discord

from bot.ui.gate import free_stuck_routes, sweep_routes_rarely
from tests.loopback.server import TOKEN, Loopback


async def test_a_request_cancelled_at_any_step_leaves_its_route_open(monkeypatch):
    async with Loopback() as server, discord.Client(intents=discord.Intents.none()) as client:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api/v10")
        await client.http.static_login(TOKEN)
        free_stuck_routes(client)
        for steps in count():
            request = asyncio.create_task(client.http.get_user("@me"))
            for _ in range(steps):
                await asyncio.sleep(0)
            if not request.cancel():
                break
            await asyncio.wait([request])
            async with asyncio.timeout(20):  # discord.py frees a stuck route after 30
                await client.http.get_user("@me")
        assert await request


async def test_many_new_routes_dont_each_look_through_all_the_others(monkeypatch):
    looked_at = []
    monkeypatch.setattr(discord.http.Ratelimit, "is_inactive", lambda limit: looked_at.append(limit))
    async with discord.Client(intents=discord.Intents.none()) as client:
        for route in range(500):
            client.http.get_ratelimit(f"old {route}")
        looked_at.clear()
        sweep_routes_rarely(client)
        for route in range(500):
            client.http.get_ratelimit(f"new {route}")
    assert len(looked_at) == 501
