"""2,000 recaps at one hour, of which one hangs: `uv run python -m benchmarks.many_servers [SERVERS]`.

Each server has five members with 30 days of results. The loopback Discord shares the machine with the bot.
"""

import asyncio
import sys
import time
from collections import Counter, defaultdict
from datetime import timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.harness import machine, memory
from tests.loopback import mornings, payloads
from tests.loopback.limits import MOST_A_SECOND, Limits, busiest_second
from tests.loopback.server import Loopback
from tests.loopback.stage import Stage
from tests.world import share

_LONGEST = 540  # seconds
_BETWEEN_VISITS = 3
_TICK = 30  # as by default


async def visit(stage: Stage, server: int, waits: dict[str, list[float]]) -> None:
    """A member asks for the table, and pastes a result."""
    discord = stage.discord
    player = server * 5
    command = payloads.command("leaderboard", {})
    interaction = payloads.interaction(2, command, player, server, moment=discord.clock.now())
    first = discord.expect(f"first {interaction['token']}")
    asked = time.perf_counter()
    table = await discord.interact(interaction)
    waits["/leaderboard, first response"].append(first.result().at - asked)
    waits["/leaderboard, full answer"].append(time.perf_counter() - asked)
    assert f"player{player}" in table["text"], table["text"]
    pasted = time.perf_counter()
    assert await discord.paste(player, share(stage.today), server) == "✅"
    waits["a paste's reaction"].append(time.perf_counter() - pasted)


async def visit_until_served(stage: Stage, servers: list[int]) -> dict[str, list[float]]:
    waits: dict[str, list[float]] = defaultdict(list)
    deadline = time.perf_counter() + _LONGEST
    for server in reversed(servers):
        await asyncio.sleep(0.5)
        await visit(stage, server, waits)
        await asyncio.sleep(_BETWEEN_VISITS)
        if len(stage.discord.messages.posted) >= len(servers) or time.perf_counter() > deadline:
            break
    return waits


def cpu_seconds(pid: int) -> float:
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


async def measure(stage: Stage) -> None:
    discord = stage.discord
    hanging, *others = discord.servers
    discord.fail("POST", f"/channels/{payloads.channel_of(hanging)}/", 503, times=100, hangs=_LONGEST)
    discord.forget_requests()
    discord.clock.go_to(mornings.RECAP_TIME - timedelta(seconds=3 * _TICK + 1))
    await asyncio.sleep(3 * _TICK + 1)  # in which the bot sees the new time, and comes to believe it
    cpu_before = cpu_seconds(stage.bot.pid)
    memory_before = memory(stage.bot.pid)
    started = time.perf_counter()
    waits = await visit_until_served(stage, others)
    cpu = cpu_seconds(stage.bot.pid) - cpu_before
    posts = [each.at - started for each in discord.sent("POST", "/messages$") if each.status == 200]
    busiest = busiest_second(discord.requests)
    limited = sum(each.status == 429 for each in discord.requests)
    print(f"{len(posts):,} recaps: the first after {min(posts):.1f} s, the last after {max(posts):.1f} s")
    print(f"{busiest} requests in the busiest second, and {limited} answered with 429")
    peak = memory(stage.bot.pid, "VmHWM")
    print(f"The bot took {cpu:.1f} s of CPU. Memory: {memory_before:.0f} MB before, {peak:.0f} MB at most")
    for name, seconds in waits.items():
        print(f"{name}: median {median(seconds):.2f} s, longest {max(seconds):.2f} s, of {len(seconds)}")
    assert Counter(len(mornings.recaps_in(discord, server)) for server in others) == {1: len(others)}
    assert busiest <= MOST_A_SECOND
    assert "Traceback" not in stage.log, stage.log[-2000:]


async def main(servers: int = 2000) -> None:
    print(machine())
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            discord.limits = Limits()
            await mornings.prepare(discord, Path(folder, "tilewise.db"), servers, days=30)
            async with Stage(discord, Path(folder), patience=30, tick=_TICK) as stage:
                await settle(stage)
                await measure(stage)


async def settle(stage: Stage) -> None:
    """Wait for the work of a first start to end, so that it isn't measured."""
    for _ in range(60):
        before = cpu_seconds(stage.bot.pid)
        await asyncio.sleep(2)
        if cpu_seconds(stage.bot.pid) - before < 0.4:
            return
    raise AssertionError("The bot never came to rest.")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
