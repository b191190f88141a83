"""Law 8 on many seeds: `uv run python -m benchmarks.outbox [SEEDS [FIRST]]`."""

import asyncio
import sys
import traceback
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import machine
from tests.loopback.outages import outages


async def run_seed(seed: int) -> Counter[str]:
    with TemporaryDirectory() as folder:
        async with outages(Path(folder), seed) as run:
            await run.run(deeds_an_hour=12, restarts=3)
            requests = [each for each in run.stage.discord.requests if each.is_for_server_or_dm]
            return run.audit.checked + Counter(
                deeds=run.community.done.total(),
                restarts=run.stage.restarts,
                requests=len(requests),
                faults=sum(each.fault is not None for each in requests),
            )


async def main(count: int = 20, first: int = 0) -> int:
    print(machine())
    totals: Counter[str] = Counter()
    failed = []
    for seed in range(first, first + count):
        try:
            totals += await run_seed(seed)
            print(f"Seed {seed} passed.", flush=True)
        except (AssertionError, TimeoutError):
            failed.append(seed)
            print(f"Seed {seed} failed:\n{traceback.format_exc(limit=-2)}", flush=True)
    print(f"{count - len(failed)} of {count} seeds passed, with:")
    for name, total in totals.items():
        print(f"{total:>8,} {name}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*map(int, sys.argv[1:]))))
