"""What a member's usual opener costs, which needs none of their other words."""

from dataclasses import dataclass

import solver
from bot.solving.rules.advice import ranked
from solver import Position


@dataclass(frozen=True)
class OpenerCost:
    """An opener beside the best one."""

    word: str
    better: str
    lost: float  # expected guesses a game
    hard: bool


def rate_opener(word: str, hard: bool) -> OpenerCost:
    """Set an opener beside the best familiar one, as a review does. It runs in a solver process."""
    best = ranked(Position(hard=hard, familiar=True), 1).suggestions[0]
    expected = best.score if word == best.word else solver.estimate_opener(word, hard=hard, familiar=True)
    return OpenerCost(word, best.word, max(expected - best.score, 0), hard)
