"""Taps from a bare paste to its review, on real games, given the answer.

    python -m benchmarks.real_readings real-games.jsonl

One player confirms each game in order, so a reading knows only the earlier ones. `/review`, a button and the
final yes are a tap each. A word from the list takes two, a typed word two besides its letters, and reopening
a row that the bot was wrongly sure of two more.
"""

import json
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from bot.decoding.rules import likely_openers
from bot.results.rules.words import Words
from bot.review.readings.rules import ON_BUTTONS, Draft, Habits, guesses_in, read
from bot.wordle.judge import judge
from solver import Candidate

OPENERS_RECALLED = 20  # as the bot does for a member without a group


@dataclass
class Effort:
    taps: int = 2
    typed: int = 0
    corrected: int = 0
    slowest: float = 0


def confirm(game: Words, hard: bool, habits: Habits) -> Effort:
    grid = tuple(judge(guess, game.answer) for guess in game.guesses)
    effort, draft = Effort(), Draft()
    while True:
        start = time.process_time()
        reading = read(grid, hard, draft, [Candidate(game.answer, 1)], habits)
        effort.slowest = max(effort.slowest, time.process_time() - start)
        if not reading.rows:  # an answer that the bot won't suggest
            draft = Draft(game.answer, answer_is_own=True)
            effort.taps += 2
            continue
        unsettled = [
            i for i, row in enumerate(reading.rows) if row.is_in_doubt or row.guess != game.guesses[i]
        ]
        if not unsettled:
            return effort
        index = unsettled[0]
        row, word = reading.rows[index], game.guesses[index]
        effort.corrected += not row.is_in_doubt
        effort.typed += word not in row.choices
        effort.taps += (1 if word in row.choices[:ON_BUTTONS] else 2) + (0 if row.is_in_doubt else 2)
        draft = reading.choosing(index, word)


def report(name: str, efforts: list[Effort]) -> None:
    taps = fmean(each.taps for each in efforts)
    typed = fmean(each.typed > 0 for each in efforts)
    corrected = fmean(each.corrected > 0 for each in efforts)
    print(f"| {name} | {len(efforts)} | {taps:.1f} | {typed:.1%} | {corrected:.1%} |")


def main(path: Path) -> None:
    rows = sorted(map(json.loads, path.read_text().splitlines()), key=lambda row: row["puzzle"])
    games = [Words(tuple(row["words"]), row["answer"]) for row in rows]
    learned, loyal = [], []
    for number, (game, row) in enumerate(zip(games, rows, strict=True)):
        past = games[:number]
        openers = likely_openers(None, [each.guesses[0] for each in past[-OPENERS_RECALLED:]])
        learned.append(confirm(game, row["hard"], Habits(openers, guesses_in(past))))
        if number % 4 == 0:
            usual = (Candidate(game.guesses[0], 0.97),)
            loyal.append(confirm(game, row["hard"], Habits(usual, guesses_in(past))))
    print("| player | games | mean taps | need a row typed | have a sure row wrong |\n|---|---|---|---|---|")
    report("has confirmed the earlier games", learned)
    report("the same, had each opener been their usual one", loyal)
    print(
        f"\nA game's slowest reading takes {fmean(each.slowest for each in learned):.3f} s of CPU on average."
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
