"""Rebuild data/openers.json, after any change to the word lists or the search. It takes a few minutes.

python scripts/build_openers.py
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

from solver import Position, WordSet
from solver._analysis import Analysis

OPENERS = Path(__file__).resolve().parent.parent / "data" / "openers.json"
KEPT = 25


def best_openers(words: WordSet, hard: bool) -> dict[str, int]:
    """The ordinary search with no budget, so each cost is the one that rating the word afresh would give."""
    start = Position((), hard, words)
    effort = replace(Analysis(start).effort, budget=sys.maxsize)
    costs = dict(Analysis(start, effort).search(KEPT))
    print(words, "hard:" if hard else "normal:", *list(costs)[:5], flush=True)
    return costs


def main() -> None:
    table = {
        words: {"normal": best_openers(words, hard=False), "hard": best_openers(words, hard=True)}
        for words in WordSet
    }
    OPENERS.write_text(json.dumps(table, indent=1) + "\n")


if __name__ == "__main__":
    main()
