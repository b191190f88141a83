"""A working board: the turns of a game played elsewhere, and the edits that a player can make."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime

from bot.rules.errors import Refusal
from bot.rules.judge import SOLVED, TURNS, five_letters, greens, is_solved, judge, keyboard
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
    def guesses(self) -> tuple[str, ...]:
        return tuple(turn.guess for turn in self.turns)

    @property
    def grid(self) -> tuple[str, ...]:
        return tuple(turn.feedback for turn in self.turns)

    @property
    def finished(self) -> bool:
        return is_solved(self.turns) or len(self.turns) >= TURNS

    def extended(self, typed: tuple[Turn, ...]) -> "Board":
        """Add typed turns. A word typed again corrects its row, and a finished board makes way."""
        correctable = self.guesses[-1:] if is_solved(self.turns) else self.guesses
        makes_way = self.finished and any(turn.guess not in correctable for turn in typed)
        kept = () if makes_way else self.turns
        corrections = {turn.guess: turn for turn in typed}
        uncorrected = Counter(_words(kept))
        added = []
        for turn in typed:
            uncorrected[turn.guess] -= 1
            if uncorrected[turn.guess] < 0:  # a word that is typed twice was played twice
                added.append(turn)
        corrected = [corrections.get(turn.guess, turn) for turn in kept]
        turns = (*corrected, *added)
        if len(turns) > MAX_TURNS:
            raise Refusal(f"A board holds at most {MAX_TURNS} turns. Start a new board.")
        return replace(self, turns=turns)

    def with_guess(self, typed: str) -> "Board":
        """Add a word with the colours that earlier turns imply, ready to be corrected."""
        word = five_letters(typed)
        if word in _words(self.turns):
            raise Refusal(f"{word.upper()} is already on the board.")
        if self.finished:
            raise Refusal("That board is finished. Correct a row, or start a new board.")
        return self.extended((Turn(word, implied_feedback(word, self.turns)),))

    def row_of(self, word: str | None, row: int | None = None) -> int | None:
        """The row given, if it still has that word, or else the word's last."""
        if row is not None and 0 <= row < len(self.turns) and word in (None, self.guesses[row]):
            return row
        return max((number for number, guess in enumerate(self.guesses) if guess == word), default=None)

    def cycled(self, word: str, place: int, row: int | None = None) -> "Board":
        """Step one tile from absent to elsewhere to right."""
        row = self.row_of(word, row)
        if row is None:
            return self
        marks = list(self.turns[row].feedback)
        marks[place] = _NEXT_MARK[marks[place]]
        return self._with_row(row, Turn(word, "".join(marks)))

    def without(self, word: str, row: int | None = None) -> "Board":
        """Remove a word's row, by default its last."""
        row = self.row_of(word, row)
        return self if row is None else self._with_row(row)

    def respelled(self, word: str, typed: str, row: int | None = None) -> "Board":
        """Change a row's word, and keep its colours."""
        new = five_letters(typed)
        row = self.row_of(word, row)
        return self if row is None else self._with_row(row, Turn(new, self.turns[row].feedback))

    def _with_row(self, row: int, *turns: Turn) -> "Board":
        return replace(self, turns=(*self.turns[:row], *turns, *self.turns[row + 1 :]))


def _words(turns: tuple[Turn, ...]) -> list[str]:
    return [turn.guess for turn in turns]


def implied_feedback(word: str, earlier: tuple[Turn, ...]) -> str:
    """The colours as far as other turns tell them. A solved board tells them all."""
    for turn in earlier:
        if turn.feedback == SOLVED:
            return judge(word, turn.guess)
    placed = greens(earlier)
    marks = ["g" if placed.get(place) == letter else "b" for place, letter in enumerate(word)]
    shown = {letter for letter, mark in zip(word, marks, strict=True) if mark == "g"}
    for letter, mark in keyboard(earlier).items():
        if mark != "b" and letter in word and letter not in shown:
            marks[word.index(letter)] = "y"
    return "".join(marks)
