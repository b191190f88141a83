"""200 runs that end in kill -9, on one database: `uv run python -m benchmarks.crashes [RUNS]`.

Every other kill is aimed at a confirmation, a mend, an import, the undoing of either, or the learning job.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import machine
from tests.loopback.crashes import STEPS, Crashes


async def main(runs: int) -> None:
    print(machine())
    with TemporaryDirectory() as folder:
        crashes = Crashes(Path(folder, "bot.db"), seed=0)
        for run in range(runs):
            await crashes.run_once(STEPS[run // 2 % len(STEPS)] if run % 2 else None)
    readings, mends, imports = crashes.ordeals
    print(
        f"{runs} kills: all {len(crashes.guesses):,} acknowledged guesses and "
        f"{len(crashes.results):,} results are stored once, as are {len(readings.confirmed):,} confirmed "
        f"readings, {mends.made:,} mends and {mends.undone:,} of their undoings.\n"
        f"{imports.whole} imports were whole and {imports.undone} were undone. {imports.cut_short} kills "
        f"left part of one, which the log showed. Learning gave the same words all {imports.learned} times.\n"
        "Every integrity check passed, and no process was left behind."
    )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 200))
