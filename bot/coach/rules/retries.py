"""A second try at a past turn, rated by the odds as they stood and never by the answer."""

from dataclasses import dataclass, replace

import solver
from bot.errors import Refusal
from bot.review.rules.habits import SAFER
from bot.solving.rules.advice import ranked
from bot.wordle.hard_mode import broken_rule
from bot.wordle.judge import listed_word
from solver import Position, Suggestion

_CLOSE_ENOUGH = 0.05  # of a guess


@dataclass(frozen=True)
class Retried:
    """A second try at a turn, beside the first and the best guess."""

    tried: Suggestion
    first: Suggestion  # what was played in the game
    best: Suggestion

    @property
    def lost(self) -> float:
        """The expected guesses that the new guess takes beyond the best."""
        return max(self.tried.score - self.best.score, 0)

    @property
    def gained(self) -> float:
        """The expected guesses that the new guess saves on the first, negative if it is worse."""
        return self.first.score - self.tried.score

    @property
    def is_risky(self) -> bool:
        """Whether the new guess has clearly less chance to win than the best."""
        return (self.best.win_chance or 0) - (self.tried.win_chance or 0) >= SAFER

    @property
    def is_right(self) -> bool:
        """Whether the new guess is near enough to the best to count as right."""
        return self.lost < _CLOSE_ENOUGH and not self.is_risky


def playable_word(typed: str, position: Position) -> str:
    """Return a typed word, or refuse it if it couldn't be played in this position."""
    word = listed_word(typed)
    if position.hard and (rule := broken_rule(word, position.turns)):
        raise Refusal(rule)
    return word


def rate_retry(position: Position, word: str, first: str) -> Retried:
    """Rate a new guess, the first one and the best one.

    It runs in a solver process.
    """
    position = replace(position, allows_last_resort=False)  # nobody can be asked to think of BACCY
    best = ranked(position, 1).suggestions[0]
    tried = best if word == best.word else solver.rate(position, word)
    return Retried(tried, solver.rate(position, first), best)
