"""The hint after the first guess of real games, beside the release and wordlepro, in one run on one core.

    python -m benchmarks.real_hints real-games.jsonl [EVERY]

EVERY takes each nth game. The solvers take turns on each position, so a busy machine slows them alike.
"""

import json
import sys
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean, median

from benchmarks.solvers import Solver, running, use_one_core
from solver import Position, Turn, feedback


def measure(solvers: dict[str, Solver], positions: list[Position]) -> None:
    seconds = defaultdict(list)
    given_up = defaultdict(list)
    for position in positions:
        replies = {name: solver.about("hint", position) for name, solver in solvers.items()}
        words = {name: reply["answer"] for name, reply in replies.items()}
        prices = dict.fromkeys(words.values(), 0.0)
        if len(prices) > 1:
            prices = {
                word: solvers["release"].about("rate", position, word=word)["answer"] for word in prices
            }
        for name, reply in replies.items():
            seconds[name].append(reply["seconds"] * 1000)
            given_up[name].append(prices[words[name]] - prices[words["release"]])
    mode = "hard" if positions[0].hard else "normal"
    for name, times in seconds.items():
        print(
            f"| {mode} | {name} | {fmean(times):.0f} ms | {median(times):.0f} ms | {max(times):.0f} ms "
            f"| {fmean(seconds['release']) / fmean(times):.1f}x | {fmean(given_up[name]):.4f} |",
            flush=True,
        )


def main(path: str, every: str = "1") -> None:
    use_one_core()
    games = [json.loads(line) for line in Path(path).read_text().splitlines()][:: int(every)]
    openers = [Turn(game["words"][0], feedback(game["words"][0], game["answer"])) for game in games]
    print(f"{len(games)} games\n")
    print("| mode | solver | mean | median | slowest | against the release | guesses given up |")
    print("|---|---|---|---|---|---|---|")
    with ExitStack() as stack:
        solvers = {
            "release": stack.enter_context(running("release")),
            "any word": stack.enter_context(running("tilewise")),
            "familiar": stack.enter_context(running("tilewise", familiar=True)),
        }
        peer = {"wordlepro": stack.enter_context(running("wordlepro"))}  # it has no hard mode
        measure(solvers | peer, [Position((turn,)) for turn in openers])
        measure(solvers, [Position((turn,), hard=True) for turn in openers])


if __name__ == "__main__":
    main(*sys.argv[1:])
