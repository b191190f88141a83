"""What each row of a member's grid says of the day's word, given their habits.

A row comes from the member's favourite word, from a word that fits the clues that we can read, or from
any guess at all, as in `_grids`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver import _grids
from solver._codes import Indices
from solver._favourites import Favourite
from solver._information import group_shares
from solver._letters import Floats
from solver._lexicon import load
from solver._values import Grid, WordSet

_WORDS = WordSet.LIVE
_WORTH_TRYING = 2e-3  # a favourite's share of days
_WORTH_FOLLOWING = 0.2  # the chance that the earlier guesses are the ones that we think
_FITS_THE_CLUES = 0.6  # the share of free guesses that could be the answer
_MOST_FITTING = 150
_KEEPS_TO_PLAN = (1.0, 1.0, 1.0, 0.7, 0.3, 0.1)  # a second word's pull, by the letters that the opener found
_MISREMEMBERED = 1e-3


@dataclass(frozen=True, eq=False)
class Witness:
    """One row, and its chance under each answer."""

    rows: Grid  # up to this one
    chances: Floats
    unplanned: Floats  # the chances if no favourite was played
    pull: float  # how far the member's loyalty holds at this row
    explained: float  # the share of such rows that come from words that we can name
    word: int  # the likeliest favourite, or -1
    share: float  # its chance of being played


class Shortlist:
    """The answers that are in the running on one day."""

    def __init__(self, answers: Indices) -> None:
        self.answers = answers
        self._shares, self._group_of = group_shares(load(_WORDS), answers)

    def earn(self, guesses: Indices, code: int) -> NDArray[np.bool_]:
        """Flag where a guess earns a feedback, indexed [guess, answer]."""
        codes = self._shares.take(self._group_of[:, guesses], axis=0).sum(axis=0, dtype=np.uint8)
        earns: NDArray[np.bool_] = codes == code
        return earns


def witnesses(
    grid: Grid, favourites: Sequence[Favourite], opener: int | None, shortlist: Shortlist
) -> Iterator[Witness]:
    """Yield a witness for each row of a grid. `opener` is the first guess, if the member confirmed it."""
    lexicon = load(_WORDS)
    codes = [lexicon.coding.codes[row] for row in grid]
    fitting = np.flatnonzero(lexicon.familiar)
    followed = np.ones(len(shortlist.answers))  # the chance that every guess so far was the likeliest one
    trust = 1.0  # the same, before the colours are seen
    for turn, code in enumerate(codes):
        unplanned = _grids.row_chances(codes[turn - 1] if turn else None, code, shortlist.answers)
        explained = 0.0
        if turn and trust > _WORTH_FOLLOWING and len(fitting) and code != lexicon.coding.win:
            guesses = fitting[:_MOST_FITTING]
            by_clues = shortlist.earn(guesses, code).mean(axis=0, dtype=np.float32)
            unplanned += _FITS_THE_CLUES * followed * (by_clues - unplanned)
            explained = _FITS_THE_CLUES * trust
        pull = _KEEPS_TO_PLAN[5 - grid[0].count("b")] if turn else 1.0
        words, shares = np.empty(0, np.intp), np.empty(0)
        if turn == 0 and opener is not None:
            words, shares = np.array([opener]), np.array([1 - _MISREMEMBERED])
        elif turn < len(favourites):
            shares = pull * favourites[turn].shares
            words, shares = favourites[turn].words[shares > _WORTH_TRYING], shares[shares > _WORTH_TRYING]
        if not len(words):
            trust = 0.0
            yield Witness(grid[: turn + 1], unplanned, unplanned, pull, explained, -1, 0.0)
            continue
        earns = shortlist.earn(words, code)
        chances = shares @ earns + (1 - shares.sum()) * unplanned
        explained += (1 - explained) * shares.sum()
        yield Witness(grid[: turn + 1], chances, unplanned, pull, explained, words[0], shares[0])
        followed *= shares[0] * earns[0] / chances
        trust *= shares[0]
        fitting = fitting[
            lexicon.coding.codes_against(lexicon.words[words[0]], lexicon.places[:, fitting]) == code
        ]
