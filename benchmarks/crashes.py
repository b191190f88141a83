"""200 runs that end in kill -9, on one database: `uv run python -m benchmarks.crashes [RUNS]`."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import machine
from tests.loopback.crashes import Crashes


async def main(runs: int) -> None:
    print(machine())
    with TemporaryDirectory() as folder:
        crashes = Crashes(Path(folder, "bot.db"), seed=0)
        for _ in range(runs):
            await crashes.run_once()
    print(
        f"{runs} kills: all {len(crashes.guesses):,} acknowledged guesses and "
        f"{len(crashes.results):,} results are stored once, every integrity check passed, "
        "and no process was left behind."
    )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 200))
