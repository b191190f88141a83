"""Whole games on 2, 4 and 8 boards of the original words, beside doddle, in one run on one core.

    python -m benchmarks.several_boards [--games 500] [--seed 24] [--opener WORD]

Both play the same random games, each from its own opener unless one is given. doddle's start-up and first
game are left out of its time, because it compiles its code then. Needs uv, and about half an hour.
"""

import argparse
import random
from dataclasses import dataclass
from math import sqrt
from statistics import mean, stdev

from rich.console import Console
from rich.progress import track

from benchmarks.harness import machine
from benchmarks.solvers import Solver, running, use_one_core
from solver import WordSet, answers
from solver._boards.values import BOARD_COUNTS
from solver._values import SPARE_TURNS

WORDS = WordSet.ORIGINAL
Games = list[list[str]]


@dataclass(frozen=True)
class Run:
    """One solver's games on one count of boards."""

    guesses: list[int]
    seconds: float
    """Of CPU, for the mean game."""


def play(solver: Solver, games: Games, opener: str | None, label: str) -> Run:
    shown = track(games, label, console=Console(stderr=True), transient=True)
    replies = [solver.ask(answers=game, opener=opener) for game in shown]
    return Run([reply["answer"] for reply in replies], mean(reply["seconds"] for reply in replies))


def play_all(name: str, games: dict[int, Games], opener: str | None) -> dict[int, Run]:
    with running(name, WORDS) as solver:
        solver.ask(answers=answers(WORDS)[:2], opener=opener)
        return {count: play(solver, some, opener, f"{name}, {count} boards") for count, some in games.items()}


def cells(run: Run, count: int) -> str:
    lost = sum(guesses > count + SPARE_TURNS for guesses in run.guesses)
    return f"{mean(run.guesses):.3f} in {run.seconds:.3f} s, worst {max(run.guesses)}, {lost} lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each count of boards")
    parser.add_argument("--seed", type=int, default=24)
    parser.add_argument("--opener", help="the first guess of both")
    options = parser.parse_args()
    if options.games < 2:
        parser.error("--games must be at least 2.")
    use_one_core()
    chooser = random.Random(options.seed)
    pool = sorted(answers(WORDS))
    games = {count: [chooser.sample(pool, count) for _ in range(options.games)] for count in BOARD_COUNTS}
    theirs = play_all("doddle", games, options.opener)
    ours = play_all("tilewise_boards", games, options.opener)

    print(f"{options.games} games for each count of boards; {machine()}\n")
    print("| boards | doddle | tilewise | guesses saved, ± standard error | share of doddle's time |")
    print("|---|---|---|---|---|")
    for count in BOARD_COUNTS:
        saved = [their - our for their, our in zip(theirs[count].guesses, ours[count].guesses, strict=True)]
        error = stdev(saved) / sqrt(len(saved))
        print(
            f"| {count} | {cells(theirs[count], count)} | {cells(ours[count], count)} "
            f"| {mean(saved):.3f} ± {error:.3f} | {ours[count].seconds / theirs[count].seconds:.1%} |"
        )


if __name__ == "__main__":
    main()
