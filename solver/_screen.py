"""Cheap looks at many guesses at once, which decide the few that the search tries.

`codes` is always indexed [candidate, guess], with the heaviest candidate first.
"""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from solver._codes import FEEDBACKS, SHARES, WIN, Bytes, Indices
from solver._lexicon import Lexicon

Scores = NDArray[np.int32]


def lowest(scores: NDArray[np.integer], count: int) -> Indices:
    """Where the lowest scores are, in order of position. Of equal scores the earliest win."""
    if len(scores) <= count:
        return np.arange(len(scores))
    limit = np.partition(scores, count - 1)[count - 1]
    chosen = scores < limit
    chosen[(scores == limit).nonzero()[0][: count - np.count_nonzero(chosen)]] = True
    return chosen.nonzero()[0]


def shadowed(codes: Bytes, weights: Sequence[int]) -> Scores:
    """For each guess, the weight of the candidates that share their feedback with an earlier one."""
    hidden = np.zeros(codes.shape, np.bool_)
    for row in range(1, len(codes)):
        hidden[row:] |= codes[row:] == codes[row - 1]
    total, start = np.zeros(codes.shape[1], np.int32), 0
    for weight, run in groupby(weights):
        stop = start + len(list(run))
        total += hidden[start:stop].view(np.uint8).sum(axis=0, dtype=np.uint8) * np.int32(weight)
        start = stop
    return total


def estimates(codes: Bytes, weights: Sequence[int]) -> NDArray[np.int64]:
    """For each guess, a figure that grows with the guesses likely to be needed after it.

    A word in a group of n takes at least 2 - 1/n more guesses, and about 0.08 (sqrt(n) - 1) beyond that.
    With weights, n is the group's weight over the word's own.
    """
    own = np.array(weights, np.float64)[:, None]
    groups = codes + np.arange(codes.shape[1]) * len(FEEDBACKS)
    mass = np.bincount(groups.ravel(), own.repeat(codes.shape[1]))
    size = (mass.take(groups) / own).astype(np.float32)
    guesses = (1.92 - 1 / size + 0.08 * np.sqrt(size)) * (codes != WIN)
    # Whole numbers add up the same in any order, so equal splits tie exactly.
    return np.array(weights, np.int64) @ (guesses * 4096).astype(np.int64)


class LetterScreen:
    """Scores every guess by the sum of what its letters would tell, each taken alone."""

    def __init__(self, lexicon: Lexicon) -> None:
        letters = lexicon.letters.astype(np.intp)
        masks = np.take_along_axis(lexicon.places, letters, axis=0)
        is_first = masks & ((1 << np.arange(5, dtype=np.uint8)[:, None]) - 1) == 0
        # A repeated letter is scored once, at its first place; mask 0 tells nothing.
        self._probes = letters * 32 + masks * is_first
        # An outcome is a mask in the guess with a share that it can earn.
        outcomes = [(mask, share) for mask in range(32) for share in sorted(set(SHARES[mask].tolist()))]
        self._gives = np.array([SHARES[mask] == share for mask, share in outcomes], np.float64).T
        self._starts = np.searchsorted([mask for mask, _ in outcomes], np.arange(32))
        self._places = lexicon.places

    def bits(self, group: Sequence[int], weights: Sequence[int]) -> Scores:
        """The score of every guess, in thousandths of a bit."""
        cells = self._places.take(group, axis=1).T + np.arange(26) * 32
        mass = np.bincount(cells.ravel(), np.repeat(weights, 26), 26 * 32).reshape(26, 32)
        chances = mass @ self._gives / sum(weights)
        bits = np.add.reduceat(-chances * np.log2(chances + (chances == 0)), self._starts, axis=1)
        scores: Scores = np.rint(bits * 1000).astype(np.int32).take(self._probes).sum(axis=0, dtype=np.int32)
        return scores


letter_screen = cache(LetterScreen)
