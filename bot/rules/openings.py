"""All that `/openers` says. These run in a solver process."""

import re
from dataclasses import dataclass

import solver
from bot.rules.errors import Refusal
from bot.rules.judge import listed_word
from solver import LetterWeights, Opening, Position, WordSet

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
    shown = []
    for opening in openings:
        suggested = set(opening.words) - set(typed)
        if not any(map(solver.is_offensive, suggested)):
            shown.append(opening)
    return tuple(shown)
