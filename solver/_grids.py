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

from solver._codes import Codes, Indices, coding_of
from solver._information import code_table
from solver._letters import Floats, letter_scores
from solver._lexicon import is_likely, load, word_counts
from solver._shared_tables import shared
from solver._values import Grid, WordSet
from solver._word_sets import check_classic

_CODING = coding_of(WordSet.LIVE)  # the habits were fitted on classic games

UNIT = 1 / 2048  # of the tables' logarithms, which lie within 16 of zero and so fit in two bytes


class Tables(NamedTuple):
    """Logarithms in `UNIT`s, each indexed [feedback, answer]."""

    first: NDArray[np.int16]  # of the share of openers that earn the feedback
    later: NDArray[np.int16]  # the same of later guesses
    following: NDArray[np.int16]  # of the sum over all the rows that could follow this one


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
_BLOCK = 256  # answers


def evidence(grids: Sequence[Grid], words: WordSet, habits: Habits) -> Floats:
    """For each answer, the logarithm of how well it explains the grids.

    The cost is the same for any number.
    """
    check_classic(words, "Hints from grids")
    firsts, befores, afters = np.zeros((3, len(_CODING.feedbacks)))
    for grid in filter(None, grids):
        if not _CODING.codes.keys() >= set(grid):
            raise ValueError(f"{grid!r} is not rows of five of the marks g, y and b.")
        firsts[_CODING.codes[grid[0]]] += 1
        for before, after in pairwise(grid):
            befores[_CODING.codes[before]] += 1
            afters[_CODING.codes[after]] += 1
    first, later, following = tables(words, habits)
    by_later_rows = habits.supply * _total(later, afters) - _total(following, befores)
    total = _FIRST_ROWS * _total(first, firsts) + _LATER_ROWS * by_later_rows
    return total * min(1.0, float(np.sqrt(_A_FEW_GRIDS / len(grids))))


def _total(table: NDArray[np.int16], times: Floats) -> Floats:
    """Add up a table's logarithms for each answer, when each feedback was seen so many times."""
    total: Floats = np.zeros(table.shape[1])
    for code in np.flatnonzero(times):
        total += times[code] * UNIT * table[code]
    return total


def row_chances(before: int | None, code: int, answers: Indices) -> Floats:
    """The chance under each live answer that a stranger gets a row, first or after the row `before`."""
    first, later, following = tables(WordSet.LIVE, HABITS)
    if before is None:
        logarithms = UNIT * first[code, answers]
    else:
        step = steps()[before, code] @ HABITS[1:]
        logarithms = step + UNIT * (HABITS.supply * later[code, answers] - following[before, answers])
    chances: Floats = np.exp(logarithms)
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


@lru_cache(maxsize=2)
def tables(words: WordSet, habits: Habits) -> Tables:
    """Return a word set's tables, which take up to 22 MB."""
    if (words, habits) != (WordSet.LIVE, HABITS):
        return Tables(*_build_tables(words, habits))
    shape = (len(Tables._fields), len(_CODING.feedbacks), len(load(words).weights))
    return Tables(*shared(shape, lambda: _build_tables(words, habits)))


def _build_tables(words: WordSet, habits: Habits) -> NDArray[np.int16]:
    """Work out the `Tables`. A block of answers at a time needs little memory beside them."""
    lexicon = load(words)
    guesses, as_opener, as_later = tastes(words)
    tilts = np.exp(steps() @ np.array(habits[1:], np.float32))
    answers = np.arange(len(lexicon.weights))
    packed = np.empty((3, len(_CODING.feedbacks), len(answers)), np.int16)
    for start in range(0, len(answers), _BLOCK):
        block = slice(start, start + _BLOCK)
        codes = code_table(lexicon, guesses, answers[block]).T.copy()
        first = np.log(_shares(codes, as_opener) + _FIRST_SMOOTHING)
        later = np.log(_shares(codes, as_later) + _LATER_SMOOTHING)
        later[_CODING.win] = np.log(_WIN_SHARE)
        following = np.log(tilts @ np.exp(habits.supply * later, dtype=np.float32))
        packed[:, :, block] = np.rint(np.array([first, later, following]) / UNIT)
    return packed


def _shares(codes: Codes, odds: Floats) -> Floats:
    """Turn codes, indexed [answer, guess], into the share of guesses that earn each: [feedback, answer]."""
    shares: Floats = np.array([np.bincount(row, odds, len(_CODING.feedbacks)) for row in codes]) / odds.sum()
    return shares.T


@cache
def steps() -> NDArray[np.int8]:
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
    return np.stack(np.broadcast_arrays(*features), axis=2, dtype=np.int8)
