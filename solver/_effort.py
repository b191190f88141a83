"""How widely to search. It depends on the position alone, never on the clock, so a hint can be repeated."""

import sys
from dataclasses import dataclass

from solver._openers import is_plain_start
from solver._values import Position, WordSet

_MANY = 28  # candidates
_CROWDED = 500
_SHORTEST = 4  # letters


@dataclass(frozen=True, slots=True)
class Effort:
    """The limits on how widely one search looks."""

    width: int
    """Guesses searched in the position itself."""
    inner_width: int
    """Guesses searched in each later position."""
    small: int = 28
    """Up to this many candidates, every legal guess gets an exact bound. Beyond, letters screen them."""
    bounded: int = 80
    """Guesses that go on from the bounds to be estimated."""
    screened: int = 300
    """Guesses that go on from the letter screen to be estimated."""
    budget: int = 1_000_000
    """The work, counted in candidates sorted into parts, after which no further guess is tried."""
    pool: int | None = None
    """If set, the whole search draws on the candidates and about this many other guesses."""
    memory: int = 20_000_000
    """The most bytes of codes that are kept for another look. It changes the time, and never the result."""
    if_unsafe: "Effort | None" = None
    """A wider search, for when this one's best line falls about one word short of a sure win."""


@dataclass(slots=True)
class Meter:
    """The work that some searches have done between them, and the most that they may do."""

    spent: int = 0
    ceiling: int = sys.maxsize


class OutOfWork(Exception):
    """A search passed its meter's ceiling, and has no figure to give."""


QUICK = Effort(width=1, inner_width=1, bounded=12, screened=60, pool=1500)
"""Only the most promising guess at every turn."""

_EQUALLY_LIKELY = (WordSet.ORIGINAL, WordSet.ORIGINAL_ALL)
_FOR_TRAPS = Effort(width=32, inner_width=8, bounded=40, screened=200, budget=100_000)


def effort_for(position: Position, candidates: int) -> Effort:
    """Choose how widely to search a position that has this many candidates."""
    hard = position.hard
    if position.picked and not position.turns:
        return Effort(width=5, inner_width=1, bounded=12, screened=100, pool=2000)
    if is_plain_start(position) and not WordSet(position.words).is_classic:
        # No table rates their openers, so a review has to be able to afford this.
        # It rates one guess, whose parts share no words, so few codes are wanted twice.
        return Effort(width=30, inner_width=1, bounded=12, screened=100, pool=2000, memory=5_000_000)
    if candidates > 4000:
        return Effort(width=24, inner_width=2, screened=150)
    if is_plain_start(position):
        # Openers are ranked ahead of time, and rating one guess is cheap.
        inner_width = 14 if hard else 30
        return Effort(width=100, inner_width=inner_width)
    if WordSet(position.words).length == _SHORTEST and candidates > _CROWDED:
        # So few feedbacks leave large parts, and every line is a turn deeper.
        return Effort(width=6, inner_width=2, bounded=12, screened=100, budget=15_000, pool=1500)
    if position.words not in _EQUALLY_LIKELY and candidates > _MANY:
        # Nearly every first hint in Discord. docs/solver.md says what this narrower search gives up.
        if hard:
            return Effort(
                width=24,
                inner_width=3,
                bounded=20,
                screened=150,
                budget=60_000,
                pool=5000,
                if_unsafe=_FOR_TRAPS,
            )
        return Effort(width=6, inner_width=2, bounded=24, screened=200, budget=50_000, pool=5000)
    if candidates > _CROWDED:
        return Effort(width=24, inner_width=3)
    if hard:
        # Traps don't show until they are searched, so the best guess can look mediocre.
        return Effort(width=64, inner_width=14)
    if candidates > 60:
        return Effort(width=24, inner_width=6)
    return Effort(width=16, inner_width=6)
