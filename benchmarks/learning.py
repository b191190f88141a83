"""The time and memory that a real group's days take to learn, and the CPU of one reading.

python -m benchmarks.learning real-grids.jsonl [GROUP]
"""

import asyncio
import json
import os
import sys
import time
from datetime import timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import solver
from benchmarks.harness import machine, memory
from bot.app.services import Services
from bot.dates.puzzles import end_of_life
from bot.members.rules import Player
from bot.settings import Settings

_SERVER = 1
_DAYS = (365, 730, 1096)
_READINGS = 30


def cpu_seconds(workers: list[int]) -> float:
    """This process's CPU time and its workers', on Linux."""
    nanoseconds = sum(int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) for pid in workers)
    return time.process_time() + nanoseconds / 1e9


async def store(services: Services, day: dict) -> None:
    async with services.database.write() as db:
        for member, grid in day["grids"].items():
            of_member = {"server": _SERVER, "player": int(member)}
            await db.put("members", **of_member, name=member)
            score = len(grid.split())
            await db.put(
                "server_results", **of_member, title="wordle", puzzle=day["puzzle"], score=score, grid=grid
            )


async def measure(path: Path, days: list[dict], later: list[dict]) -> None:
    now = end_of_life(days[-1]["puzzle"]) + timedelta(minutes=1)
    services = Services(Settings(database=path, solver_processes=1), lambda: now)
    await services.database.open()
    await services.solver.warm_up()
    workers = [await lane.run(0, os.getpid) for lane in (services.solver, services.solver.slow)]
    for day in days:
        await store(services, day)
    start, cpu = time.perf_counter(), cpu_seconds(workers)
    while await services.learner.work(now) == now:
        pass
    seconds, cpu = time.perf_counter() - start, cpu_seconds(workers) - cpu
    readings = []
    for day in later:
        await store(services, day)
        before = cpu_seconds(workers)
        await services.decoder.odds_for(Player(int(next(iter(day["grids"]))), "", _SERVER), day["puzzle"])
        readings.append(cpu_seconds(workers) - before)
    async with services.database.read() as db:
        words = dict(map(tuple, await db.all("SELECT puzzle, word FROM decoded_days")))
    right = sum(words[day["puzzle"]] == day["answer"] for day in days) / len(days)
    print(
        f"| {len(days):,} | {seconds:.1f} s | {cpu:.1f} s | {cpu / len(days) * 1000:.0f} ms "
        f"| {max(memory(pid, 'VmHWM') for pid in workers):.0f} MB | {right:.0%} "
        f"| {readings[0]:.2f} s | {median(readings[1:]):.3f} s | {max(readings[1:]):.3f} s |",
        flush=True,
    )
    await services.close()


async def main(path: str, group: str = "a") -> None:
    days = [json.loads(line) for line in Path(path).read_text().splitlines()]
    days = [day for day in days if day["group"] == group and day["grids"] and solver.is_word(day["answer"])]
    print(machine())
    print("| days | time | CPU | a day | worker's peak | word first | first reading | median | slowest |")
    with TemporaryDirectory() as folder:
        for count in _DAYS:
            await measure(Path(folder, f"{count}.db"), days[:count], days[count : count + _READINGS])


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
