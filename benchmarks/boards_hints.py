"""The CPU time of a hint on eight boards after one guess, in every word set, beside one on a single board.

    python -m benchmarks.boards_hints [GAMES]

The first guess is a hosted answer picked at random, or the word with the fewest different letters, which
tells least. The words are loaded beforehand, and nothing else is cached.
"""

import random
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from solver import Boards, Position, WordSet, answers, candidates, daily_words, rank, rank_boards
from solver._boards.values import after_guess

BOARDS = 8


def timed(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def report(words: WordSet, games: int) -> str:
    chooser = random.Random(24)
    possible = set(answers(words))
    common = [word for word in daily_words(words) if word in possible]
    awful = min(reversed(answers(words)), key=lambda word: len(set(word)))
    candidates(Position(words=words))
    start = Boards(((),) * BOARDS, words)

    def after(guess: str) -> Boards:
        return after_guess(start, guess, chooser.sample(common, BOARDS))

    positions = [after(chooser.choice(common)) for _ in range(games)]
    several = [timed(partial(rank_boards, boards)) for boards in positions]
    single = [timed(partial(rank, Position(boards.turns[0], words=words))) for boards in positions]
    after_awful = timed(partial(rank_boards, after(awful)))
    return (
        f"| {words} | {median(several):.3f} s | {max(several):.3f} s | {after_awful:.3f} s ({awful}) "
        f"| {median(single):.3f} s |"
    )


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    print("| words | median | slowest | after an awful guess | median on one board |")
    print("|---|---|---|---|---|")
    for words in WordSet:
        print(report(words, games), flush=True)


if __name__ == "__main__":
    main()
