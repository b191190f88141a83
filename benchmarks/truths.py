"""A long run of laws 10 and 11: every sentence of a review is true, and no nudge completes a word.

    python -m benchmarks.truths [--games 3000] [--real real-games.jsonl] [--variants]

It also counts what the reviews lead with. `--variants` takes the word sets in turn, and checks the hints
of one game on several boards for every ten reviews.
"""

import argparse
import json
from collections import Counter
from itertools import cycle
from pathlib import Path

from bot.review.rules.findings import findings
from bot.wordle.variants import PLAYABLE
from tests.hint_truths import check_hints, generated_boards
from tests.truths import Case, check_nudges, check_picture, check_true, generated


def run(cases: list[Case]) -> int:
    leads = Counter[str]()
    broken = 0
    for case in cases:
        done = case.reviewed()
        leads[type(findings(done)[0]).__name__] += 1
        try:
            check_true(done, case.answer)
            check_picture(done)
            check_nudges(case)
        except AssertionError as error:
            broken += 1
            print(case, error, flush=True)
    print(f"{broken} of {len(cases)} games break a law. Their reviews lead with:")
    for kind, games in leads.most_common():
        print(f"{kind:10} {games / len(cases):.0%}")
    return broken


def run_boards(games: int) -> int:
    broken = 0
    for seed, words in zip(range(games), cycle(PLAYABLE)):
        game = generated_boards(seed, words)
        try:
            check_hints(game)
        except AssertionError as error:
            broken += 1
            print(game, error, flush=True)
    print(f"{broken} of {games} games on several boards break a law.")
    return broken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--real", type=Path, help="One game a line, with its words, answer and hard")
    parser.add_argument("--variants", action="store_true")
    options = parser.parse_args()
    if options.real:
        games = map(json.loads, options.real.read_text().splitlines())
        cases = [Case(tuple(game["words"]), game["answer"], game["hard"]) for game in games]
    else:
        word_sets = cycle(PLAYABLE if options.variants else PLAYABLE[:1])
        cases = list(map(generated, range(options.games), word_sets))
    broken = run(cases[: options.games])
    if options.variants:
        broken += run_boards(options.games // 10)
    if broken:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
