"""A working board: the turns of a game played elsewhere, and the edits that a player can make."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.rules.errors import Refusal
from bot.rules.judge import TURNS, five_letters, greens, is_solved, keyboard
from bot.rules.typed import MAX_TURNS
from solver import Position, Turn

_NEXT_MARK = {"b": "y", "y": "g", "g": "b"}


@dataclass(frozen=True)
class Board:
    turns: tuple[Turn, ...]
    touched: datetime
    hard: bool = False

    @property
    def position(self) -> Position:
        return Position(self.turns, self.hard)

    @property
    def finished(self) -> bool:
        return is_solved(self.turns) or len(self.turns) >= TURNS

    def extended(self, typed: tuple[Turn, ...]) -> "Board":
        """Add typed turns. A word typed again corrects its row, and a finished board makes way."""
        rows = {turn.guess: turn for turn in self.turns}
        correctable = _words(self.turns[-1:] if is_solved(self.turns) else self.turns)
        if self.finished and any(turn.guess not in correctable for turn in typed):
            rows = {}
        turns = (*(turn for guess, turn in rows.items() if guess not in _words(typed)), *typed)
        if len(turns) > MAX_TURNS:
            raise Refusal(f"A board holds at most {MAX_TURNS} turns. Start a new board.")
        order = [*rows, *_words(typed)]
        return replace(
            self, turns=tuple(sorted(dict.fromkeys(turns), key=lambda turn: order.index(turn.guess)))
        )

    def with_guess(self, typed: str) -> "Board":
        """Add a word with the colours that earlier turns imply, ready to be corrected."""
        word = five_letters(typed)
        if word in _words(self.turns):
            raise Refusal(f"{word.upper()} is already on the board.")
        if self.finished:
            raise Refusal("That board is finished. Press Undo or New board.")
        return self.extended((Turn(word, _implied_feedback(word, self.turns)),))

    def cycled(self, word: str, place: int) -> "Board":
        """Step one tile from absent to elsewhere to right."""

        def cycle(marks: str) -> str:
            return marks[:place] + _NEXT_MARK[marks[place]] + marks[place + 1 :]

        turns = (Turn(word, cycle(turn.feedback)) if turn.guess == word else turn for turn in self.turns)
        return replace(self, turns=tuple(turns))

    def without(self, word: str) -> "Board":
        return replace(self, turns=tuple(turn for turn in self.turns if turn.guess != word))


def _words(turns: tuple[Turn, ...]) -> list[str]:
    return [turn.guess for turn in turns]


def _implied_feedback(word: str, earlier: tuple[Turn, ...]) -> str:
    placed = greens(earlier)
    marks = ["g" if placed.get(place) == letter else "b" for place, letter in enumerate(word)]
    shown = {letter for letter, mark in zip(word, marks, strict=True) if mark == "g"}
    for letter, mark in keyboard(earlier).items():
        if mark != "b" and letter in word and letter not in shown:
            marks[word.index(letter)] = "y"
    return "".join(marks)
