"""Any opener's expected guesses. Those of the familiar words are searched ahead of time."""

import csv
from dataclasses import replace
from functools import cache
from importlib.resources import files

from solver._analysis import Analysis
from solver._openers import openers, table_name
from solver._ranking import rate
from solver._values import Position, WordSet, check_spelling

_INNER_WIDTH = 8  # in normal mode, a third of the full search's time for nearly the same figure


def estimate_opener(
    word: str, *, hard: bool = False, words: WordSet = WordSet.LIVE, familiar: bool = False
) -> float:
    """Nearly what `rate` would find for a first guess, and at once for a familiar word on the live words."""
    check_spelling(word)
    start = Position((), hard, words, familiar)
    if words != WordSet.LIVE or word in dict(openers(start)):
        return rate(start, word).score
    return _stored(table_name(start)).get(word) or search_opener(start, word)


def search_opener(start: Position, word: str) -> float:
    analysis = Analysis(start)
    if not start.hard:  # in hard mode a narrower search misses the ways round traps
        analysis = Analysis(start, replace(analysis.effort, inner_width=_INNER_WIDTH))
    return analysis.choice(word, analysis.cost(word)).score


@cache
def _stored(mode: str) -> dict[str, float]:
    """scripts/rate_openers.py writes them."""
    text = files("data").joinpath("opener_ratings.csv").read_text("ascii")
    rows = csv.DictReader(text.splitlines())
    return {row["word"]: float(row[mode]) for row in rows}
