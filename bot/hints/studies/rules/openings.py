"""All that `/openers` says. These run in a solver process."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

import solver
from bot.errors import Refusal
from bot.language import tr
from bot.solving.rules.advice import ranked
from bot.wordle.judge import LENGTH, judge, listed_word
from solver import LetterWeights, Opening, Position, Suggestion, WordSet

SIZES = (1, 2, 3)
_SPARE = 20  # openings to stand in for those with an offensive word


@dataclass(frozen=True)
class BestOpenings:
    """The best openings of each size by one measure, with each letter's counts by place."""

    by: str
    word_set: WordSet
    by_size: dict[int, tuple[Opening, ...]]
    letter_counts: dict[str, tuple[int, ...]]


@dataclass(frozen=True)
class RatedOpening:
    """An opening with its rank by bits, and the best ways to go on."""

    opening: Opening
    word_set: WordSet
    place: int
    among: int
    completions: tuple[Opening, ...]
    feedback_chances: dict[str, float]  # of its first word


@dataclass(frozen=True)
class QuickestOpeners:
    """The first guesses that win soonest, as a hint ranks them for a new board."""

    word_set: WordSet
    best: tuple[Suggestion, ...]
    letter_counts: dict[str, tuple[int, ...]]  # of the likely answers


@dataclass(frozen=True)
class PlainRating:
    """One opener's expected guesses and words left, beside the bot's pick."""

    opener: str
    word_set: WordSet
    guesses: float  # expected, with the best play after it
    best: Suggestion
    mean_left: float  # of the likely answers
    worst_left: int


@dataclass(frozen=True)
class SetRating:
    """The words that two or three openers leave, beside the bot's pick of as many."""

    opening: tuple[str, ...]
    word_set: WordSet
    mean_left: float  # of the likely answers
    worst_left: int
    best: tuple[str, ...]
    best_mean_left: float


def quickest_openers(start: Position, top: int) -> QuickestOpeners:
    """Find the `top` first guesses that win in the fewest guesses."""
    likely = _likely_answers(start.words)
    by_place = [Counter(word[place] for word in likely) for place in range(LENGTH)]
    commonest_first = Counter("".join(likely)).most_common()
    counts = {letter: tuple(place[letter] for place in by_place) for letter, _ in commonest_first}
    return QuickestOpeners(start.words, ranked(start, top).suggestions, counts)


def rate_plainly(opening: tuple[str, ...], start: Position) -> PlainRating | SetRating:
    """Rate an opening by the likely words that it leaves, and one word by the guesses that a game takes."""
    mean_left, worst_left = _words_left(opening, start.words)
    if len(opening) > 1:
        best = _best_set(len(opening), start.words)
        best_mean_left, _ = _words_left(best, start.words)
        return SetRating(opening, start.words, mean_left, worst_left, best, best_mean_left)
    guesses = solver.estimate_opener(opening[0], words=start.words, familiar=start.familiar)
    pick = ranked(start, 1).suggestions[0]
    return PlainRating(opening[0], start.words, guesses, pick, mean_left, worst_left)


@cache
def _best_set(size: int, word_set: WordSet) -> tuple[str, ...]:
    """Return the words of the best inoffensive opening of a size."""
    return _fit_to_show(solver.best_openings(size, top=_SPARE, words=word_set))[0].words


def _words_left(opening: tuple[str, ...], word_set: WordSet) -> tuple[float, int]:
    """Return how many likely answers an opening leaves, on average and at worst."""
    likely = _likely_answers(word_set)
    sizes = Counter(tuple(judge(guess, answer) for guess in opening) for answer in likely).values()
    return sum(size * size for size in sizes) / len(likely), max(sizes)


def _likely_answers(word_set: WordSet) -> list[str]:
    return [word for word in solver.answers(word_set) if solver.is_likely(word, word_set)]


def read_opening(typed: str, word_set: WordSet) -> tuple[str, ...]:
    """Read one to three listed words from typed text, or refuse it."""
    parts = [part for part in re.split(r"[\s,;+]+", typed) if part]
    if len(parts) not in SIZES:
        raise Refusal(tr("An opening is one to three words, as in `soare clint`."))
    return tuple(listed_word(part, word_set) for part in parts)


def best_openings(by: str, word_set: WordSet, top: int, weights: LetterWeights) -> BestOpenings:
    """Find the `top` inoffensive openings of each size, by bits or by letter score."""
    best = {}
    for size in SIZES:
        found = solver.best_openings(size, by=by, top=top + _SPARE, words=word_set, weights=weights)
        best[size] = _fit_to_show(found)[:top]
    return BestOpenings(by, word_set, best, solver.letter_counts(word_set))


def rate_opening(
    opening: tuple[str, ...], word_set: WordSet, top: int, weights: LetterWeights
) -> RatedOpening:
    """Rate an opening by bits and letter score, and find ways to go on.

    A single word is offered its best partners, and the best third word for the first of those.
    """

    def completed(start: tuple[str, ...]) -> tuple[Opening, ...]:
        """Return the best inoffensive openings that begin with these words."""
        found = solver.complete_opening(start, top=top + _SPARE, words=word_set, weights=weights)
        return _fit_to_show(found, typed=opening)

    completions = completed(opening)[:top]
    if len(opening) == 1:
        completions += completed(completions[0].words)[:1]
    return RatedOpening(
        solver.rate_opening(opening, word_set, weights),
        word_set,
        *solver.opening_rank(opening, word_set),
        completions,
        solver.feedback_chances(Position(words=word_set), opening[0]),
    )


def _fit_to_show(openings: tuple[Opening, ...], typed: tuple[str, ...] = ()) -> tuple[Opening, ...]:
    """Drop the openings that have an offensive word which the player didn't type."""
    return tuple(
        opening for opening in openings if not any(map(solver.is_offensive, set(opening.words) - set(typed)))
    )
