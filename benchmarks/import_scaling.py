"""Import 5,000 and 50,000 messages from a loopback Discord: `uv run python -m benchmarks.import_scaling`."""

import asyncio
import random
import time
from datetime import UTC, datetime, timedelta
from statistics import median_low
from tempfile import TemporaryDirectory

import discord

from benchmarks.harness import machine, memory
from bot.dates.puzzles import puzzle_at
from tests.loopback import payloads
from tests.loopback.process import connected
from tests.loopback.server import Loopback
from tests.screens import said
from tests.world import share

_SIZES = (5_000, 50_000)
_A_DAY = 50


def write_history(server: Loopback, messages: int) -> None:
    """Each day 25 people paste a share, and as many messages are chat."""
    dice = random.Random(0)
    start = datetime.now(UTC) - timedelta(days=messages // _A_DAY + 2)
    for number in range(messages):
        moment = start + timedelta(days=number / _A_DAY)
        text = share(puzzle_at(moment, UTC), dice.randint(2, 6)) if number % 2 else "good morning all"
        server.remember(payloads.message(100 + number % _A_DAY, text, moment=moment))


async def run_import(messages: int) -> tuple[float, float]:
    with TemporaryDirectory() as folder:
        async with Loopback() as server:
            write_history(server, messages)
            async with connected(server, TILEWISE_DATABASE=f"{folder}/bot.db") as bot:
                await server.slash(1, "help")
                await asyncio.sleep(3)  # discord.py waits two seconds for more servers before it is ready
                started = time.perf_counter()
                await server.slash(1, "setup import", {"permissions": discord.Permissions.all().value})
                for _ in range(3_000):
                    report = next(each for each in reversed(server.requests) if each.method == "PATCH")
                    if "finished" in said(report.body):
                        break
                    await asyncio.sleep(0.2)
                assert f"**{messages // 2:,}** counted" in said(report.body), said(report.body)
                return report.at - started, memory(bot.pid, "VmHWM")


async def main() -> None:
    print(machine())
    runs = [[await run_import(messages) for messages in _SIZES] for _ in range(3)]
    measured = {messages: median_low(run[size] for run in runs) for size, messages in enumerate(_SIZES)}
    for messages, (seconds, peak) in measured.items():
        print(f"{messages:>6,} messages: {seconds:5.1f} s, peak memory {peak:.0f} MB")
    (small, small_peak), (large, large_peak) = measured.values()
    print(f"Ten times the messages: time x{large / small:.1f}, memory x{large_peak / small_peak:.2f}")


if __name__ == "__main__":
    asyncio.run(main())
