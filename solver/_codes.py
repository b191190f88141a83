"""Feedback as one base-3 number, computed for thousands of words at once.

What a letter earns depends only on its places in the guess and its places in the answer. Each is a mask with
a bit for each place, so one small table holds every share, and a code is the sum of its letters' shares.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from solver._word_sets import WordSet, check_letters

Bytes = NDArray[np.uint8]
Codes = NDArray[np.uint8 | np.uint16]  # one byte holds the feedback of up to five letters
Indices = NDArray[np.intp]


def judge(guess: str, answer: str) -> str:
    """Return the feedback for a guess, without checking either word.

    Greens claim their letters first, then yellows from the left: geese against those is bbbgg.
    """
    unclaimed = Counter(wanted for tried, wanted in zip(guess, answer, strict=True) if tried != wanted)
    colours = []
    for tried, wanted in zip(guess, answer, strict=True):
        if tried == wanted:
            colours.append("g")
        elif unclaimed[tried]:
            unclaimed[tried] -= 1
            colours.append("y")
        else:
            colours.append("b")
    return "".join(colours)


def feedback(guess: str, answer: str) -> str:
    """The feedback for a guess: `feedback("speed", "abide")` is "bbyby"."""
    check_letters(guess, len(answer))
    check_letters(answer, len(answer))
    return judge(guess, answer)


class Coding:
    """The numbers that stand for the letters and feedbacks of one alphabet and length."""

    def __init__(self, alphabet: str, length: int) -> None:
        self.alphabet = alphabet
        self._numbers = {ord(letter): number for number, letter in enumerate(alphabet)}
        self.length = length
        self.masks = 1 << length
        self.feedbacks = tuple("".join(colours) for colours in product("byg", repeat=length))
        self.codes = {colours: code for code, colours in enumerate(self.feedbacks)}
        self.win = self.codes["g" * length]
        self.dtype = np.min_scalar_type(self.win)
        self.shares: Codes = _shares(length).astype(self.dtype)
        """One letter's part of a code, indexed [its mask in the guess, its mask in the answer]."""

    def spell(self, words: Sequence[str]) -> Bytes:
        """The letters of words as their places in the alphabet, indexed [place, word]."""
        letters = np.frombuffer("".join(words).translate(self._numbers).encode("ascii"), np.uint8)
        return np.ascontiguousarray(letters.reshape(-1, self.length).T)

    def places_of(self, words: Sequence[str]) -> Bytes:
        """The mask of places where each letter stands, indexed [letter, word]."""
        places = np.zeros((len(self.alphabet), len(words)), np.uint8)
        for place, letters in enumerate(self.spell(words)):
            places[letters, np.arange(len(words))] |= 1 << place
        return places

    def codes_against(self, guess: str, places: Bytes) -> Codes:
        """The codes that one guess earns against many answers, given as `places_of` them."""
        codes: Codes = np.zeros(places.shape[1], self.dtype)
        for letter, mask in letter_masks(guess, self.alphabet):
            codes += self.shares[mask].take(places[letter])
        return codes


@cache
def coding_of(words: WordSet) -> Coding:
    """Return the coding for a word set's alphabet and length."""
    words = WordSet(words)
    return _coding(words.alphabet, words.length)


_coding = cache(Coding)


def _shares(length: int) -> Indices:
    """Tabulate what a letter adds to a feedback's code, by its places in answer and guess."""
    in_guess = np.arange(1 << length)[:, None]
    in_answer = np.arange(1 << length)
    unclaimed = np.bitwise_count(in_answer & ~in_guess).astype(np.intp)
    shares: Indices = np.zeros_like(unclaimed)
    for place in range(length):
        is_tried = (in_guess >> place & 1) == 1
        is_green = is_tried & ((in_answer >> place & 1) == 1)
        is_yellow = is_tried & ~is_green & (unclaimed > 0)
        unclaimed -= is_yellow
        shares = 3 * shares + 2 * is_green + is_yellow
    return shares


@lru_cache(maxsize=4096)
def letter_masks(word: str, alphabet: str) -> tuple[tuple[int, int], ...]:
    """Each different letter of a word, with the mask of its places."""
    masks: dict[int, int] = {}
    for place, letter in enumerate(map(alphabet.index, word)):
        masks[letter] = masks.get(letter, 0) | 1 << place
    return tuple(masks.items())
