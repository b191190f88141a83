"""Feedback as one base-3 byte, computed for thousands of words at once.

What a letter earns depends only on its places in the guess and its places in the answer. Each is a
five-bit mask, so one 32 x 32 table holds every share, and a code is the sum of its letters' shares.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from solver._values import check_spelling

Bytes = NDArray[np.uint8]
Indices = NDArray[np.intp]

FEEDBACKS = tuple("".join(marks) for marks in product("byg", repeat=5))
CODES = {marks: code for code, marks in enumerate(FEEDBACKS)}
WIN = CODES["ggggg"]


def judge(guess: str, answer: str) -> str:
    """Greens claim their letters first, then yellows from the left: geese against those is bbbgg."""
    unclaimed = Counter(wanted for tried, wanted in zip(guess, answer, strict=True) if tried != wanted)
    marks = []
    for tried, wanted in zip(guess, answer, strict=True):
        if tried == wanted:
            marks.append("g")
        elif unclaimed[tried]:
            unclaimed[tried] -= 1
            marks.append("y")
        else:
            marks.append("b")
    return "".join(marks)


def _share(in_guess: int, in_answer: int) -> int:
    """One letter's part of a code: what the judge gives it among letters that earn nothing."""
    guess = "".join("a" if in_guess >> place & 1 else "x" for place in range(5))
    answer = "".join("a" if in_answer >> place & 1 else "z" for place in range(5))
    return CODES[judge(guess, answer)]


SHARES: Bytes = np.array([[_share(guess, answer) for answer in range(32)] for guess in range(32)], np.uint8)


def spell(words: Sequence[str]) -> Bytes:
    """The letters of words as numbers from 0 to 25, indexed [place, word]."""
    letters = np.frombuffer("".join(words).encode(), np.uint8) - np.uint8(ord("a"))
    return np.ascontiguousarray(letters.reshape(-1, 5).T)


def places_of(words: Sequence[str]) -> Bytes:
    """The mask of places where each letter stands, indexed [letter, word]."""
    places = np.zeros((26, len(words)), np.uint8)
    for place, letters in enumerate(spell(words)):
        places[letters, np.arange(len(words))] |= 1 << place
    return places


@lru_cache(maxsize=4096)
def letter_masks(word: str) -> tuple[tuple[int, int], ...]:
    """Each different letter of a word, with the mask of its places."""
    masks: dict[int, int] = {}
    for place, byte in enumerate(word.encode()):
        masks[byte - 97] = masks.get(byte - 97, 0) | 1 << place
    return tuple(masks.items())


def codes_against(guess: str, places: Bytes) -> Bytes:
    """The codes that one guess earns against many answers, given as `places_of` them."""
    codes = np.zeros(places.shape[1], np.uint8)
    for letter, mask in letter_masks(guess):
        codes += SHARES[mask].take(places[letter])
    return codes


def feedback(guess: str, answer: str) -> str:
    """The feedback for a guess: `feedback("speed", "abide")` is "bbyby"."""
    check_spelling(guess)
    check_spelling(answer)
    return judge(guess, answer)
