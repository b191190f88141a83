"""All that `/openers` says. These run in a solver process."""

import re
from collections import Counter
from dataclasses import dataclass

import solver
from bot.errors import Refusal
from bot.solving.rules.advice import ranked
from bot.wordle.judge import LENGTH, judge, listed_word
from solver import LetterWeights, Opening, Position, Suggestion, WordSet

SIZES = (1, 2, 3)
_SPARE = 20  # openings to stand in for those with an offensive word


@dataclass(frozen=True)
class BestOpenings:
    by: str
    words: WordSet
    by_size: dict[int, tuple[Opening, ...]]
    letter_counts: dict[str, tuple[int, ...]]


@dataclass(frozen=True)
class RatedOpening:
    opening: Opening
    words: WordSet
    place: int
    among: int
    completions: tuple[Opening, ...]
    feedback_chances: dict[str, float]  # of its first word


@dataclass(frozen=True)
class QuickestOpeners:
    """As a hint ranks them for a new board."""

    words: WordSet
    best: tuple[Suggestion, ...]
    letter_counts: dict[str, tuple[int, ...]]  # of the likely answers


@dataclass(frozen=True)
class PlainRating:
    opening: tuple[str, ...]
    words: WordSet
    guesses: float  # expected, with the best play after its first word
    best: Suggestion
    mean_left: float  # of the likely answers
    worst_left: int


def quickest_openers(start: Position, top: int) -> QuickestOpeners:
    likely = _likely_answers(start.words)
    by_place = [Counter(word[place] for word in likely) for place in range(LENGTH)]
    commonest_first = Counter("".join(likely)).most_common()
    counts = {letter: tuple(place[letter] for place in by_place) for letter, _ in commonest_first}
    return QuickestOpeners(start.words, ranked(start, top).suggestions, counts)


def rate_plainly(opening: tuple[str, ...], start: Position) -> PlainRating:
    likely = _likely_answers(start.words)
    groups = Counter(tuple(judge(guess, answer) for guess in opening) for answer in likely)
    return PlainRating(
        opening,
        start.words,
        guesses=solver.estimate_opener(opening[0], words=start.words, familiar=start.familiar),
        best=ranked(start, 1).suggestions[0],
        mean_left=sum(size * size for size in groups.values()) / len(likely),
        worst_left=max(groups.values()),
    )


def _likely_answers(words: WordSet) -> list[str]:
    return [word for word in solver.answers(words) if solver.is_likely(word, words)]


def read_opening(typed: str, words: WordSet) -> tuple[str, ...]:
    parts = [part for part in re.split(r"[\s,;+]+", typed) if part]
    if len(parts) not in SIZES:
        raise Refusal("An opening is one to three words, as in `soare clint`.")
    return tuple(listed_word(part, words) for part in parts)


def best_openings(by: str, words: WordSet, top: int, weights: LetterWeights) -> BestOpenings:
    best = {}
    for size in SIZES:
        found = solver.best_openings(size, by=by, top=top + _SPARE, words=words, weights=weights)
        best[size] = _fit_to_show(found)[:top]
    return BestOpenings(by, words, best, solver.letter_counts(words))


def rate_opening(opening: tuple[str, ...], words: WordSet, top: int, weights: LetterWeights) -> RatedOpening:
    """A single word is offered its best partners, and the best third word for the first of those."""

    def completed(start: tuple[str, ...]) -> tuple[Opening, ...]:
        found = solver.complete_opening(start, top=top + _SPARE, words=words, weights=weights)
        return _fit_to_show(found, typed=opening)

    completions = completed(opening)[:top]
    if len(opening) == 1:
        completions += completed(completions[0].words)[:1]
    return RatedOpening(
        solver.rate_opening(opening, words, weights),
        words,
        *solver.opening_rank(opening, words),
        completions,
        solver.feedback_chances(Position(words=words), opening[0]),
    )


def _fit_to_show(openings: tuple[Opening, ...], typed: tuple[str, ...] = ()) -> tuple[Opening, ...]:
    return tuple(
        opening for opening in openings if not any(map(solver.is_offensive, set(opening.words) - set(typed)))
    )
