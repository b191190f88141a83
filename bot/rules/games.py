"""The game engine: one hosted game as a value, and the moves that lead to the next."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from bot.rules.calendar import live_puzzles
from bot.rules.errors import Refusal
from bot.rules.judge import TURNS, judge, listed_word
from bot.rules.records import Result
from solver import Position, Turn


@dataclass(frozen=True)
class Game:
    id: int
    answer: str = field(repr=False)  # kept out of logs
    puzzle: int
    guesses: tuple[str, ...] = field(default=(), repr=False)

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(Turn(guess, judge(guess, self.answer)) for guess in self.guesses)

    @property
    def position(self) -> Position:
        """All that the solver may know of a game."""
        return Position(self.turns)

    @property
    def score(self) -> int | None:
        return len(self.guesses) if self.answer in self.guesses else None

    @property
    def over(self) -> bool:
        return self.score is not None or len(self.guesses) == TURNS

    @property
    def result(self) -> Result:
        return Result(self.puzzle, self.score, rows=tuple(turn.feedback for turn in self.turns))

    def is_open(self, now: datetime) -> bool:
        return not self.over and self.puzzle >= live_puzzles(now).start


def make_guess(game: Game, typed: str, now: datetime) -> Game:
    if game.over:
        raise Refusal("That game is over. `/play` shows it again.")
    if not game.is_open(now):
        raise Refusal("That daily's date has passed everywhere. `/play` opens today's.")
    try:
        word = listed_word(typed)
        if word in game.guesses:
            raise Refusal(f"{word.upper()} is already on the board.")
    except Refusal as refusal:
        raise Refusal(f"{refusal} No turn was spent.") from None
    return replace(game, guesses=(*game.guesses, word))
