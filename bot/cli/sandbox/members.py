"""The sandbox's invented members, and how each of them plays."""

import random
from dataclasses import dataclass

import solver
from bot.render.text import squares
from bot.rules.judge import SOLVED, TURNS
from bot.rules.players import Palette
from solver import Position, Turn, WordSet


@dataclass(frozen=True)
class Member:
    name: str
    opener: str
    turnout: float  # the share of days on which they play
    care: float  # the share of guesses that use the last row's clues too

    def plays(self, puzzle: int) -> bool:
        return random.Random(f"{self.name} turns out {puzzle}").random() < self.turnout

    def game(self, answer: str, puzzle: int) -> tuple[Turn, ...]:
        dice = random.Random(f"{self.name} plays {puzzle}")

        def choose(position: Position) -> str:
            noticed = position.turns if dice.random() < self.care else position.turns[:-1]
            fitting = solver.candidates(Position(noticed or position.turns, words=WordSet.ORIGINAL))
            tried = {turn.guess for turn in position.turns}
            return dice.choice([each.word for each in fitting if each.word not in tried])

        return solver.play(answer, words=WordSet.ORIGINAL, opener=self.opener, choose=choose)[:TURNS]

    def wordle(self, puzzle: int) -> tuple[Turn, ...]:
        """Against an invented answer: the sandbox doesn't know the real game's."""
        return self.game(random.Random(puzzle).choice(solver.daily_words()), puzzle)


ADMIN = Member("Ada", "slate", turnout=0.95, care=0.9)
MEMBERS = (
    ADMIN,
    Member("Ben", "adieu", turnout=0.85, care=0.7),
    Member("Cleo", "trace", turnout=1, care=1),
    Member("Dev", "audio", turnout=0.6, care=0.6),
    Member("Esme", "stare", turnout=0.9, care=0.85),
    Member("Femi", "crane", turnout=0.75, care=0.8),
    Member("Gus", "house", turnout=0.35, care=0.5),
    Member("Hana", "least", turnout=0.9, care=0.95),
)


def score_of(turns: tuple[Turn, ...]) -> str:
    return str(len(turns)) if turns[-1].feedback == SOLVED else "X"


def share_of(turns: tuple[Turn, ...], puzzle: int) -> str:
    grid = "\n".join(squares(turn.feedback, Palette.STANDARD) for turn in turns)
    return f"Wordle {puzzle:,} {score_of(turns)}/6\n\n{grid}"
