"""How often `decode_row` finds the guesses of real games, and of made-up players who probe.

    python -m benchmarks.real_rows real-games.jsonl [fit]

`fit` prints the tastes that suit the first half of the games. Nothing is tuned on the second half.
"""

import json
import random
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

import solver
from bot.wordle.judge import turns_of
from solver import Position, Turn, WordSet
from solver._row_styles import Taste, traits

OFFERED = (1, 4, 9, 24)
BANDS = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1.001)
SHRINKAGE = 0.5
NEWTON_STEPS = 12
PROBED_GAMES = 150
FIXED_PAIRS = (("crane", "moist"), ("adieu", "story"), ("slate", "round"), ("house", "train"))


@dataclass(frozen=True)
class Row:
    turns: tuple[Turn, ...]
    played: Turn
    later: tuple[str, ...]
    answer: str
    hard: bool
    known: tuple[str, ...]  # from the player's earlier games: openers for an opener, else the other words


def rows_of(games: list[dict], start: int = 0, stop: int | None = None) -> Iterator[Row]:
    for place, game in list(enumerate(games))[start:stop]:
        turns = turns_of(game["words"], game["answer"])
        openers = tuple(each["words"][0] for each in games[:place])
        others = tuple(word for each in games[:place] for word in each["words"][1:] if word != each["answer"])
        for number, turn in enumerate(turns):
            if not turn.is_win:
                later = tuple(each.feedback for each in turns[number + 1 :])
                known = others if number else openers
                yield Row(turns[:number], turn, later, game["answer"], game["hard"], known)


def fitted(rows: list[Row]) -> Taste:
    """Find the taste under which the words played are likeliest, among those that earn their colours."""
    choices = []
    index = {word: place for place, word in enumerate(solver.answers())}
    for row in rows:
        rivals = [index[each.word] for each in solver.decode_row((), row.played.feedback, row.answer)]
        table = traits(row.turns, row.known, WordSet.LIVE)
        choices.append((table[:, rivals] - table[:, [index[row.played.guess]]]).T)
    taste = np.zeros(len(Taste._fields))
    for _ in range(NEWTON_STEPS):
        slope = SHRINKAGE * taste
        curve = SHRINKAGE * np.eye(len(taste))
        for table in choices:
            chances = np.exp(table @ taste)
            chances /= chances.sum()
            mean = chances @ table
            slope += mean
            curve += (table.T * chances) @ table - np.outer(mean, mean)
        step = np.linalg.solve(curve, slope)
        taste -= step / max(1, np.abs(step).max() / 2)
    return Taste(*taste.round(2).tolist())


def report(name: str, rows: list[Row], told: bool) -> list[tuple[float, bool]]:
    """Print how often the true word is offered, and return the first four's chances with their truth."""
    places = []
    offers = []
    start = time.process_time()
    for row in rows:
        extra = {"hard": row.hard, "later": row.later, "known": row.known} if told else {}
        found = solver.decode_row(row.turns, row.played.feedback, row.answer, **extra)
        places.append([each.word for each in found].index(row.played.guess))
        offers += [(each.chance, each.word == row.played.guess) for each in found[:4]]
    each_ms = 1000 * (time.process_time() - start) / len(rows)
    shares = " | ".join(f"{np.mean(np.array(places) < most):.1%}" for most in OFFERED)
    print(f"| {name} | {'all' if told else 'none'} | {len(rows)} | {shares} | {each_ms:.0f} ms |", flush=True)
    return offers


def calibration(offers: list[tuple[float, bool]]) -> None:
    for low, high in pairwise(BANDS):
        band = np.array([offer for offer in offers if low <= offer[0] < high])
        print(f"    said {band[:, 0].mean():.1%}, right {band[:, 1].mean():.1%} of {len(band)}")


def probed_game(dice: random.Random, opening: tuple[str, ...]) -> dict:
    """Play an opening, then a word of new letters while over four answers are left, and then try to win."""
    daily = solver.daily_words()
    answer = dice.choice(daily)
    words = list(opening)
    while answer not in words and len(words) < 6:
        left = [each.word for each in solver.candidates(Position(turns_of(words, answer)))]
        left = [word for word in left if word in daily]
        wanted = set("".join(left)) - set("".join(words))
        probe = max(dice.sample(daily, 100), key=lambda word: len(wanted & set(word)))
        words.append(probe if len(left) > 4 and len(words) < 4 else dice.choice(left))
    return {"answer": answer, "words": words, "hard": False}


def main(path: str, job: str = "report") -> None:
    games = [json.loads(line) for line in Path(path).read_text().splitlines()]
    half = len(games) // 2
    first = list(rows_of(games, stop=half))
    if job == "fit":
        print("OPENING =", fitted([row for row in first if not row.turns]))
        print("SOLVING =", fitted([row for row in first if row.turns]))
        return
    second = list(rows_of(games, start=half))
    dice = random.Random(0)
    probing = [probed_game(dice, dice.choice(FIXED_PAIRS)[:1]) for _ in range(PROBED_GAMES)]
    paired = [[probed_game(dice, pair) for _ in range(30)] for pair in FIXED_PAIRS]
    print("| rows | options | count | first | first 4 | first 9 | first 24 | CPU |")
    for told in (False, True):
        report("first half", [row for row in first if row.turns], told)
        calibration(report("second half", [row for row in second if row.turns], told))
        report("second half's openers", [row for row in second if not row.turns], told)
        report("made-up probes", [row for row in rows_of(probing) if row.turns], told)
        fixed = [row for games in paired for row in rows_of(games) if len(row.turns) == 1]
        report("a fixed second word", fixed, told)


if __name__ == "__main__":
    main(*sys.argv[1:])
