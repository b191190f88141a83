"""A real evening, in ten seconds: `uv run python -m benchmarks.load real-games.jsonl [ARRIVALS...]`.

The latest release and this version get the same arrivals. The loopback Discord and the players share the
machine with the bot.
"""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.harness import ROOT, machine, release
from tests.loopback.crowd import Crowd
from tests.loopback.evenings import EveningCrowd, evening, with_rooms
from tests.loopback.process import connected
from tests.loopback.server import Loopback

_ROOMS = 40


async def rush(source: Path, games: list[list[str]], kinds: list[str]) -> Crowd:
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            rooms = with_rooms(discord, _ROOMS)
            async with connected(
                discord, TILEWISE_DATABASE=f"{folder}/bot.db", PYTHONPATH=str(source)
            ) as bot:
                await asyncio.sleep(5)  # the solver's processes start meanwhile
                crowd = await EveningCrowd(discord, games, rooms).arrive(kinds, seconds=10)
                assert "Traceback" not in bot.log, bot.log[-2000:]
    return crowd


def report(name: str, crowd: Crowd) -> None:
    hints = crowd.answers["hint"]
    print(
        f"| {name} | {np.percentile(crowd.first_responses, 99):.2f} s | {np.median(hints):.2f} s "
        f"| {np.percentile(hints, 95):.2f} s | {max(crowd.silences):.1f} s | {crowd.busy:,} |"
    )
    slowest = {kind: round(float(np.percentile(each, 95)), 1) for kind, each in crowd.answers.items()}
    print("  95th percentiles:", slowest)
    print("  not answered as expected:", crowd.failed or "none", flush=True)


async def main(path: str, sizes: list[int]) -> None:
    print(machine())
    real = [json.loads(line) for line in Path(path).read_text().splitlines()]
    games = [game["words"] for game in real if game["words"][-1] == game["answer"]]
    print("| arrivals | first response: 99th percentile | hint: median | 95th percentile | silence | busy |")
    with TemporaryDirectory() as folder:
        before = await rush(release(Path(folder)), games, evening(sizes[0]))
    report(f"{sizes[0]:,}, the release", before)
    for arrivals in sizes:
        crowd = await rush(ROOT, games, evening(arrivals))
        report(f"{arrivals:,}", crowd)
        if arrivals == sizes[0]:
            ratio = np.percentile(crowd.answers["hint"], 95) / np.percentile(before.answers["hint"], 95)
            print(f"  a classic hint's 95th percentile is {ratio:.2f} times the release's")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], [int(size) for size in sys.argv[2:]] or [500, 1000]))
