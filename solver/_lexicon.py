"""The word sets, read from data/ and held as arrays."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from solver._codes import Codes, Indices, coding_of, letter_masks
from solver._lists import members, read
from solver._values import Candidate, Turn
from solver._word_sets import WordSet, check_spelling

# Weights are whole numbers, so that costs compare exactly.
ORIGINAL_WEIGHT = 10_000
PLAUSIBLE_WEIGHT = 2_000
UNLIKELY_WEIGHTS = (16, 8, 4, 2, 1)  # for equal bands, commonest first
LONG_SHOT = 100  # a word that is over this many times less likely than another
_WORTH_OFFERING = 0.1  # an unfamiliar word with this chance of being the answer
_MOST_CACHED = 6_000_000  # bytes of shares; those of every five-letter word fit


class Lexicon:
    """The guesses of a word set. A word is known by its index; likelier and more familiar ones come first.

    The first `len(weights)` words can be answers.
    """

    def __init__(self, word_set: WordSet, words: Sequence[str], weights: Sequence[int]) -> None:
        self.word_set = WordSet(word_set)
        self.coding = coding_of(word_set)
        self.words = tuple(words)
        self.weights = tuple(weights)
        self.everything = np.arange(len(words))
        self.letters = self.coding.spell(words)
        self.places = self.coding.places_of(words)

    @cached_property
    def index(self) -> dict[str, int]:
        """Each word's index, by its spelling."""
        return {word: index for index, word in enumerate(self.words)}

    @cached_property
    def weight_array(self) -> NDArray[np.int64]:
        """The answers' weights, as an array."""
        return np.array(self.weights, np.int64)

    @cached_property
    def familiar(self) -> NDArray[np.bool_]:
        """For each word, whether a well-read player would know it."""
        familiar = members("familiar", self.word_set)
        return np.array([word in familiar for word in self.words])

    @cached_property
    def offensive(self) -> NDArray[np.bool_]:
        """For each word, whether it is a slur or an obscenity."""
        offensive = members("offensive", self.word_set)
        return np.array([word in offensive for word in self.words])

    def subset(self, kept: Indices) -> "Lexicon":
        """Return a lexicon of only these words, which are given in ascending order."""
        weights = self.weight_array[kept[kept < len(self.weights)]]
        return Lexicon(self.word_set, [self.words[word] for word in kept.tolist()], weights.tolist())

    def candidates(self, words: Indices, chances: NDArray[np.float64]) -> tuple[Candidate, ...]:
        """Spell out some words, and pair each with its chance."""
        return tuple(map(Candidate, [self.words[word] for word in words.tolist()], chances.tolist()))

    def fit_to_offer(self, boards: Iterable[tuple[Indices, NDArray[np.float64]]]) -> NDArray[np.bool_]:
        """Flag the words that suit a player who wants familiar ones, given each board's words and chances.

        A likely candidate suits too, and so do all those of a board that would otherwise have none.
        """
        offered = self.familiar.copy()
        for words, chances in boards:
            offered[words[chances >= _WORTH_OFFERING]] = True
            if not offered[words].any():
                offered[words] = True
        return offered

    def matching(self, turns: Iterable[Turn]) -> Indices:
        """The answers that would have given this feedback."""
        left = np.arange(len(self.weights))
        places = self.places[:, : len(left)]
        for turn in turns:
            check_spelling(turn.guess, self.word_set)
            codes = self.coding.codes_against(turn.guess, places)
            fits = np.flatnonzero(codes == self.coding.codes[turn.feedback])
            left = left[fits]
            places = places.take(fits, axis=1)
        return left

    @cached_property
    def letter_groups(self) -> Indices:
        """Each word's letters as `letter * coding.masks + its mask`, indexed [place, word]."""
        letters = self.letters.astype(np.intp)
        masks = np.take_along_axis(self.places, letters, axis=0)
        # A repeated letter counts once, at its first place; elsewhere it gets mask 0, which tells nothing.
        earlier = (1 << np.arange(self.coding.length, dtype=np.uint8)[:, None]) - 1
        is_first = masks & earlier == 0
        groups: Indices = letters * self.coding.masks + masks * is_first
        return groups

    def codes(self, answer: int) -> Codes:
        """The code that every guess earns against one answer."""
        first, *others = map(self._share, letter_masks(self.words[answer], self.coding.alphabet))
        return sum(others, first)

    def _share(self, letter_mask: tuple[int, int]) -> Codes:
        """Return what one letter of a guess adds to its feedback's code against each word."""
        shares = _shares_of(self)
        if letter_mask not in shares:
            letter, mask = letter_mask
            share = self.coding.shares[:, mask].take(self.places[letter])
            if len(shares) * share.nbytes > _MOST_CACHED:
                shares.clear()
            shares[letter_mask] = share
        return shares[letter_mask]


