"""The odds of a day's word and of a member's opener."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import solver
from bot.results.rules.words import Grid
from solver import Candidate, Position

MOST_ANSWERS = 25


@dataclass(frozen=True)
class DayOdds:
    """What the bot believes of one member's day, likeliest first. Neither list's chances need add up to 1."""

    answers: tuple[Candidate, ...] = field(default=(), repr=False)
    openers: tuple[Candidate, ...] = field(default=(), repr=False)  # by habit, whatever the day's first row


def likeliest_answers(grids: tuple[Grid, ...]) -> tuple[Candidate, ...]:
    """Return the words that best explain a day's grids."""
    return tuple(solver.candidates(Position(grids=grids))[:MOST_ANSWERS])


def usual_openers(openers: Sequence[str]) -> tuple[Candidate, ...]:
    """Return the chance that a member plays each of their past openers again."""
    return tuple(
        Candidate(word, times / (len(openers) + 1)) for word, times in Counter(openers).most_common()
    )
