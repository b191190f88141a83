"""Any opener's expected guesses. Those of the familiar words are searched ahead of time."""

import csv
from dataclasses import replace
from functools import cache
from importlib.resources import files

from solver._analysis import Analysis
from solver._effort import QUICK, Effort
from solver._openers import openers, table_name
from solver._ranking import rate
from solver._values import Position, WordSet
from solver._word_sets import check_spelling

_INNER_WIDTH = 8  # in normal mode, a third of the full search's time for nearly the same figure
_ON_DEMAND = Effort(width=1, inner_width=2, bounded=20, screened=150)  # a tenth of the work, in hard mode


def estimate_opener(
    word: str, *, hard: bool = False, words: WordSet = WordSet.LIVE, familiar: bool = False
) -> float:
    """Estimate the guesses that a game takes with this opener.

    It is nearly what `rate` would find, and comes at once for a familiar word on the live words.
    """
    check_spelling(word, words)
    start = Position((), hard, words, familiar)
    if word in dict(openers(start)) or not WordSet(words).is_classic:
        return rate(start, word).score
    if is_stored(word, start):
        return _stored(table_name(start))[word]
    effort = QUICK if words == WordSet.ORIGINAL_ALL else _ON_DEMAND  # it has four times the likely answers
    return Analysis(start, effort).assess(word).score


def is_stored(word: str, start: Position) -> bool:
    """Whether an opener's expected guesses were searched ahead of time."""
    return start.words == WordSet.LIVE and word in _stored(table_name(start))


def search_opener(start: Position, word: str) -> float:
    """Search an opener's expected guesses for the stored table, which can take seconds."""
    analysis = Analysis(start)
    if not start.hard:  # in hard mode a narrower search misses the ways round traps
        analysis = Analysis(start, replace(analysis.effort, inner_width=_INNER_WIDTH))
    return analysis.assess(word).score


@cache
def _stored(mode: str) -> dict[str, float]:
    """Load each opener's expected guesses, as written by scripts/rate_openers.py."""
    text = files("data").joinpath("opener_ratings.csv").read_text("ascii")
    rows = csv.DictReader(text.splitlines())
    return {row["word"]: float(row[mode]) for row in rows}
