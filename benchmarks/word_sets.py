"""Every word set on one board: its quality, its speed and memory, and what it costs classic Wordle.

    python -m benchmarks.word_sets quality FOLDER    FOLDER has real answers, folded: es.txt, en6.txt, ...
    python -m benchmarks.word_sets speed [HINTS]
    python -m benchmarks.word_sets memory
    python -m benchmarks.word_sets classic [HINTS]

Times are CPU times. Whatever is compared takes turns, so a busy machine slows both alike. Linux only.
"""

import asyncio
import os
import random
import sys
import time
from collections import defaultdict
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean

from benchmarks import harness
from benchmarks.solvers import Solver, running, use_one_core
from bot.review.rules.review import review
from bot.solving.rules.advice import advise
from bot.solving.services.pool import SolverPool
from bot.wordle.judge import turns_of
from bot.wordle.variants import PLAYABLE
from solver import Boards, Position, WordSet, answers, daily_words, is_word, rank, rank_boards, simulate

SEED = 24
SIMULATIONS = 5


def quality(folder: str) -> None:
    """An answer that isn't in the list can't be played, so the other columns leave it out."""
    print("| words | answers | in the list | mean | lost | in familiar words | lost |")
    print("|---|---|---|---|---|---|---|")
    for path in sorted(Path(folder).glob("*.txt")):
        words = WordSet(path.stem)
        real = path.read_text("utf-8").split()
        listed = [word for word in real if is_word(word, words)]
        runs = [simulate(words=words, answers=listed, familiar=familiar) for familiar in (False, True)]
        figures = " | ".join(f"{run.mean:.3f} | {run.lost / run.games:.2%}" for run in runs)
        print(f"| {words} | {len(real):,} | {len(listed) / len(real):.2%} | {figures} |", flush=True)


def after_one_guess(words: WordSet, hard: bool, dice: random.Random) -> Position:
    """The guess and the answer are hosted words, and the hint is in familiar ones, as in Discord."""
    guess, answer = dice.sample(daily_words(words), 2)
    return Position(turns_of([guess], answer), hard, words, familiar=True)


def speed(hints: str = "100") -> None:
    dice = random.Random(SEED)
    for words in PLAYABLE:  # loads them
        rank(after_one_guess(words, False, dice))
    times = defaultdict(list)
    for _, hard, words in product(range(int(hints)), (False, True), PLAYABLE):
        position = after_one_guess(words, hard, dice)
        start = time.process_time()
        rank(position)
        times[words, hard].append(1000 * (time.process_time() - start))
    print("| words | mean | against classic | slowest | in hard mode | against classic | slowest |")
    print("|---|---|---|---|---|---|---|")
    for words in PLAYABLE:
        cells = []
        for hard in (False, True):
            mean = fmean(times[words, hard])
            ratio = mean / fmean(times[WordSet.LIVE, hard])
            cells.append(f"{mean:.0f} ms | {ratio:.1f}x | {max(times[words, hard]):.0f} ms")
        print(f"| {words} | {' | '.join(cells)} |")


def memory() -> None:
    asyncio.run(_serve_every_set())


async def _serve_every_set() -> None:
    """One of the bot's own workers gives hints, large and small, and reviews, in one set after another."""
    dice = random.Random(SEED)
    pool = SolverPool(1)
    worker = await pool.run(0, os.getpid)
    print("| after | resident | peak |\n|---|---|---|")
    try:
        await pool.run(0, advise, Position(grids=(("bybbb", "ggggg"),), familiar=True), 5)
        for words in PLAYABLE:
            awful = min(reversed(answers(words)), key=lambda word: len(set(word)))
            guess, *hidden = dice.sample(daily_words(words), 9)
            for hard in (False, True):
                await pool.run(0, advise, after_one_guess(words, hard, dice), 5)
                for answer in hidden:
                    late = turns_of(dice.sample(daily_words(words), 2), answer)
                    await pool.run(0, advise, Position(late, hard, words, True), 5)
                await pool.run(0, advise, Position(turns_of([awful], hidden[0]), hard, words, True), 5)
            await pool.run(0, review, (guess, hidden[0]), hidden[0], False, words, True, picked=True)
            turns = tuple(turns_of([guess], answer) for answer in hidden)
            await pool.run(0, rank_boards, Boards(turns, words, familiar=True))
            resident, peak = (harness.memory(worker, field) for field in ("VmRSS", "VmHWM"))
            print(f"| {words} | {resident:.0f} MB | {peak:.0f} MB |", flush=True)
    finally:
        await pool.close()


def classic(hints: str = "100") -> None:
    use_one_core()
    dice = random.Random(SEED)
    print("| work | total guesses | the release | now | ratio |\n|---|---|---|---|---|")
    with running("release", familiar=True) as old, running("tilewise", familiar=True) as new:
        for hard in (False, True):
            positions = [after_one_guess(WordSet.LIVE, hard, dice) for _ in range(int(hints))]
            pairs = [
                [each.about("hint", position)["seconds"] for each in (old, new)] for position in positions
            ]
            before, now = map(sum, zip(*pairs, strict=True))
            _compare(f"{hints} hints", hard, "", before, now)
    with running("release", WordSet.ORIGINAL) as old, running("tilewise", WordSet.ORIGINAL) as new:
        for hard in (False, True):
            ask = partial(Solver.about, job="simulate", position=Position(hard=hard), word="salet")
            runs = [(ask(old), ask(new)) for _ in range(SIMULATIONS)]
            before, now = (min(reply["seconds"] for reply in replies) for replies in zip(*runs, strict=True))
            total = runs[0][1]["answer"]
            _compare(f"every game from SALET, best of {SIMULATIONS}", hard, f"{total:,}", before, now)


def _compare(work: str, hard: bool, total: str, before: float, now: float) -> None:
    mode = "hard" if hard else "normal"
    print(f"| {work}, {mode} | {total} | {before:.2f} s | {now:.2f} s | {now / before:.2f} |", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (quality, speed, memory, classic)}
    if len(sys.argv) < 2 or sys.argv[1] not in parts:
        raise SystemExit(__doc__)
    parts[sys.argv[1]](*sys.argv[2:])
