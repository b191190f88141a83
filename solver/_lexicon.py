"""The word sets, read from data/ and held as arrays."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from solver._codes import CODES, SHARES, Bytes, Indices, codes_against, letter_masks, places_of, spell
from solver._values import Turn, WordSet

# Weights are whole numbers, so that costs compare exactly.
ORIGINAL_WEIGHT = 10_000
PLAUSIBLE_WEIGHT = 2_000
UNLIKELY_WEIGHTS = (16, 8, 4, 2, 1)  # for equal bands, commonest first
LONG_SHOT = 100  # a word that is over this many times less likely than another


class Lexicon:
    """The guesses of a word set. A word is known by its index; likelier and more familiar ones come first.

    The first `len(weights)` words can be answers.
    """

    def __init__(self, words: Sequence[str], weights: Sequence[int]) -> None:
        self.words = tuple(words)
        self.weights = tuple(weights)
        self.everything = np.arange(len(words))
        self.letters = spell(words)
        self.places = places_of(words)
        self._shares: dict[tuple[int, int], Bytes] = {}

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.words)}

    @cached_property
    def weight_array(self) -> NDArray[np.int64]:
        return np.array(self.weights, np.int64)

    @cached_property
    def familiar(self) -> NDArray[np.bool_]:
        return np.array([is_familiar(word) for word in self.words])

    def subset(self, kept: Indices) -> "Lexicon":
        """Some words, given in ascending order, with new indices."""
        weights = self.weight_array[kept[kept < len(self.weights)]]
        return Lexicon([self.words[word] for word in kept.tolist()], weights.tolist())

    def matching(self, turns: Iterable[Turn]) -> Indices:
        """The answers that would have given this feedback."""
        left = np.arange(len(self.weights))
        places = self.places[:, : len(left)]
        for turn in turns:
            fits = np.flatnonzero(codes_against(turn.guess, places) == CODES[turn.feedback])
            left = left[fits]
            places = places.take(fits, axis=1)
        return left

    @cached_property
    def letter_groups(self) -> Indices:
        """Each word's letters as `32 * letter + mask of its places`, indexed [place, word]."""
        letters = self.letters.astype(np.intp)
        masks = np.take_along_axis(self.places, letters, axis=0)
        # A repeated letter counts once, at its first place; elsewhere it gets mask 0, which tells nothing.
        is_first = masks & ((1 << np.arange(5, dtype=np.uint8)[:, None]) - 1) == 0
        groups: Indices = letters * 32 + masks * is_first
        return groups

    def codes(self, answer: int) -> bytes:
        """The code that every guess earns against one answer."""
        first, *others = map(self._share, letter_masks(self.words[answer]))
        return sum(others, first).tobytes()

    def _share(self, letter_mask: tuple[int, int]) -> Bytes:
        # Words hold fewer than 400 different letter masks, so this cache stays under 6 MB.
        if letter_mask not in self._shares:
            letter, mask = letter_mask
            self._shares[letter_mask] = SHARES[:, mask].take(self.places[letter])
        return self._shares[letter_mask]


@cache
def _read(name: str) -> tuple[str, ...]:
    text = files("data").joinpath(f"{name}.txt").read_text("ascii")
    return tuple(text.split())


@cache
def load(words: WordSet) -> Lexicon:
    original = _read("original")
    plausible = _read("plausible")
    unlikely = _read("unlikely")
    guesses = original + plausible + unlikely
    if WordSet(words) is WordSet.LIVE:
        weights = [ORIGINAL_WEIGHT] * len(original) + [PLAUSIBLE_WEIGHT] * len(plausible)
        bands = np.arange(len(unlikely)) * len(UNLIKELY_WEIGHTS) // len(unlikely)
        return Lexicon(guesses, weights + np.take(UNLIKELY_WEIGHTS, bands).tolist())
    added = set(_read("added"))
    guesses = tuple(word for word in guesses if word not in added)
    possible = original if words == WordSet.ORIGINAL else guesses
    return Lexicon(guesses, [1] * len(possible))


@cache
def word_counts(words: WordSet) -> NDArray[np.int64]:
    """How often each guess was seen on the web; 0 for one that is known only as a name."""
    cells = _read("counts")
    counted = cells[::2]
    numbers = map(int, cells[1::2])
    counts = dict(zip(counted, numbers, strict=True))
    return np.array([counts.get(word, 0) for word in load(words).words])


@cache
def _members(name: str) -> frozenset[str]:
    return frozenset(_read(name))


def is_familiar(word: str) -> bool:
    """Whether a well-read player would know the word, and not mind being shown it."""
    return word in _members("familiar")


def is_offensive(word: str) -> bool:
    """Whether the word is a slur or an obscenity."""
    return word in _members("offensive")


def is_likely(word: str, words: WordSet = WordSet.LIVE) -> bool:
    """Whether the word is the kind that the game picks. Only `live` has answers that aren't."""
    lexicon = load(words)
    index = lexicon.index.get(word, len(lexicon.words))
    return index < len(lexicon.weights) and lexicon.weights[index] * LONG_SHOT >= lexicon.weights[0]


def index_of(word: str, words: WordSet) -> int:
    if not is_word(word, words):
        raise ValueError(f"{word!r} is not in the {words} word list.")
    return load(words).index[word]


def is_word(word: str, words: WordSet = WordSet.LIVE) -> bool:
    """Whether the word set accepts this guess."""
    return word in load(words).index


def answers(words: WordSet = WordSet.LIVE) -> tuple[str, ...]:
    """Every word that can be the answer, likeliest and most familiar first."""
    lexicon = load(words)
    return lexicon.words[: len(lexicon.weights)]


def daily_words() -> tuple[str, ...]:
    """Common, inoffensive answers for hosted games, in alphabetical order."""
    return _read("daily")
