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
    tried: Suggestion
    first: Suggestion  # what was played in the game
    best: Suggestion

    @property
    def lost(self) -> float:
        return max(self.tried.score - self.best.score, 0)

    @property
    def gained(self) -> float:
        """Expected guesses, against the game's own guess. It is negative for a worse one."""
        return self.first.score - self.tried.score

    @property
    def is_risky(self) -> bool:
        return (self.best.win_chance or 0) - (self.tried.win_chance or 0) >= SAFER

    @property
    def is_right(self) -> bool:
        return self.lost < _CLOSE_ENOUGH and not self.is_risky


def playable_word(typed: str, position: Position) -> str:
    word = listed_word(typed)
    if position.hard and (rule := broken_rule(word, position.turns)):
        raise Refusal(rule)
    return word


def rate_retry(position: Position, word: str, first: str) -> Retried:
    """It runs in a solver process."""
    position = replace(position, allows_last_resort=False)  # nobody can be asked to think of BACCY
    best = ranked(position, 1).suggestions[0]
    tried = best if word == best.word else solver.rate(position, word)
    return Retried(tried, solver.rate(position, first), best)
