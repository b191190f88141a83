"""An opener's expected guesses without a search: a sketch of each part that it leaves, and a linear fit."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from solver._codes import FEEDBACKS, WIN, Indices, codes_against
from solver._hard import legal, revealed
from solver._information import code_table
from solver._letters import Floats
from solver._lexicon import Lexicon, is_likely, load
from solver._openers import openers, table_name
from solver._ranking import rate
from solver._screen import STEPS_A_GUESS, estimates, lowest, millibits
from solver._values import Position, WordSet, check_spelling

_SCREENED, _HOPEFULS = 60, 20  # second guesses tried in each part
_RUNNERS_UP, _A_TRAP = 4, 4


def estimate_opener(
    word: str, *, hard: bool = False, words: WordSet = WordSet.LIVE, familiar: bool = False
) -> float:
    """What `rate` would find for a first guess, in a fraction of its time on the live words."""
    check_spelling(word)
    start = Position((), hard, words, familiar)
    if words != WordSet.LIVE or word in dict(openers(start)):
        return rate(start, word).score
    return float(sketch(start, word) @ _fits()[table_name(start)])


def sketch(start: Position, word: str) -> Floats:
    """The figures that the fit weighs. Each is a mean over the likely answers."""
    lexicon, families = load(start.words), _families(start.words)
    weights = lexicon.weight_array[: len(families)]
    codes = codes_against(word, lexicon.places[:, : len(weights)])
    parts = [(code, np.flatnonzero(codes == code)) for code in set(codes.tolist()) - {WIN}]
    by_part = sum(weights[part].sum() * _of_part(lexicon, start, word, code, part) for code, part in parts)
    # Words that differ in one letter, and that the opener leaves together, are what makes a game long.
    _, group, sizes = np.unique(
        families * len(FEEDBACKS) + codes[:, None], return_inverse=True, return_counts=True
    )
    rivals = sizes[group.reshape(families.shape)] - 1
    most = rivals.max(axis=1)
    by_word = np.array([rivals.sum(axis=1), most, most**2, most >= 1, most >= _A_TRAP]) @ weights
    figures: Floats = np.append(by_part, by_word) / weights.sum()
    return figures


def _of_part(lexicon: Lexicon, start: Position, word: str, code: int, part: Indices) -> Floats:
    """Its size, and the guesses that it needs by the estimates of its most promising second guesses."""
    weights = lexicon.weight_array[part].tolist()
    size = sum(weights) / lexicon.weights[0]
    if len(part) <= 2:
        best = runners_up = by_other_mode = 2 - weights[0] / sum(weights)
    else:
        pool = legal(lexicon, revealed(word, FEEDBACKS[code]) if start.hard else frozenset())
        if start.familiar:
            pool = pool[lexicon.familiar[pool]]
        promise = millibits(lexicon, part.tolist(), weights)
        guesses = np.union1d(pool[lowest(-promise[pool], _SCREENED)], part[lowest(-promise[part], _HOPEFULS)])
        codes = np.ascontiguousarray(code_table(lexicon, guesses, part).T)
        needed, otherwise = (
            1 + np.sort(estimates(codes, weights, hard)) / STEPS_A_GUESS / sum(weights)
            for hard in (start.hard, not start.hard)
        )
        best, runners_up, by_other_mode = needed[0], needed[:_RUNNERS_UP].mean(), otherwise[0]
    return np.array([1, best, runners_up, by_other_mode, np.sqrt(size), np.log1p(size), len(part) <= 2])


@cache
def _families(words: WordSet) -> Indices:
    """For each likely answer and place, a number for its other four letters."""
    likely = [word for word in load(words).words if is_likely(word, words)]
    patterns = [[f"{word[:place]}.{word[place + 1 :]}" for place in range(5)] for word in likely]
    return np.unique(patterns, return_inverse=True)[1].reshape(-1, 5)


@cache
def _fits() -> dict[str, list[float]]:
    """scripts/fit_openers.py writes them."""
    fits: dict[str, list[float]] = json.loads(files("data").joinpath("opener_fits.json").read_bytes())
    return fits
