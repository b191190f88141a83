"""How people choose their next guess: the traits of a word, and what each style of play makes of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from solver._hard import legal, rules_after
from solver._letters import Floats
from solver._lexicon import LONG_SHOT, load, word_counts
from solver._values import Turn, WordSet

_FEWEST_SEEN = 1e4


class Taste(NamedTuple):
    """What each trait of a word adds to the logarithm of its odds of being played."""

    common: float  # the logarithm of its count in ordinary text
    familiar: float
    likely: float  # the game might pick it
    likeliest: float  # it has the greatest weight as an answer
    repeats: float  # for each repeated letter
    fits: float  # it could be the answer
    keeps_clues: float  # hard mode would allow it
    grey_again: float  # for each letter that is known to be absent
    new_letters: float
    splits: float  # how evenly its letters split the answers left
    in_place: float  # how many of the answers left have its letters in their places
    known: float  # the logarithm of one more than the times that the player has played it


# benchmarks/real_rows.py fits these two.
OPENING = Taste(
    common=0.22,
    familiar=1.32,
    likely=4.16,
    likeliest=-0.81,
    repeats=-1.0,
    fits=0.0,
    keeps_clues=0.0,
    grey_again=0.0,
    new_letters=1.0,
    splits=3.15,
    in_place=-1.5,
    known=2.33,
)
SOLVING = Taste(
    common=0.21,
    familiar=0.94,
    likely=2.06,
    likeliest=0.59,
    repeats=-1.26,
    fits=2.92,
    keeps_clues=3.96,
    grey_again=-2.33,
    new_letters=-0.39,
    splits=2.58,
    in_place=0.33,
    known=0.73,
)

# Each style has its share of games. The rest are set by hand: the fitted games are all one player's.
OPENING_STYLES = {
    OPENING: 0.8,
    OPENING._replace(common=0, familiar=0, likely=0, likeliest=0, splits=12, in_place=3): 0.2,  # SOARE, SALET
}
SOLVING_STYLES = {
    SOLVING: 0.65,
    SOLVING._replace(fits=2.5, keeps_clues=2.5, grey_again=-1): 0.2,  # careless of clues
    SOLVING._replace(fits=0, keeps_clues=0, grey_again=-1, new_letters=2, splits=4, known=3): 0.15,  # probes
}


def traits(turns: Sequence[Turn], known: Iterable[str], words: WordSet) -> Floats:
    """Return the traits that a `Taste` weighs, for a guess after these turns, indexed [trait, word]."""
    lexicon = load(words)
    alphabet = lexicon.coding.alphabet
    holds = lexicon.places > 0
    left = lexicon.matching(turns)
    chances = lexicon.weight_array[left] / max(lexicon.weight_array[left].sum(), 1)
    held = holds[:, left] @ chances
    tried = {letter for turn in turns for letter in turn.guess}
    lit = {
        letter
        for turn in turns
        for letter, colour in zip(turn.guess, turn.feedback, strict=True)
        if colour != "b"
    }
    fits, keeps_clues, times_played = np.zeros((3, len(lexicon.words)))
    fits[left] = 1
    keeps_clues[legal(lexicon, rules_after(turns))] = 1
    for word, times in Counter(known).items():
        if word in lexicon.index:
            times_played[lexicon.index[word]] = times
    in_place = [np.bincount(letters[left], chances, len(alphabet))[letters] for letters in lexicon.letters]
    return np.vstack(
        [
            _lasting_traits(words),
            fits,
            keeps_clues,
            holds[[letter in tried - lit for letter in alphabet]].sum(axis=0),
            holds[[letter not in tried for letter in alphabet]].sum(axis=0),
            (held * (1 - held)) @ holds,
            np.sum(in_place, axis=0),
            np.log1p(times_played),
        ]
    )


@cache
def _lasting_traits(words: WordSet) -> Floats:
    """Return the traits that no clue changes, indexed [trait, word]."""
    lexicon = load(words)
    weights = np.zeros(len(lexicon.words))
    weights[: len(lexicon.weights)] = lexicon.weights
    return np.vstack(
        [
            np.log(word_counts(words) + _FEWEST_SEEN),
            lexicon.familiar,
            weights * LONG_SHOT >= weights[0],
            weights == weights[0],
            lexicon.coding.length - (lexicon.places > 0).sum(axis=0),
        ]
    )
