"""The information in guesses, alone and together, for thousands of guesses at once."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solver._codes import Codes, Indices
from solver._letters import Floats
from solver._lexicon import Lexicon

_FEW = 20
_CELLS = 1 << 18  # work on blocks that fit the processor's cache


@lru_cache(maxsize=2)  # each day's grids make a new lexicon
def _letter_groups(lexicon: Lexicon) -> tuple[Indices, Indices]:
    """The few hundred different letter groups, and which of them make up each word."""
    groups, group_of = np.unique(lexicon.letter_groups, return_inverse=True)
    return groups, group_of.reshape(lexicon.coding.length, -1)


def group_shares(lexicon: Lexicon, answers: Indices) -> tuple[Codes, Indices]:
    """What each letter group adds to a code against each answer, and which groups make up each word."""
    groups, group_of = _letter_groups(lexicon)
    letters, masks = np.divmod(groups, lexicon.coding.masks)
    return lexicon.coding.shares[masks[:, None], lexicon.places[:, answers][letters]], group_of


def code_blocks(lexicon: Lexicon, guesses: Indices, answers: Indices) -> Iterator[Codes]:
    """Yield the feedback codes, indexed [guess, answer], for one run of guesses after another."""
    coding = lexicon.coding
    shares, group_of = group_shares(lexicon, answers)
    step = max(1, _CELLS // max(len(answers), len(coding.feedbacks)))
    for start in range(0, len(guesses), step):
        block = guesses[start : start + step]
        yield shares.take(group_of[:, block], axis=0).sum(axis=0, dtype=coding.dtype)


def code_table(lexicon: Lexicon, guesses: Indices, answers: Indices) -> Codes:
    """Return the feedback code of each guess against each answer, indexed [guess, answer]."""
    table: Codes = np.empty((len(guesses), len(answers)), lexicon.coding.dtype)
    filled = 0
    for codes in code_blocks(lexicon, guesses, answers):
        table[filled : filled + len(codes)] = codes
        filled += len(codes)
    return table


def bits_of_guesses(lexicon: Lexicon, guesses: Indices, answers: Indices, chances: Floats) -> Floats:
    """Each guess's expected bits, when the answers have these chances."""
    if len(answers) <= _FEW:  # then comparing every pair beats counting into bins
        rows = np.ascontiguousarray(code_table(lexicon, guesses, answers).T)
        bits: Floats = -chances @ np.log2([chances @ (rows == row) for row in rows])
        return bits
    feedbacks = len(lexicon.coding.feedbacks)
    parts = []
    for codes in code_blocks(lexicon, guesses, answers):
        cells = codes + np.arange(len(codes))[:, None] * feedbacks
        mass = np.bincount(cells.ravel(), np.tile(chances, len(codes)), len(codes) * feedbacks)
        if len(answers) < feedbacks:  # then there are fewer logarithms to take by answer
            parts.append(-np.log2(mass.take(cells)) @ chances)
        else:
            parts.append(-(mass * np.log2(mass + (mass == 0))).reshape(len(codes), -1).sum(axis=1))
    return np.concatenate(parts)


def bits_of_sets(codes: Codes, sets: Indices) -> Floats:
    """The bits that each row of `sets` gives together, when the answers in `codes` are equally likely."""
    answers = codes.shape[1]
    parts = []
    sizes = np.arange(answers + 1)
    spent = sizes * np.log2(np.maximum(sizes, 1))
    for block in np.array_split(sets, max(1, len(sets) * answers // _CELLS)):
        joint = joint_codes(codes[block.T])
        joint.sort(axis=1)
        starts = np.ones(joint.shape, np.bool_)
        starts[:, 1:] = joint[:, 1:] != joint[:, :-1]
        edges = np.flatnonzero(starts)
        rows = np.searchsorted(edges, np.arange(len(block)) * answers)
        group_sizes = np.diff(edges, append=starts.size)
        parts.append(np.add.reduceat(spent.take(group_sizes), rows))
    bits: Floats = np.log2(answers) - np.concatenate(parts) / answers
    return bits


def joint_codes(codes: Codes) -> NDArray[np.uint32]:
    """One code for up to four five-letter guesses, which lie along the first axis."""
    joint: NDArray[np.uint32] = codes[0].astype(np.uint32)
    for more in codes[1:]:
        joint <<= 8
        joint |= more
    return joint
