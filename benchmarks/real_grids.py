"""The bot's game from real groups' grids alone. Each group is played with habits fitted on the others.

python -m benchmarks.real_grids real-grids.jsonl
"""

import json
import sys
import time
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

import solver
from bot.solving.rules.bot_player import play_along
from solver import Position, WordSet, _grids
from solver._codes import coding_of
from solver._lexicon import index_of

CODES = coding_of(WordSet.LIVE).codes

FEWEST_GRIDS = 3


def grids_of(day: dict) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(grid.split()) for grid in day["grids"].values())


def fit(days: list[dict]) -> _grids.Habits:
    """The habits under which each real row was likeliest to follow the one before."""
    seen = [
        (index_of(day["answer"], WordSet.LIVE), CODES[before], CODES[after])
        for day in days
        for grid in grids_of(day)
        for before, after in pairwise(grid)
    ]
    answers, befores, afters = np.array(seen).T
    supply = _grids.tables(WordSet.LIVE, _grids.HABITS).later.T[answers] * np.float32(_grids.UNIT)
    features = np.dstack([supply, _grids.steps()[befores]])
    rows = np.arange(len(seen))

    def surprise(habits: np.ndarray) -> tuple[float, np.ndarray]:
        logarithms = log_softmax(features @ habits.astype(np.float32), axis=1)
        excess = np.exp(logarithms)
        excess[rows, afters] -= 1
        return -float(logarithms[rows, afters].mean()), np.einsum("ij,ijk->k", excess, features) / np.float64(
            len(seen)
        )

    start = np.zeros(len(_grids.Habits._fields))
    return _grids.Habits(*minimize(surprise, start, jac=True, method="L-BFGS-B").x.round(2).tolist())


def seconds_for(grids: tuple[tuple[str, ...], ...]) -> float:
    start = time.process_time()
    solver.rank(Position(grids=grids), 1)
    return time.process_time() - start


def main(path: str) -> None:
    days = [json.loads(line) for line in Path(path).read_text().splitlines()]
    days = [day for day in days if len(day["grids"]) >= FEWEST_GRIDS and solver.is_word(day["answer"])]
    print("Fitted on all:", fit(days))
    print("| group | days | word first | mean guesses | lost |\n|---|---|---|---|---|")
    every = []
    for group in sorted({day["group"] for day in days}):
        _grids.HABITS = fit([day for day in days if day["group"] != group])
        own = [day for day in days if day["group"] == group]
        lengths = [len(play_along(day["answer"], grids_of(day))) for day in own]
        every += lengths
        first = lengths.count(1) / len(own)
        lost = sum(length > 6 for length in lengths)
        print(f"| {group} | {len(own):,} | {first:.0%} | {fmean(lengths):.2f} | {lost} |", flush=True)
    print(
        f"| all | {len(every):,} | {every.count(1) / len(every):.0%} | {fmean(every):.2f} | "
        f"{sum(each > 6 for each in every)} |"
    )
    few, many = (sum(seconds_for((grids_of(day) * size)[:size]) for day in days[:30]) for size in (5, 500))
    print(
        f"A hint from 500 grids takes {many / few:.1f} times as long as one from 5 "
        f"({few / 30 * 1000:.0f} ms)."
    )


if __name__ == "__main__":
    main(sys.argv[1])
