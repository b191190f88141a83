"""Hard mode: greens stay in place, and a letter is used as often as it was shown green or yellow."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solver._codes import Indices
from solver._lexicon import Lexicon
from solver._values import Turn

Rule = tuple[str, int, int]
"""A letter, a mask of places where it must stand, and the copies of it that a guess must hold."""

Rules = frozenset[Rule]


@lru_cache(maxsize=4096)
def revealed(guess: str, feedback: str) -> Rules:
    """The hard-mode rules that one turn lays down."""
    shown: dict[str, Rule] = {}
    for place, (letter, colour) in enumerate(zip(guess, feedback, strict=True)):
        if colour != "b":
            _, places, copies = shown.get(letter, (letter, 0, 0))
            if colour == "g":
                places |= 1 << place
            shown[letter] = (letter, places, copies + 1)
    return frozenset(shown.values())


def rules_after(turns: Iterable[Turn]) -> Rules:
    """Return the hard-mode rules in force after these turns."""
    return frozenset(rule for turn in turns for rule in revealed(turn.guess, turn.feedback))


def legal(lexicon: Lexicon, rules: Rules) -> Indices:
    """The guesses that obey these hard-mode rules, in ascending order."""
    if not rules:
        return lexicon.everything
    obeys, *others = (_obeying(lexicon, rule) for rule in rules)
    for other in others:
        obeys = obeys & other
    return obeys.nonzero()[0]


def unmet_clues(guess: str, turns: Iterable[Turn]) -> tuple[dict[int, str], dict[str, int]]:
    """What hard mode misses in a guess: greens by place, and letters with the copies that it must hold."""
    greens: dict[int, str] = {}
    letters: dict[str, int] = {}
    for letter, mask, copies in sorted(rules_after(turns)):
        for place, tried in enumerate(guess):
            if mask >> place & 1 and tried != letter:
                greens[place] = letter
        if copies > mask.bit_count() and guess.count(letter) < copies:
            letters[letter] = max(copies, letters.get(letter, 0))
    return dict(sorted(greens.items())), letters


@lru_cache(maxsize=256)
def _obeying(lexicon: Lexicon, rule: Rule) -> NDArray[np.bool_]:
    """Return a mask of the words that obey one rule of hard mode."""
    letter, places, copies = rule
    masks = lexicon.places[lexicon.coding.alphabet.index(letter)]
    obeys: NDArray[np.bool_] = (masks & places == places) & (np.bitwise_count(masks) >= copies)
    return obeys
