"""Openings of one to three words, played whatever the feedback."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from solver._codes import Codes, Indices
from solver._information import bits_of_sets, code_table, joint_codes
from solver._letters import Floats, by_place
from solver._lexicon import index_of, load
from solver._word_sets import WordSet, check_classic

_COMMONEST = 15  # letters that sets of words are drawn from
_SAMPLE = 2315  # answers that openings are screened on: all of `original`
_PAIRS_MEASURED = 20_000
_REMEASURED = 200
_VOWELS = np.isin(list("abcdefghijklmnopqrstuvwxyz"), list("aeiou"))


@dataclass(frozen=True, slots=True)
class LetterWeights:
    """The weights of an opening's letter score."""

    place: float = 1.0
    vowel: float = 0.4
    words: tuple[float, float, float] = (0.6, 0.25, 0.15)


@dataclass(frozen=True, slots=True)
class Opening:
    """One to three opening words, and what they tell together."""

    words: tuple[str, ...]
    score: float
    """The letter score."""
    bits: float
    mean_left: float
    """The candidates that the answer leaves, on average over the answers."""
    worst_left: int
    letters: int
    in_place: int
    """Letters that stand in their commonest place."""


_DEFAULT = LetterWeights()


def rate_opening(
    opening: Sequence[str], words: WordSet = WordSet.LIVE, weights: LetterWeights = _DEFAULT
) -> Opening:
    """Measure an opening's letter score, its bits and the candidates that it leaves."""
    lexicon = load(words)
    indices = _indices(opening, words)
    answers = lexicon.places[:, : len(lexicon.weights)]
    codes = np.array([lexicon.coding.codes_against(word, answers) for word in opening])
    _, group, sizes = np.unique(joint_codes(codes), return_inverse=True, return_counts=True)
    chances = np.bincount(group, lexicon.weights) / sum(lexicon.weights)
    # A letter that an earlier place has tested adds nothing.
    letters = lexicon.letters[:, indices].T.ravel()
    first = np.unique(letters, return_index=True)[1]
    letter_worth = _worth(words, weights)[letters[first], first % 5]
    word_weight = _word_weights(weights, len(opening))[first // 5]
    worth = letter_worth * word_weight
    places = np.arange(len(letters)) % 5
    commonest_places = by_place(words).argmax(axis=1)
    in_place = letters[commonest_places[letters] == places]
    return Opening(
        words=tuple(opening),
        score=float(worth.sum()),
        bits=float(-chances @ np.log2(chances)),
        mean_left=float(chances @ sizes),
        worst_left=int(sizes.max()),
        letters=len(first),
        in_place=len(set(in_place.tolist())),
    )


def best_openings(
    size: int,
    *,
    by: str = "bits",
    top: int = 5,
    words: WordSet = WordSet.LIVE,
    weights: LetterWeights = _DEFAULT,
) -> tuple[Opening, ...]:
    """The best openings of one, two or three words, `by` "bits" or by "letters"."""
    check_classic(words, "Openings")
    if size not in (1, 2, 3) or by not in ("bits", "letters"):
        raise ValueError('An opening has one to three words, and is ranked by "bits" or "letters".')
    if by == "bits":
        sets, bits = _measured(size, words)
    else:
        sets = _commonest_letter_sets(size, words)
        bits = None
    scores = _worth(words, weights)[load(words).letters, np.arange(5)[:, None]].sum(axis=0)
    best_word_first = np.argsort(-scores[sets], axis=1, stable=True)
    sets = np.take_along_axis(sets, best_word_first, axis=1)
    if bits is not None:
        return _most_bits(sets, bits, top, words, weights)
    order = np.argsort(-scores[sets] @ _word_weights(weights, size), stable=True)
    return tuple(_rated(each, words, weights) for each in sets[order[:top]])


def complete_opening(
    opening: Sequence[str], *, top: int = 3, words: WordSet = WordSet.LIVE, weights: LetterWeights = _DEFAULT
) -> tuple[Opening, ...]:
    """The opening with each of the best words to add, by bits. Three words need none."""
    indices = _indices(opening, words)
    everything = load(words).everything
    if len(opening) == 3:
        return ()
    sets = np.column_stack([np.tile(indices, (len(everything), 1)), everything])
    bits = bits_of_sets(_sample_codes(words, everything), sets)
    return _most_bits(sets, bits, top, words, weights)


def opening_rank(opening: Sequence[str], words: WordSet = WordSet.LIVE) -> tuple[int, int]:
    """Return an opening's place by bits among those that `best_openings` measures, and their number."""
    own = rate_opening(opening, words).bits
    field = _field(len(opening), words)
    return int(np.count_nonzero(field > own + 1e-9)) + 1, len(field)


@cache
def _field(size: int, words: WordSet) -> Floats:
    """Return the bits of all the rival openings of a size, against which one is ranked.

    The leaders' are measured on every answer, and the rest are estimated from the sample.
    """
    sets, screened = _measured(size, words)
    leaders = np.argsort(-screened.round(12), stable=True)[:_REMEASURED]
    exact = np.array([_rated(each, words, _DEFAULT).bits for each in sets[leaders]])
    field: Floats = screened + np.mean(exact - screened[leaders])
    field[leaders] = exact
    return field


def _indices(opening: Sequence[str], words: WordSet) -> Indices:
    """Return the indices of an opening's words, or raise ValueError if it is no opening."""
    check_classic(words, "Openings")
    if not 1 <= len(opening) <= 3:
        raise ValueError("An opening has one to three words.")
    return np.array([index_of(word, words) for word in opening])


def _worth(words: WordSet, weights: LetterWeights) -> Floats:
    """Return the score of each letter in each place, indexed [letter, place].

    It is the letter's share of all letters, raised for that place and for a vowel.
    """
    counts = by_place(words)
    totals = counts.sum(axis=1, keepdims=True)
    worth: Floats = (
        totals / counts.sum() * (1 + weights.place * counts / totals + weights.vowel * _VOWELS[:, None])
    )
    return worth


def _word_weights(weights: LetterWeights, size: int) -> Floats:
    """Return the weights of an opening's first words, scaled to sum to one."""
    total = sum(weights.words[:size]) or 1
    return np.array([weight / total for weight in weights.words[:size]])


def _rated(indices: Indices, words: WordSet, weights: LetterWeights) -> Opening:
    """Rate the opening whose words have these indices."""
    return rate_opening([load(words).words[index] for index in indices], words, weights)


def _most_bits(
    sets: Indices, screened: Floats, top: int, words: WordSet, weights: LetterWeights
) -> tuple[Opening, ...]:
    """The leaders on the sample are measured again on every answer."""
    order = np.argsort(-screened.round(12), stable=True)
    leaders = sets[order[: max(top, _REMEASURED)]]
    rated = [_rated(each, words, weights) for each in leaders]
    rated.sort(key=lambda each: -each.bits)
    return tuple(rated[:top])


def _sample_codes(words: WordSet, guesses: Indices) -> Codes:
    """Codes against the likeliest answers, or an even sample of them."""
    lexicon = load(words)
    likeliest = lexicon.weights.count(lexicon.weights[0])
    step = math.ceil(likeliest / _SAMPLE)
    sample = np.arange(0, likeliest, step)
    return code_table(lexicon, guesses, sample)


@cache
def _measured(size: int, words: WordSet) -> tuple[Indices, Floats]:
    """Return the openings of a size that are worth measuring, with their bits on a sample.

    They are every single word, the pairs whose words tell most alone, or every set of three.
    """
    everything = load(words).everything
    sets = everything[:, None] if size == 1 else _commonest_letter_sets(size, words)
    if size == 2:
        _, bits_alone = _measured(1, words)
        order = np.argsort(-bits_alone[sets].sum(axis=1), stable=True)
        sets = sets[order[:_PAIRS_MEASURED]]
    used, rows = np.unique(sets, return_inverse=True)
    return sets, bits_of_sets(_sample_codes(words, used), rows.reshape(sets.shape))


@cache
def _commonest_letter_sets(size: int, words: WordSet) -> Indices:
    """Find the sets of words that share no letter and use only the commonest, as rows of indices.

    Anagrams share a mask of letters, so masks are matched first.
    """
    commonest = np.argsort(-by_place(words).sum(axis=1), stable=True)[:_COMMONEST]
    held = load(words).places[commonest] > 0
    masks = (1 << np.arange(_COMMONEST)) @ held
    usable = np.flatnonzero(held.sum(axis=0) == 5)
    if size == 1:
        return usable[:, None]
    if size == 2:
        small = masks[usable].astype(np.uint16)
        return usable[np.argwhere(np.triu(small[:, None] & small == 0))]
    spelt: dict[int, list[int]] = defaultdict(list)
    for word in usable.tolist():
        spelt[int(masks[word])].append(word)
    distinct = np.array(sorted(spelt))
    pairs = distinct[np.argwhere(np.triu(distinct[:, None] & distinct == 0))].tolist()
    triples = ((first, second, (1 << _COMMONEST) - 1 - first - second) for first, second in pairs)
    return np.array(
        [
            each
            for first, second, third in triples
            if third > second and third in spelt
            for each in product(spelt[first], spelt[second], spelt[third])
        ]
    )
