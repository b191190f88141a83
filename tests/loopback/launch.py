"""`tilewise`, unchanged, with discord.py pointed at the loopback port given as the first argument.

LOOPBACK_CLOCK names a file with the seconds by which the bot's clock is ahead.
LOOPBACK_PATIENCE is the seconds that the bot waits for a request. A global limit holds it for twice that.
LOOPBACK_QUICK_START shortens the wait for servers, and starts the solver only when it is needed.
"""

import asyncio
import os
import sys
from datetime import UTC, datetime, timedelta
from functools import partialmethod
from pathlib import Path


def point_at(address):
    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.Asset.BASE = f"http://{address}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")


def follow_clock(file):
    discord.utils.utcnow = lambda: datetime.now(UTC) + timedelta(seconds=float(file.read_text()))


def set_patience(seconds):
    from bot.ui import courier, gate

    courier.PATIENCE = seconds
    gate.LONGEST_WAIT = min(gate.LONGEST_WAIT, 2 * seconds)


def start_quickly():
    from bot.solving.services.pool import SolverPool

    SolverPool.warm_up = lambda _: asyncio.sleep(0)
    state = discord.state.ConnectionState
    state.__init__ = partialmethod(state.__init__, guild_ready_timeout=0.2)


if __name__ == "__main__":
    import discord
    import yarl

    from bot.cli import main

    point_at(f"127.0.0.1:{int(sys.argv.pop(1))}")
    if clock := os.environ.get("LOOPBACK_CLOCK"):
        follow_clock(Path(clock))
    if patience := os.environ.get("LOOPBACK_PATIENCE"):
        set_patience(float(patience))
    if os.environ.get("LOOPBACK_QUICK_START"):
        start_quickly()
    main()
