"""How well a grid can be played out in real words, each of which fits the clues before it.

`_grids` judges a row by colours alone. This is sharper and costs more, so it is kept for a day's finalists.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver import _grids
from solver._codes import Codes, Indices
from solver._information import code_blocks, group_shares
from solver._letters import Floats
from solver._lexicon import load
from solver._values import Grid, WordSet

_WORDS = WordSet.LIVE
_FITS_THE_CLUES = 0.7  # the share of guesses that could be the answer
_MOST_FOLLOWED = 60  # words behind one row
_IF_IT_BREAKS_AN_OLD_CLUE = 0.02
_MISREAD = 0.1  # the chance that a row's word is not among those that fit


class _Vocabulary(NamedTuple):
    """The familiar words, as guesses and as answers."""

    words: Indices
    taste: Floats  # each one's share of later guesses
    shares: Codes  # what a letter group adds to a code, indexed [answer, group]
    groups: Indices  # that make up each word, indexed [place, guess]
    left: NDArray[np.float32]  # the share of later guesses that fit a clue, indexed [guess, feedback]


class _Clue(NamedTuple):
    """A row, and the words that may be behind it."""

    code: int
    guesses: Indices  # within the vocabulary
    groups: Indices  # that make them up, indexed [place, guess]
    chances: Floats

    def fits(self, shares: Codes) -> NDArray[np.bool_]:
        """Flag where a guess earns the row, indexed [guess, answer], given shares indexed [group, answer]."""
        fits: NDArray[np.bool_] = shares.take(self.groups, axis=0).sum(axis=0, dtype=np.uint8) == self.code
        return fits


@cache
def _vocabulary() -> _Vocabulary:
    """Build the tables of familiar words, which take about 5 MB."""
    lexicon = load(_WORDS)
    words, _, taste = _grids.tastes(_WORDS)
    taste = taste / taste.sum()
    shares, groups = group_shares(lexicon, words)
    left = np.empty((len(words), len(lexicon.coding.feedbacks)), np.float32)
    for guess, codes in enumerate(chain.from_iterable(code_blocks(lexicon, words, words))):
        left[guess] = np.bincount(codes, taste, left.shape[1]) + 1e-5
    return _Vocabulary(words, taste, shares.T.copy(), groups[:, words], left)


def playability(grid: Grid, openers: Floats, answers: Indices) -> Floats:
    """How many times likelier each row is in words than by colours alone, indexed [row, answer].

    `openers` has every word's chance of being the first guess.
    """
    lexicon = load(_WORDS)
    words = _vocabulary().words
    codes = [lexicon.coding.codes[row] for row in grid]
    if lexicon.coding.win in codes:
        del codes[codes.index(lexicon.coding.win) :]
    ratios = np.ones((len(grid), len(answers)))
    if len(codes) < 2:
        return ratios
    earned = [lexicon.codes(answer)[words] for answer in answers.tolist()]
    in_words = np.array([_chain(codes, openers[words], each) for each in earned])
    for turn in range(1, len(codes)):
        by_colours = _grids.row_chances(codes[turn - 1], codes[turn], answers)
        ratios[turn] += _FITS_THE_CLUES * (in_words[:, turn] / by_colours - 1)
    return ratios


def _chain(codes: Sequence[int], openers: Floats, earned: Codes) -> Floats:
    """Each later row's chance for a player who heeds the clues, when the words earn these codes."""
    _, taste, shares, groups, left = _vocabulary()
    row_chances = np.zeros(len(codes))
    clues: list[_Clue] = []
    for turn, code in enumerate(codes):
        guesses = np.flatnonzero(earned == code)
        if not len(guesses):
            clues = []
            continue
        chances = (taste if turn else openers)[guesses]
        if clues:
            *older, last = clues
            heeded = np.ones(len(guesses))
            own_shares = shares[guesses].T.copy()
            for clue in older:
                heeded *= _IF_IT_BREAKS_AN_OLD_CLUE + clue.chances @ clue.fits(own_shares)
            fits = last.fits(own_shares)
            fitting = (last.chances / left[last.guesses, last.code]) @ fits * chances * heeded
            row_chances[turn] = fitting.sum() / np.average(heeded, weights=chances)
            chances = _MISREAD * chances / chances.sum()
            if fitting.any():
                chances += (1 - _MISREAD) * fitting / fitting.sum()
        best = np.argsort(-chances, stable=True)[:_MOST_FOLLOWED]
        followed = guesses[best]
        clues.append(_Clue(code, followed, groups[:, followed], chances[best] / chances[best].sum()))
    return row_chances
