"""A working board: the turns of a game played elsewhere, as the player typed them."""

from dataclasses import dataclass
from datetime import datetime

from bot.rules.judge import SOLVED, TURNS
from solver import Position, Turn


@dataclass(frozen=True)
class Board:
    turns: tuple[Turn, ...]
    touched: datetime
    hard: bool = False

    @property
    def position(self) -> Position:
        return Position(self.turns, self.hard)


def is_solved(turns: tuple[Turn, ...]) -> bool:
    return any(turn.feedback == SOLVED for turn in turns)


def extend(turns: tuple[Turn, ...], typed: tuple[Turn, ...]) -> tuple[Turn, ...]:
    """Add typed turns. A word typed again corrects its row, and a finished board makes way."""
    feedback = {turn.guess: turn.feedback for turn in turns}
    if (is_solved(turns) or len(turns) >= TURNS) and any(turn.guess not in feedback for turn in typed):
        feedback = {}
    feedback |= {turn.guess: turn.feedback for turn in typed}
    return tuple(Turn(*row) for row in feedback.items())
