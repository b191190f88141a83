"""Rebuild data/openers.json, after any change to the word lists or the search. It takes a few minutes.

python -m scripts.build_openers [WORD_SET ...]
"""

import json
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path

from solver import Position, WordSet
from solver._analysis import Analysis
from solver._openers import table_name

OPENERS = Path(__file__).resolve().parent.parent / "data" / "openers.json"
KEPT = 25


def best_openers(start: Position) -> dict[str, int]:
    """The ordinary search with no budget, so each cost is the one that rating the word afresh would give."""
    effort = replace(Analysis(start).effort, budget=sys.maxsize)
    costs = dict(Analysis(start, effort).search(KEPT))
    print(start.words, table_name(start), *list(costs)[:5], flush=True)
    return costs


def main(*names: str) -> None:
    table = json.loads(OPENERS.read_text("utf-8"))
    for words in list(map(WordSet, names or WordSet)):
        starts = [Position((), hard, words, familiar) for familiar, hard in product((False, True), repeat=2)]
        table[words] = {table_name(start): best_openers(start) for start in starts}
        OPENERS.write_text(json.dumps(table, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
