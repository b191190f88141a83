"""Memory over many evenings' traffic: `uv run python -m benchmarks.soak [ARRIVALS]`."""

import asyncio
import sys
from tempfile import TemporaryDirectory

from benchmarks.harness import machine, memory
from tests.loopback.crowd import invented_games
from tests.loopback.evenings import EveningCrowd, evening, with_rooms
from tests.loopback.process import connected
from tests.loopback.server import Loopback

_STEPS = 10
_AT_ONCE = 100
_ROOMS_A_WAVE = 4
_MEMBERS = 2000  # who come back, wave after wave


async def main(arrivals: int) -> None:
    print(machine())
    games = invented_games(1500)
    waves = arrivals // (_STEPS * _AT_ONCE)
    with TemporaryDirectory() as folder:
        discord = Loopback()
        rooms = with_rooms(discord, _ROOMS_A_WAVE * _STEPS * waves)
        async with discord, connected(discord, TILEWISE_DATABASE=f"{folder}/bot.db") as bot:
            for step in range(_STEPS):
                for wave in range(step * waves, (step + 1) * waves):
                    await EveningCrowd(discord, games, rooms).arrive(
                        evening(_AT_ONCE), 0, 1000 + wave * _AT_ONCE % _MEMBERS + wave * _AT_ONCE // _MEMBERS
                    )
                discord.forget_requests()
                largest = max(memory(child.pid) for child in bot.children)
                print(
                    f"{(step + 1) * waves * _AT_ONCE:>7,}: bot {memory(bot.pid):.1f} MB, "
                    f"largest worker {largest:.1f} MB",
                    flush=True,
                )
            assert "Traceback" not in bot.log, bot.log[-2000:]


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
