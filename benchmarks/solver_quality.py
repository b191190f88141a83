"""How often the first suggestion is as good as that of a much wider search. It takes a few minutes.

python -m benchmarks.solver_quality [POSITIONS] [SEED]
"""

import random
import sys
from collections import Counter

from solver import Position, Turn, WordSet, answers, candidates, feedback
from solver._analysis import Analysis
from solver._effort import Effort

WIDE = Effort(width=250, inner_width=40, small=40, bounded=1000, screened=3000, budget=sys.maxsize)


def random_positions(count: int, seed: int) -> list[Position]:
    """Different positions on the original words, after a guess or two, with 4 to 300 candidates."""
    rng = random.Random(seed)
    words = answers(WordSet.ORIGINAL)
    found: list[Position] = []
    while len(found) < count:
        answer = rng.choice(words)
        guesses = rng.sample(words, rng.choice((1, 1, 2)))
        turns = tuple(Turn(guess, feedback(guess, answer)) for guess in guesses)
        position = Position(turns, hard=len(found) % 3 == 0, words=WordSet.ORIGINAL)
        if position not in found and 4 <= len(candidates(position)) <= 300:
            found.append(position)
    return found


def main(count: int = 600, seed: int = 0) -> None:
    tried = Counter[str]()
    matched = Counter[str]()
    for position in random_positions(count, seed):
        [(guess, _)] = Analysis(position).best(1)
        wide = Analysis(position, WIDE)
        [(better, cost)] = wide.best(1)
        mode = "hard" if position.hard else "normal"
        tried[mode] += 1
        if wide.cost(guess) <= cost:
            matched[mode] += 1
        else:
            print(f"{mode} {position.turns}: {better} beats {guess}", flush=True)
    for mode in tried:
        print(f"{mode}: {matched[mode]} of {tried[mode]}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
