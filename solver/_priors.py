"""A position's words, weighed by all that is known beside its turns."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solver import _grids
from solver._lexicon import ORIGINAL_WEIGHT, UNLIKELY_WEIGHTS, Lexicon, load
from solver._values import Grid, Position, WordSet

_TOTAL_WEIGHT = 25_000_000  # about that of the live words


def lexicon_for(position: Position) -> Lexicon:
    """Return a position's lexicon, weighed by others' grids and by whether a person picked the word."""
    if position.grids or position.picked:
        return _weighed(position.words, position.picked, position.grids, _grids.HABITS)
    return load(position.words)


@lru_cache(maxsize=4)
def _weighed(words: WordSet, picked: bool, grids: tuple[Grid, ...], habits: _grids.Habits) -> Lexicon:
    """Return the lexicon reweighted for a hand-picked answer and for other players' grids."""
    plain = load(words)
    weights: NDArray[np.int64] = plain.weight_array
    if picked:
        is_known = plain.familiar[: len(weights)]
        weights = np.where(is_known, ORIGINAL_WEIGHT, np.maximum(weights // 5, UNLIKELY_WEIGHTS[0]))
    if grids:
        logarithms = np.log(weights) + _grids.evidence(grids, words, habits)
        odds = np.exp(logarithms - logarithms.max())
        weights = np.maximum(odds / odds.sum() * _TOTAL_WEIGHT, 1).astype(np.int64)
    order = np.argsort(-weights, stable=True)
    reordered = [plain.words[index] for index in order.tolist()]
    return Lexicon(words, [*reordered, *plain.words[len(order) :]], weights[order].tolist())
