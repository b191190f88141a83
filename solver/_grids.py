"""What other people's grids say of the word. docs/solver.md has the model.

Each row is evidence: it is likelier under an answer for which many everyday guesses would earn it. How a row
tends to follow the one before is the same for any answer, and is allowed for.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._codes import Indices, coding_of
from solver._information import code_table
from solver._letters import Floats, letter_scores
from solver._lexicon import is_likely, load, word_counts
from solver._values import Grid, WordSet
from solver._word_sets import check_classic

_CODING = coding_of(WordSet.LIVE)  # the habits were fitted on classic games

Table = NDArray[np.float32]  # indexed [answer, feedback]


class Habits(NamedTuple):
    """How people go from one row to the next. benchmarks/real_grids.py fits them."""

    supply: float  # the power of the share of guesses that would earn the row
    green_dropped: float
    green_found: float
    yellows: float
    letter_dropped: float
    yellow_again: float
    yellow_to_green: float
    win: float
    win_by_letters_known: float
    letter_found_by_letters_known: float


HABITS = Habits(1.24, -4.53, 1.64, 1.31, -0.87, -0.55, 0.21, -1.93, 0.46, -0.03)
# Friends play alike, so rows count for less than if they were independent, and less again in a crowd.
_FIRST_ROWS = 0.6
_LATER_ROWS = 0.7
_A_FEW_GRIDS = 6
# Any row is possible under any answer, so that a forged grid rules nothing out.
_FIRST_SMOOTHING = 1e-4
_LATER_SMOOTHING = 2e-5
_WIN_SHARE = 1e-3
# Who guesses what: openers are common letters, and later guesses are everyday words.
_OPENER_TASTE = 2.0
_FREQUENCY_TASTE = 0.2
_FEWEST_SEEN = 1e5
_IF_NO_ORIGINAL_ANSWER = 0.1
_IF_A_LETTER_REPEATS = 0.5
_BLOCK = 1024  # answers


def evidence(grids: Sequence[Grid], words: WordSet, habits: Habits) -> Floats:
    """For each answer, the logarithm of how well it explains the grids.

    The cost is the same for any number.
    """
    check_classic(words, "Hints from grids")
    firsts, befores, afters = np.zeros((3, len(_CODING.feedbacks)), np.float32)
    for grid in filter(None, grids):
        if not _CODING.codes.keys() >= set(grid):
            raise ValueError(f"{grid!r} is not rows of five of the marks g, y and b.")
        firsts[_CODING.codes[grid[0]]] += 1
        for before, after in pairwise(grid):
            befores[_CODING.codes[before]] += 1
            afters[_CODING.codes[after]] += 1
    first, later = supplies(words)
    by_later_rows = habits.supply * (later @ afters) - _normalisers(words, habits) @ befores
    total: Floats = (_FIRST_ROWS * (first @ firsts) + _LATER_ROWS * by_later_rows).astype(np.float64)
    return total * min(1.0, float(np.sqrt(_A_FEW_GRIDS / len(grids))))


def row_chances(before: int | None, code: int, answers: Indices) -> Floats:
    """The chance under each live answer that a stranger gets a row, first or after the row `before`."""
    first, later = supplies(WordSet.LIVE)
    if before is None:
        logarithms = first[answers, code]
    else:
        step = steps()[before, code] @ HABITS[1:]
        logarithms = (
            HABITS.supply * later[answers, code] + step - _normalisers(WordSet.LIVE, HABITS)[answers, before]
        )
    chances: Floats = np.exp(logarithms, dtype=np.float64)
    return chances


def tastes(words: WordSet) -> tuple[Indices, Floats, Floats]:
    """The familiar words, and each one's odds of being played as an opener and as a later guess."""
    lexicon = load(words)
    guesses = np.flatnonzero(lexicon.familiar)
    spelled = [lexicon.words[guess] for guess in guesses]
    taste = (word_counts(words)[guesses] + _FEWEST_SEEN) ** _FREQUENCY_TASTE
    taste *= [1 if is_likely(word, WordSet.ORIGINAL) else _IF_NO_ORIGINAL_ANSWER for word in spelled]
    letters = letter_scores(words)[guesses]
    as_opener = taste * np.exp(_OPENER_TASTE * (letters - letters.mean()) / letters.std())
    as_later = taste * [1 if len(set(word)) == len(word) else _IF_A_LETTER_REPEATS for word in spelled]
    return guesses, as_opener, as_later


@cache
def supplies(words: WordSet) -> tuple[Table, Table]:
    """The logarithm of the share of openers, and of later guesses, that earn each feedback."""
    lexicon = load(words)
    guesses, as_opener, as_later = tastes(words)
    first, later = np.empty((2, len(lexicon.weights), len(_CODING.feedbacks)), np.float32)
    for start in range(0, len(first), _BLOCK):
        answers = np.arange(start, min(start + _BLOCK, len(first)))
        codes_by_answer = code_table(lexicon, guesses, answers).T.copy()
        for answer, codes in zip(answers, codes_by_answer, strict=True):
            first_shares = np.bincount(codes, as_opener, len(_CODING.feedbacks)) / as_opener.sum()
            later_shares = np.bincount(codes, as_later, len(_CODING.feedbacks)) / as_later.sum()
            first[answer] = np.log(first_shares + _FIRST_SMOOTHING)
            later[answer] = np.log(later_shares + _LATER_SMOOTHING)
    later[:, _CODING.win] = np.log(_WIN_SHARE)
    return first, later


@cache
def steps() -> NDArray[np.float32]:
    """The features of a step between rows that `Habits` weighs, indexed [row before, row after, habit]."""
    colours = np.array([list(row) for row in _CODING.feedbacks])
    green = colours == "g"
    yellow = colours == "y"
    known = (green | yellow).sum(axis=1)
    won = green.all(axis=1)
    found = known - known[:, None]
    features = [
        (green[:, None] & ~green).sum(axis=2),
        (~green[:, None] & green).sum(axis=2),
        yellow.sum(axis=1),
        np.maximum(-found, 0),
        (yellow[:, None] & yellow).sum(axis=2),
        (yellow[:, None] & green).sum(axis=2),
        won,
        won * known[:, None],
        np.maximum(found, 0) * known[:, None],
    ]
    return np.stack(np.broadcast_arrays(*features), axis=2).astype(np.float32)


@lru_cache(maxsize=2)
def _normalisers(words: WordSet, habits: Habits) -> Table:
    """For each answer and row, the logarithm of the sum over all the rows that could follow."""
    tilts = np.exp(steps() @ np.array(habits[1:], np.float32))
    sums: Table = np.log(np.exp(habits.supply * supplies(words)[1]) @ tilts.T)
    return sums
