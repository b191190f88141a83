"""Crowds that arrive within ten seconds: `uv run python -m benchmarks.load [PLAYERS...]`.

The loopback Discord and the players share the machine with the bot.
"""

import asyncio
import sys
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.harness import machine
from tests.loopback.crowd import Crowd
from tests.loopback.process import connected
from tests.loopback.server import Loopback


async def main(sizes: list[int]) -> None:
    print(machine())
    print("players  requests  first response: p99   max   answer: median    p99   busy")
    for players in sizes:
        with TemporaryDirectory() as folder:
            async with Loopback() as discord:
                discord.shards = 2
                async with connected(discord, TILEWISE_DATABASE=f"{folder}/bot.db") as bot:
                    crowd = await Crowd().arrive(discord, range(1000, 1000 + players), seconds=10)
                    assert not crowd.failed and "Traceback" not in bot.log, (
                        crowd.failed[:3],
                        bot.log[-2000:],
                    )
        first, answers = crowd.first_responses, crowd.answers
        print(
            f"{players:7,} {len(first):9,} {np.percentile(first, 99):20.3f} {max(first):5.2f} "
            f"{np.median(answers):16.3f} {np.percentile(answers, 99):6.2f} {crowd.busy:6,}",
            flush=True,
        )


if __name__ == "__main__":
    asyncio.run(main([int(size) for size in sys.argv[1:]] or [500, 750, 1000, 2000, 6000, 12_000, 20_000]))
