"""The day's word from real groups' grids, each day decoded from itself and earlier days alone.

python -m benchmarks.decode_days real-grids.jsonl [--play]
"""

import argparse
import json
import resource
import time
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import solver
from solver import Candidate

SURE = 0.99
FEWEST_GRIDS = 3

Decoded = list[tuple[str, tuple[Candidate, ...]]]  # each day's answer and candidates


def guesses(answer: str, odds: tuple[Candidate, ...]) -> int:
    """Count the guesses that the bot takes from a day's odds."""

    def choose(position: solver.Position) -> str:
        return solver.rank(replace(position, odds=odds), 1).suggestions[0].word

    return len(solver.play(answer, choose=choose, familiar=True))


def report(name: str, days: Decoded, plays: bool) -> None:
    """Print one row of the table."""
    first = fmean(odds[0].word == answer for answer, odds in days)
    claimed = fmean(odds[0].chance for _, odds in days)
    three = fmean(answer in [each.word for each in odds[:3]] for answer, odds in days)
    sure = [odds[0].word == answer for answer, odds in days if odds[0].chance >= SURE]
    played = f"{fmean(guesses(*day) for day in days):.2f}" if plays else ""
    print(
        f"| {name} | {len(days):,} | {first:.1%} | {claimed:.1%} | {three:.1%} | "
        f"{len(sure) / len(days):.0%} | {sure.count(False)} of {len(sure)} | {played} |",
        flush=True,
    )


def main(path: Path, plays: bool) -> None:
    """Decode each group, and print its figures and what they cost."""
    every = [json.loads(line) for line in path.read_text().splitlines()]
    print("| group | days | first | chance claimed | first three | 99% sure | wrong when sure | guesses |")
    print("|---|---|---|---|---|---|---|---|")
    costs = []
    for group in sorted({day["group"] for day in every}):
        days = [day for day in every if day["group"] == group]
        grids = [{member: tuple(grid.split()) for member, grid in day["grids"].items()} for day in days]
        start = time.process_time()
        decoded = solver.decode_days(grids)
        costs.append(f"{group}: {len(days):,} days in {time.process_time() - start:.1f} s of CPU")
        scored = [
            (day["answer"], odds)
            for day, odds in zip(days, decoded, strict=True)
            if len(day["grids"]) >= FEWEST_GRIDS
        ]
        if group == "a":
            half = (len(scored) + 1) // 2
            report("a, first half (tuned on)", scored[:half], plays)
            report("a, second half", scored[half:], plays)
        else:
            report(group, scored, plays)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(*costs, f"Peak memory: {peak} MB", sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--play", action="store_true", help="also play each day from its odds")
    arguments = parser.parse_args()
    main(arguments.path, arguments.play)