@lru_cache(maxsize=2)
def _shares_of(lexicon: Lexicon) -> dict[tuple[int, int], Codes]:
    """The shares worked out so far. They are large, so only the latest lexicons keep them."""
    return {}


def load(words: WordSet) -> Lexicon:
    """Return a word set's lexicon. Each takes a few MB, so only the classic and the latest ones are kept."""
    return _classic(words) if WordSet(words).is_classic else _variant(words)


@cache
def _classic(words: WordSet) -> Lexicon:
    return Lexicon(words, *_weighted_words(words))


@lru_cache(maxsize=2)
def _variant(words: WordSet) -> Lexicon:
    return Lexicon(words, *_weighted_words(words))


def _weighted_words(words: WordSet) -> tuple[list[str], list[int]]:
    """Read a word set's guesses, and the weights of those that can be answers."""
    if not WordSet(words).is_classic:
        cells = read("words", words)  # each line has a word, its weight and its count
        return cells[::3], list(map(int, cells[1::3]))
    original = read("original", words)
    plausible = read("plausible", words)
    unlikely = read("unlikely", words)
    guesses = original + plausible + unlikely
    if words == WordSet.LIVE:
        weights = [ORIGINAL_WEIGHT] * len(original) + [PLAUSIBLE_WEIGHT] * len(plausible)
        bands = np.arange(len(unlikely)) * len(UNLIKELY_WEIGHTS) // len(unlikely)
        return guesses, weights + np.take(UNLIKELY_WEIGHTS, bands).tolist()
    added = set(read("added", words))
    guesses = [word for word in guesses if word not in added]
    possible = original if words == WordSet.ORIGINAL else guesses
    return guesses, [1] * len(possible)


@cache
def _alphabetical(words: WordSet) -> NDArray[np.str_]:
    """The guesses in an array that can be searched. It is far smaller than a lexicon."""
    return np.sort(_weighted_words(words)[0])


@cache
def _likely_words(words: WordSet) -> frozenset[str]:
    guesses, weights = _weighted_words(words)
    weighted = zip(guesses, weights, strict=False)
    return frozenset(word for word, weight in weighted if weight * LONG_SHOT >= weights[0])


@cache
def word_counts(words: WordSet) -> NDArray[np.int64]:
    """How often each guess was seen in ordinary text; 0 for one that is known only as a name."""
    if not WordSet(words).is_classic:
        return np.array(read("words", words)[2::3], np.int64)
    cells = read("counts", words)
    counted = cells[::2]
    numbers = map(int, cells[1::2])
    counts = dict(zip(counted, numbers, strict=True))
    return np.array([counts.get(word, 0) for word in load(words).words])


def is_likely(word: str, words: WordSet = WordSet.LIVE) -> bool:
    """Whether the word is the kind that the game picks. Only a weighted set has answers that aren't."""
    return word in _likely_words(words)


def index_of(word: str, words: WordSet) -> int:
    """Return a word's index in its word set. Raises ValueError if it isn't there."""
    index = load(words).index
    if word not in index:
        raise ValueError(f"{word!r} is not in the {words} word list.")
    return index[word]


def is_word(word: str, words: WordSet = WordSet.LIVE) -> bool:
    """Whether the word set accepts this guess."""
    listed = _alphabetical(words)
    place = listed.searchsorted(word)
    return bool(place < len(listed) and listed.item(place) == word)


def answers(words: WordSet = WordSet.LIVE) -> tuple[str, ...]:
    """Every word that can be the answer, likeliest and most familiar first."""
    lexicon = load(words)
    return lexicon.words[: len(lexicon.weights)]
