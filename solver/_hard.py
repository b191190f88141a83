"""Hard mode: greens stay in place, and a letter is used as often as it was shown green or yellow."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from solver._codes import Indices
from solver._lexicon import Lexicon


class Rule(NamedTuple):
    """A letter must stand in all of `places` (a mask), and appear at least `copies` times."""

    letter: int
    places: int
    copies: int


Rules = frozenset[Rule]
NO_RULES: Rules = frozenset()


@lru_cache(maxsize=4096)
def revealed(guess: str, feedback: str) -> Rules:
    """The rules that one turn lays down."""
    greens, copies = Counter[int](), Counter[int]()
    for place, (letter, mark) in enumerate(zip(guess, feedback, strict=True)):
        if mark != "b":
            copies[ord(letter) - 97] += 1
            greens[ord(letter) - 97] |= (mark == "g") << place
    return frozenset(Rule(letter, greens[letter], count) for letter, count in copies.items())


def legal(lexicon: Lexicon, rules: Rules) -> Indices:
    """The guesses that obey the rules."""
    obeys = np.ones(len(lexicon.words), np.bool_)
    for letter, places, copies in rules:
        masks = lexicon.places[letter]
        if places:
            obeys &= masks & places == places
        if copies > places.bit_count():
            obeys &= masks != 0 if copies == 1 else np.bitwise_count(masks) >= copies
    return obeys.nonzero()[0]
