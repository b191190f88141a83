"""Cheap looks at every guess, which pick the few whose waste on several boards is estimated."""

from collections.abc import Sequence

import numpy as np

from solver._boards.groups import Group, Sample, thinned
from solver._codes import Codes, Indices
from solver._information import code_table
from solver._letters import Floats
from solver._lexicon import Lexicon
from solver._screen import lowest, millibits

BY_LETTERS = 400  # guesses kept for what their letters tell
BY_CHANCE = 300  # and candidates, kept for their chance and their letters
MOST_WORDS = 200  # of a group
PROBES = 6  # guesses that go first for what they tell alone
KEPT = 120
HIT_BITS = 1.5  # what solving a board is worth, in bits on every board
CERTAINTY_BITS = 0.5  # and what leaving a board one word is worth


def promising(lexicon: Lexicon, groups: Sequence[Group], offered: Indices, hits: Floats) -> Indices:
    """The best of the guesses offered, roughly in order. `hits` is each word's chance to solve a board."""
    samples = [thinned(group, MOST_WORDS) for group in groups]
    boards = sum(group.boards for group in groups)
    guesses = _by_letters(lexicon, samples, offered, hits)
    bits = np.zeros(len(guesses))
    all_uncertain = np.ones(len(guesses))
    for sample in samples:
        group_bits, certainty = _split(code_table(lexicon, guesses, sample.words), sample.shares)
        bits += group_bits * sample.group.boards
        all_uncertain *= (1 - certainty) ** sample.group.boards
    telling = (bits / boards - CERTAINTY_BITS * all_uncertain).round(9)
    worth = telling + HIT_BITS * hits[guesses]
    # When turns are short, the safe guess may be one that can solve nothing.
    worth[np.argsort(-telling, kind="stable")[:PROBES]] = np.inf
    order = np.argsort(-worth, kind="stable")
    is_useful = (bits > 1e-9) | (hits[guesses] > 0)
    return guesses[order[is_useful[order]]][:KEPT]


def _by_letters(lexicon: Lexicon, samples: Sequence[Sample], offered: Indices, hits: Floats) -> Indices:
    """The guesses whose letters, each taken alone, tell most, and the best of those that can hit."""
    boards = sum(sample.group.boards for sample in samples)
    told = np.zeros(len(lexicon.words))
    for sample in samples:
        weights = np.ceil(sample.shares * 10_000).astype(int).tolist()
        told += millibits(lexicon, sample.words.tolist(), weights) * sample.group.boards
    promise = np.rint(told / boards + 1000 * HIT_BITS * hits).astype(np.int64)
    hopefuls = offered[hits[offered] > 0]
    best = offered[lowest(-promise[offered], BY_LETTERS)]
    best_hopefuls = hopefuls[lowest(-promise[hopefuls], BY_CHANCE)]
    return np.union1d(best, best_hopefuls)


def _split(codes: Codes, chances: Floats) -> tuple[Floats, Floats]:
    """Return each row of codes' bits, and about how often it leaves one word that is nearly sure."""
    order = codes.argsort(axis=1, kind="stable")
    ordered = np.take_along_axis(codes, order, axis=1)
    starts_part = np.ones(codes.shape, np.bool_)
    starts_part[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    starts = np.flatnonzero(starts_part)
    in_order = chances.take(order.ravel())
    parts = np.add.reduceat(in_order, starts)
    rows = starts // codes.shape[1]
    bits = np.bincount(rows, -parts * np.log2(parts))
    certainty = np.bincount(rows, in_order[starts] ** 2 / parts)
    return bits.astype(float), certainty.astype(float)
