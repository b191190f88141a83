"""A position's words, weighed by all that is known beside its turns."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solver import _grids
from solver._lexicon import ORIGINAL_WEIGHT, UNLIKELY_WEIGHTS, Lexicon, index_of, load
from solver._values import Candidate, Grid, Position, WordSet

_TOTAL_WEIGHT = 25_000_000  # about that of the live words
_LEAST_UNLISTED = 0.002  # so that the other words keep their order if a decoded day is wrong


def lexicon_for(position: Position) -> Lexicon:
    """Return a position's lexicon, weighed by others' grids and by whether a person picked the word."""
    if position.grids or position.odds or position.picked:
        return _weighed(position.words, position.picked, position.grids, position.odds, _grids.HABITS)
    return load(position.words)


@lru_cache(maxsize=4)
def _weighed(
    words: WordSet, picked: bool, grids: tuple[Grid, ...], odds: tuple[Candidate, ...], habits: _grids.Habits
) -> Lexicon:
    """Return the lexicon reweighted for a hand-picked answer, other players' grids and a day's odds."""
    plain = load(words)
    weights: NDArray[np.int64] = plain.weight_array
    if picked:
        is_known = plain.familiar[: len(weights)]
        weights = np.where(is_known, ORIGINAL_WEIGHT, np.maximum(weights // 5, UNLIKELY_WEIGHTS[0]))
    if grids:
        logarithms = np.log(weights) + _grids.evidence(grids, words, habits)
        weights = _whole(np.exp(logarithms - logarithms.max()))
    if odds:
        unlisted = max(1 - sum(each.chance for each in odds), _LEAST_UNLISTED)
        chances = weights * (unlisted / weights.sum())
        chances[[index_of(each.word, words) for each in odds]] += [each.chance for each in odds]
        weights = _whole(chances)
    order = np.argsort(-weights, stable=True)
    reordered = [plain.words[index] for index in order.tolist()]
    return Lexicon(words, [*reordered, *plain.words[len(order) :]], weights[order].tolist())


def _whole(odds: NDArray[np.float64]) -> NDArray[np.int64]:
    """Scale odds to whole weights, none of which is zero."""
    weights: NDArray[np.int64] = np.maximum(odds / odds.sum() * _TOTAL_WEIGHT, 1).astype(np.int64)
    return weights
