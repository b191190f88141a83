"""How often letters occur in a word set's guesses, and where."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from solver._lexicon import index_of, load
from solver._word_sets import WordSet, check_classic

Floats = NDArray[np.float64]


@cache
def by_place(words: WordSet) -> NDArray[np.intp]:
    """How many words have each letter in each place, indexed [letter, place]."""
    check_classic(words, "Letter counts")
    return np.array([np.bincount(letters, minlength=26) for letters in load(words).letters]).T


@cache
def holding(words: WordSet) -> Floats:
    """The share of words that hold each letter."""
    check_classic(words, "Letter scores")
    shares: Floats = (load(words).places > 0).mean(axis=1)
    return shares


@cache
def letter_scores(words: WordSet) -> Floats:
    """For each word, the sum of -p log2 p over its letters. A repeat takes the smallest p."""
    shares = holding(words)
    held = load(words).places > 0
    worth = -shares * np.log2(shares)
    scores: Floats = worth @ held + (5 - held.sum(axis=0)) * worth[shares.argmin()]
    return scores


@cache
def position_scores(words: WordSet) -> Floats:
    """For each word, the product of its letters' chances to stand there if held, over the range of all."""
    lexicon = load(words)
    chances = by_place(words) / (holding(words) * len(lexicon.words))[:, None]
    products = chances[lexicon.letters, np.arange(5)[:, None]].prod(axis=0)
    scores: Floats = products / np.ptp(products)
    return scores


def letter_counts(words: WordSet = WordSet.LIVE) -> dict[str, tuple[int, ...]]:
    """For each letter, commonest first, how many guesses have it in each of the five places."""
    counts = by_place(words)
    return {
        chr(97 + letter): tuple(counts[letter].tolist())
        for letter in np.argsort(-counts.sum(axis=1), stable=True)
    }


def letter_score(word: str, words: WordSet = WordSet.LIVE) -> float:
    """A word's score by the `letters` strategy."""
    return float(letter_scores(words)[index_of(word, words)])


def position_score(word: str, words: WordSet = WordSet.LIVE) -> float:
    """A word's score by the `positions` strategy."""
    return float(position_scores(words)[index_of(word, words)])
