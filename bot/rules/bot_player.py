"""The bot as a player: it takes its own first hint, and only the judge sees the answer."""

from dataclasses import dataclass, replace

import solver
from bot.rules.advice import OPTIMAL, Advice, advise
from bot.rules.judge import is_solved, judge
from bot.rules.tables import LOSS
from solver import Position, Turn


@dataclass(frozen=True)
class Move:
    advice: Advice  # why it chose the guess
    turn: Turn
    left: int


def solve(answer: str, hard: bool, strategy: str = OPTIMAL) -> tuple[Move, ...]:
    position, moves = Position(hard=hard), []
    while position.turns_left and not is_solved(position.turns):
        advice = advise(position, 1, strategy)
        guess = advice.suggestions[0].word
        position = replace(position, turns=(*position.turns, Turn(guess, judge(guess, answer))))
        moves.append(Move(advice, position.turns[-1], len(solver.candidates(position))))
    return tuple(moves)


def guesses_needed(answer: str, hard: bool) -> int:
    return min(len(solver.play(answer, hard=hard)), LOSS)
