"""A whole `tilewise hint`, from its start to its exit: `uv run python -m benchmarks.startup [RUNS]`.

The release and this version take turns. Both have their bytecode compiled, as an install does.
"""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness import ROOT, machine, release

HINTS = ["", "crane bybbg", "arose .--.. intro ..+--"]


def seconds_for(source: Path, guesses: str) -> float:
    command = [sys.executable, "-c", "from bot.cli import main; main()", "hint", *guesses.split()]
    started = time.perf_counter()
    subprocess.run(command, cwd=source, check=True, capture_output=True)
    return time.perf_counter() - started


def main(runs: int = 21) -> None:
    print(machine())
    print("| `tilewise hint …` | the release | this version | ratio |")
    with TemporaryDirectory() as folder:
        sources = release(Path(folder)), ROOT
        for source in sources:
            subprocess.run(
                [sys.executable, "-m", "compileall", "-q", "bot", "solver"], cwd=source, check=True
            )
        for guesses in HINTS:
            times = [[seconds_for(source, guesses) for source in sources] for _ in range(runs)]
            before, now = map(median, zip(*times, strict=True))
            print(f"| {guesses or 'no guesses'} | {before:.2f} s | {now:.2f} s | {now / before:.2f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
