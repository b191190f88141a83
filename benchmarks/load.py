"""A real morning, in ten seconds: `uv run python -m benchmarks.load real-games.jsonl [ARRIVALS...]`.

First 120 hints and 12 reviews, beside the release. Then mixed crowds. The loopback Discord and the players
share the machine with the bot.
"""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.harness import ROOT, machine, release
from tests.loopback.crowd import Crowd, morning
from tests.loopback.process import connected
from tests.loopback.server import Loopback


async def rush(source: Path, games: list[list[str]], kinds: list[str]) -> Crowd:
    with TemporaryDirectory() as folder:
        async with (
            Loopback() as discord,
            connected(discord, TILEWISE_DATABASE=f"{folder}/bot.db", PYTHONPATH=str(source)) as bot,
        ):
            await asyncio.sleep(3)  # discord.py waits two seconds for more servers before it is ready
            crowd = await Crowd(discord, games).arrive(kinds, seconds=10)
            assert "Traceback" not in bot.log, bot.log[-2000:]
    return crowd


async def main(path: str, sizes: list[int]) -> None:
    print(machine())
    real = [json.loads(line) for line in Path(path).read_text().splitlines()]
    games = [game["words"] for game in real if game["words"][-1] == game["answer"]]
    with TemporaryDirectory() as folder:
        crowds = [
            await rush(source, games, ["hint"] * 120 + ["review"] * 12)
            for source in (release(Path(folder)), ROOT)
        ]
    before, now = (np.percentile(crowd.answers["hint"], 95) for crowd in crowds)
    print(
        f"120 hints and 12 reviews: a hint's 95th percentile is {now:.2f} s, "
        f"against {before:.2f} s: {before / now:.0f}x\n"
    )
    print(
        "| arrivals | first response: 99th percentile | hint: "
        "median | 95th percentile | longest silence | told busy |"
    )
    for arrivals in sizes:
        crowd = await rush(ROOT, games, morning(arrivals))
        hints = crowd.answers["hint"]
        print(
            f"| {arrivals:,} | {np.percentile(crowd.first_responses, 99):.2f} s | {np.median(hints):.2f} s "
            f"| {np.percentile(hints, 95):.2f} s | {max(crowd.silences):.1f} s | {crowd.busy:,} |"
        )
        print(
            "  95th percentiles:",
            {kind: round(float(np.percentile(each, 95)), 1) for kind, each in crowd.answers.items()},
        )
        print("  not answered as expected:", crowd.failed or "none", flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], [int(size) for size in sys.argv[2:]] or [500, 1000, 2000]))
