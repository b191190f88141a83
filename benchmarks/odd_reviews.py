"""Search generated odd games for the slowest review, with nothing cached, and time the release on those.

python -m benchmarks.odd_reviews [GAMES]
"""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path

import solver
from benchmarks.harness import ROOT, machine, release
from benchmarks.solvers import Solver, review_module, use_one_core
from bot.wordle.judge import MAX_GUESSES
from bot.wordle.notation import MAX_TURNS
from solver import WordSet

LIMIT = 1.5  # seconds
SLOWEST = 5  # games that are varied in the search for slower ones, and shown
# Each review runs in a fork of a process that has only loaded the words, as a new worker has.
WORKER = """
import importlib, json, os, sys, time
import solver

review = importlib.import_module(sys.argv[1]).review
solver.candidates(solver.Position(familiar=True))
for line in sys.stdin:
    if os.fork() == 0:
        game = json.loads(line)
        game.update(guesses=tuple(game["guesses"]), words=solver.WordSet(game["words"]))
        start = time.process_time()
        review(*game.values())
        print(json.dumps({"seconds": time.process_time() - start}), flush=True)
        os._exit(0)
    assert os.wait()[1] == 0, line
"""


@dataclass(frozen=True)
class OddGame:
    guesses: tuple[str, ...]
    answer: str
    hard: bool = False
    words: WordSet = WordSet.LIVE
    familiar: bool = False
    picked: bool = False

    def __str__(self) -> str:
        options = [name for name in ("hard", "familiar", "picked") if getattr(self, name)]
        return f"{' '.join(self.guesses)} = {self.answer} ({', '.join([self.words, *options])})"


KNOWN = [
    OddGame(("xylyl", "qajaq", "immix", "stone"), "stone", hard=True),
    OddGame(("qajaq",) * MAX_GUESSES, "stone", hard=True),
    OddGame(("fuzzy",) * MAX_GUESSES, "stone", picked=True),
]


@cache
def poor_words() -> list[str]:
    """The guesses whose letters are in the fewest words."""
    words = solver.answers(WordSet.ORIGINAL_ALL)
    holding = {letter: sum(letter in word for word in words) for letter in set("".join(words))}
    return sorted(words, key=lambda word: sum(holding[letter] for letter in set(word)))[:150]


def odd_word(dice: random.Random) -> str:
    poor = poor_words()
    return dice.choice(dice.choice([poor[:15], poor, solver.answers(WordSet.ORIGINAL_ALL)]))


def odd_game(dice: random.Random, words: WordSet, most: int) -> OddGame:
    """Wins and losses, with likely and rare answers. Hard mode's rules aren't kept, which only adds games."""
    answers = solver.answers(words)
    answer = dice.choice(dice.choice([answers[:2315], answers]))
    vocabulary = [odd_word(dice) for _ in range(dice.randint(1, most))]
    guesses = [dice.choice(vocabulary) for _ in range(dice.choice([most, dice.randint(1, most)]))]
    guesses = [guess for guess in guesses[:-1] if guess != answer] + [dice.choice([guesses[-1], answer])]
    hard, familiar, picked = (dice.random() < 0.5 for _ in range(3))
    is_hosted = words == WordSet.LIVE and most == MAX_GUESSES  # only a challenge has a picked word
    return OddGame(tuple(guesses), answer, hard, words, familiar, picked and is_hosted)


def varied(dice: random.Random, game: OddGame) -> OddGame:
    guesses = list(game.guesses)
    word = dice.choice([odd_word(dice), *guesses])
    if word != game.answer:
        guesses[dice.randrange(len(guesses))] = word
    return replace(game, guesses=tuple(guesses), hard=dice.random() < 0.5, familiar=dice.random() < 0.5)


@contextmanager
def reviewer(source: Path) -> Iterator[Solver]:
    env = {**os.environ, "PYTHONPATH": str(source), "OPENBLAS_NUM_THREADS": "1"}
    pipe = subprocess.PIPE
    command = [sys.executable, "-c", WORKER, review_module(source)]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=source, env=env, text=True) as process:
        yield Solver(process)


def seconds(worker: Solver, game: OddGame) -> float:
    return float(worker.ask(**asdict(game))["seconds"])


def slowest(worker: Solver, games: list[OddGame], dice: random.Random) -> dict[OddGame, float]:
    """It tries the games, and then as many variations of the slowest so far."""
    times = {game: seconds(worker, game) for game in games}

    def leaders() -> list[OddGame]:
        return sorted(times, key=times.__getitem__, reverse=True)[:SLOWEST]

    for _ in games:
        game = varied(dice, dice.choice(leaders()))
        times[game] = seconds(worker, game)
    print(f"{len(times)} games; the slowest single run took {max(times.values()):.2f} s")
    # The slowest of many runs is partly the machine's noise, so each leader gets the median of three more.
    return {game: sorted(seconds(worker, game) for _ in range(3))[1] for game in leaders()}


def main(count: str = "100") -> None:
    use_one_core()
    print(machine())
    dice = random.Random(0)
    few = max(int(count) // 10, 1)
    kinds = {
        "Discord": KNOWN + [odd_game(dice, WordSet.LIVE, MAX_GUESSES) for _ in range(int(count))],
        **{
            f"The command line, {words}": [odd_game(dice, words, MAX_TURNS) for _ in range(few)]
            for words in WordSet
            if words.is_classic
        },
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        reviewer(release(Path(folder))) as before,
        reviewer(ROOT) as now,
    ):
        print(f"{KNOWN[0]}: {seconds(now, KNOWN[0]):.2f} s; the release, {seconds(before, KNOWN[0]):.2f} s")
        for kind, games in kinds.items():
            print(f"\n{kind}: ", end="")
            times = slowest(now, games, dice)
            for game, time in times.items():
                print(f"  {time:.2f} s{' (too slow)' if time > LIMIT else ''}  {game}", flush=True)
            worst = max(times, key=times.__getitem__)
            if worst.words != WordSet.ORIGINAL_ALL:  # on which the release can take minutes
                print(f"  The release takes {seconds(before, worst):.2f} s for the slowest.", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
