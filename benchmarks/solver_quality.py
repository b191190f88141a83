"""How often the first suggestion is as good as that of a much wider search. It takes a few minutes.

python -m benchmarks.solver_quality [POSITIONS] [SEED] [WORDS]
"""

import random
import sys
from collections import Counter

from solver import Position, Turn, WordSet, answers, candidates, feedback
from solver._analysis import Analysis
from solver._effort import Effort

WIDE = Effort(width=250, inner_width=40, small=40, bounded=1000, screened=3000, budget=sys.maxsize)


def random_positions(count: int, seed: int, words: WordSet) -> list[Position]:
    """Different positions after a guess or two, with 4 to 300 candidates. Every third is in hard mode."""
    rng = random.Random(seed)
    played = answers(WordSet.ORIGINAL)
    found: list[Position] = []
    while len(found) < count:
        answer = rng.choice(played)
        guesses = rng.sample(played, rng.choice((1, 1, 2)))
        turns = tuple(Turn(guess, feedback(guess, answer)) for guess in guesses)
        position = Position(turns, hard=len(found) % 3 == 0, words=words)
        if position not in found and 4 <= len(candidates(position)) <= 300:
            found.append(position)
    return found


def main(count: str = "300", seed: str = "0", words: str = WordSet.LIVE) -> None:
    tried = Counter[str]()
    matched = Counter[str]()
    for position in random_positions(int(count), int(seed), WordSet(words)):
        [(guess, _)] = Analysis(position).best(1)
        wide = Analysis(position, WIDE)
        [(better, cost)] = wide.best(1)
        mode = "hard" if position.hard else "normal"
        tried[mode] += 1
        if wide.cost(guess) <= cost:
            matched[mode] += 1
        else:
            ours = wide.choice(guess, wide.cost(guess))
            print(f"{mode} {position.turns}: {wide.choice(better, cost)} beats {ours}", flush=True)
    for mode in tried:
        print(f"{mode}: {matched[mode]} of {tried[mode]}")


if __name__ == "__main__":
    main(*sys.argv[1:])
