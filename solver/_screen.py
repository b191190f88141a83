"""Cheap looks at many guesses at once, which decide the few that the search tries.

`codes` is always indexed [candidate, guess], with the heaviest candidate first.
"""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from solver._codes import Codes, Coding, Indices
from solver._lexicon import Lexicon, load
from solver._word_sets import WordSet

Scores = NDArray[np.int64]


@cache
def _drag(coding: Coding, hard: bool) -> NDArray[np.float32]:
    """How quickly a group gets dearer as it grows, by the feedback that made it."""
    # Words that share letters are harder to tell apart. In hard mode those letters also take away guesses.
    all_grey, a_green, a_yellow = (0.03, 2.2, 1.9) if hard else (0.055, 1.35, 1.15)
    scale = 5 / coding.length  # those figures are for five letters
    return np.array(
        [
            all_grey * a_green ** (feedback.count("g") * scale) * a_yellow ** (feedback.count("y") * scale)
            for feedback in coding.feedbacks
        ],
        np.float32,
    )


FREE_ROOT = 1.4  # a group of two, whose root this is, has no excess
STEPS_A_GUESS = 4096


def lowest(scores: Scores, count: int) -> Indices:
    """Where the lowest scores are, in ascending order of index. Of equal scores the earliest win."""
    if len(scores) <= count:
        return np.arange(len(scores))
    limit = np.partition(scores, count - 1)[count - 1]
    chosen = scores < limit
    tied = (scores == limit).nonzero()[0]
    room = count - np.count_nonzero(chosen)
    chosen[tied[:room]] = True
    return np.flatnonzero(chosen)


def shadowed(codes: Codes, weights: Sequence[int]) -> Scores:
    """For each guess, the weight of the candidates that share their feedback with an earlier one.

    Comparing every pair of rows beats sorting or counting them, up to about a hundred rows.
    """
    hidden = np.zeros(codes.shape, np.bool_)
    for row in range(1, len(codes)):
        later = hidden[row:]
        later |= codes[row:] == codes[row - 1]
    totals: list[Scores] = []
    start = 0
    for weight, run in groupby(weights):
        stop = start + len(list(run))
        count = hidden[start:stop].view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(stop))
        totals.append(count.astype(np.int64) * weight)
        start = stop
    return sum(totals[1:], totals[0])


def estimates(coding: Coding, codes: Codes, weights: Sequence[int], hard: bool) -> Scores:
    """For each guess, a figure in proportion to the guesses likely to be needed after it.

    A word in a group of n needs at least 2 - 1/n more guesses, and the excess grows like the root of n.
    With weights, n is the group's weight over the word's own.
    """
    own = np.array(weights, np.float64)[:, None]
    groups = codes + np.arange(codes.shape[1]) * len(coding.feedbacks)
    mass = np.bincount(groups.ravel(), own.repeat(codes.shape[1]))
    size = (mass.take(groups) / own).astype(np.float32)
    drag = _drag(coding, hard)
    excess = drag.take(codes) * np.maximum(np.sqrt(size) - FREE_ROOT, 0)
    needed = (2 - 1 / size + excess) * (codes != coding.win)
    # Whole numbers add up the same in any order, so equal splits tie exactly.
    scores: Scores = np.einsum("c,cg->g", np.array(weights), (needed * STEPS_A_GUESS).astype(np.int64))
    return scores


@cache
def _outcomes(words: WordSet) -> tuple[Indices, Indices, Indices]:
    """The masks that occur in guesses, their outcomes indexed [mask in the answer, mask], and their firsts.

    An outcome is a letter's mask in the guess with one of the shares that it can earn.
    """
    lexicon = load(words)
    masks = np.flatnonzero(np.bincount(lexicon.places.ravel()))
    outcomes = np.array([np.unique(lexicon.coding.shares[mask], return_inverse=True)[1] for mask in masks])
    starts = np.cumsum([0, *outcomes.max(axis=1) + 1])
    return masks, np.ascontiguousarray(outcomes.T + starts[:-1]), starts


def millibits(lexicon: Lexicon, group: Sequence[int], weights: Sequence[int]) -> Scores:
    """Scores every guess by the sum of what its letters would tell, each taken alone."""
    coding = lexicon.coding
    letters = len(coding.alphabet)
    guess_masks, outcomes, starts = _outcomes(lexicon.word_set)
    cells = lexicon.places.take(group, axis=1).T + np.arange(letters) * coding.masks
    mass = np.bincount(cells.ravel(), np.repeat(weights, letters))
    # Counting beats a product of matrices here: most cells are empty, and a large product starts threads.
    held = np.flatnonzero(mass)
    letter, answer_mask = np.divmod(held, coding.masks)
    bins = outcomes[answer_mask] + letter[:, None] * starts[-1]
    totals = np.bincount(bins.ravel(), mass[held].repeat(len(guess_masks)), letters * starts[-1])
    chances = totals.reshape(letters, -1) / sum(weights)
    bits = np.add.reduceat(-chances * np.log2(chances + (chances == 0)), starts[:-1], axis=1)
    rounded = np.zeros((letters, coding.masks), np.int64)
    rounded[:, guess_masks] = np.rint(bits * 1000)
    scores: Scores = rounded.take(lexicon.letter_groups).sum(axis=0)
    return scores
