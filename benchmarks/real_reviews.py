"""Whole reviews of real games beside the release's, with nothing cached, in one run on one core.

    python -m benchmarks.real_reviews real-games.jsonl [EVERY]

It also sets the estimates of their openers, and of random and awful ones, beside the full search.
"""

import json
import random
import sys
from collections import defaultdict
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import fmean

from benchmarks.solvers import running, use_one_core
from bot.wordle.judge import turns_of
from solver import Position, answers, estimate_opener, rate

TOLERANCE = 0.02
RANDOM_OPENERS = 40
AWFUL_OPENERS = ["qajaq", "xylyl", "fuzzy", "mamma", "jujus"]


def speed(games: list[dict]) -> None:
    seconds = defaultdict(list)
    with ExitStack() as stack:
        solvers = {
            "release": stack.enter_context(running("release")),
            "any word": stack.enter_context(running("tilewise")),
            "familiar": stack.enter_context(running("tilewise", familiar=True)),
        }
        for game, hard, name in product(games, (False, True), solvers):
            position = Position(turns_of(game["words"], game["answer"]), hard and game["hard"])
            seconds[hard, name].append(
                solvers[name].about("review", position, answer=game["answer"])["seconds"]
            )
    print("| mode | solver | mean | against the release |\n|---|---|---|---|")
    for (hard, name), times in seconds.items():
        ratio = fmean(seconds[hard, "release"]) / fmean(times)
        print(
            f"| {'as played' if hard else 'normal'} | {name} | {fmean(times) * 1000:.0f} ms | {ratio:.1f}x |",
            flush=True,
        )


def accuracy(openers: list[str]) -> None:
    for hard in (False, True):
        errors = [
            abs(estimate_opener(word, hard=hard) - rate(Position(hard=hard), word).score) for word in openers
        ]
        beyond = sum(error > TOLERANCE for error in errors)
        print(
            f"{'hard' if hard else 'normal'}: {len(openers)} openers are off by "
            f"{fmean(errors):.4f} on average, "
            f"{max(errors):.4f} at worst, and {beyond} by over {TOLERANCE}"
        )


def main(path: str, every: str = "1") -> None:
    use_one_core()
    games = [json.loads(line) for line in Path(path).read_text().splitlines()][:: int(every)]
    print(f"{len(games)} games")
    speed(games)
    others = random.Random(0).sample(answers(), RANDOM_OPENERS) + AWFUL_OPENERS
    accuracy(sorted({game["words"][0] for game in games} | set(others)))


if __name__ == "__main__":
    main(*sys.argv[1:])
