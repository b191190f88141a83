"""A working board: the turns of a game played elsewhere, and the edits that a player can make."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeAlias

from bot.errors import Refusal
from bot.language import tr
from bot.wordle.judge import greens, is_solved, judge, keyboard, shouted, spelled, until_solved
from bot.wordle.notation import TypedRow, dealt, read_rows
from bot.wordle.variants import Variant
from solver import Boards, Position, Turn, WordSet

_NEXT_COLOUR = {"b": "y", "y": "g", "g": "b"}

_Row: TypeAlias = tuple[Turn, ...]  # one guess, with its colours on each board


@dataclass(frozen=True)
class WorkingBoard:
    """The rows that a member has typed of a game played elsewhere."""

    boards: tuple[tuple[Turn, ...], ...]
    """The turns on each board. One that is solved has the later guesses too, for a correction may undo it."""
    touched: datetime
    hard: bool = False
    word_set: WordSet = WordSet.LIVE
    replaced: str | None = None  # names the board that Undo brings back, if the last change lost rows

    @property
    def variant(self) -> Variant:
        """The game's word set and number of boards."""
        return Variant(self.word_set, len(self.boards))

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The turns on the first board."""
        return self.boards[0]

    @property
    def rows(self) -> list[_Row]:
        """Each guess, as its turn on every board."""
        return list(zip(*self.boards, strict=True))

    @property
    def position(self) -> Position:
        """The first board, as the solver takes it."""
        return Position(self.turns, self.hard, self.word_set)

    @property
    def view(self) -> Position | Boards:
        """The whole game, as the solver takes it."""
        if len(self.boards) > 1:
            return Boards(tuple(map(until_solved, self.boards)), self.word_set)
        return self.position

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words played so far."""
        return tuple(turn.guess for turn in self.turns)

    @property
    def grid(self) -> tuple[str, ...]:
        """The first board's colours, row by row."""
        return tuple(turn.feedback for turn in self.turns)

    @property
    def finished(self) -> bool:
        """Whether every board is solved or every guess is used."""
        return all(map(is_solved, self.boards)) or len(self.turns) >= self.variant.turns

    @property
    def is_under_way(self) -> bool:
        """Whether the game has begun and isn't finished."""
        return bool(self.turns) and not self.finished

    def unsolved_before(self, row: int) -> list[int]:
        """The boards, from 0, that a row's guess went to."""
        return [board for board, turns in enumerate(self.boards) if not is_solved(turns[:row])]

    def with_boards(self, boards: Sequence[tuple[Turn, ...]], word_set: WordSet) -> "WorkingBoard":
        """Return it with another game's boards in place of its own.

        The turns of a solved board may stop there.
        """
        guesses = [turn.guess for turn in max(boards, key=len)]
        filled = []
        for turns in boards:
            later = [Turn(word, implied_feedback(word, turns)) for word in guesses[len(turns) :]]
            filled.append((*turns, *later))
        return replace(self, boards=tuple(filled), word_set=word_set)

    def cleared(self, variant: Variant) -> "WorkingBoard":
        """Return it emptied, for a new game of a variant."""
        return self.with_boards([()] * variant.boards, variant.word_set)

    def keeps(self, before: "WorkingBoard") -> bool:
        """Whether it has all of another board's rows, as they were."""
        is_same_game = self.variant == before.variant and self.rows[: len(before.rows)] == before.rows
        return is_same_game or not before.rows

    def takes_colours_for(self, boards: int) -> bool:
        """Whether a row with colours for so many boards could be its next, or one of its own retyped."""
        rows = range(len(self.turns) + 1)
        return not self.finished and any(len(self.unsolved_before(row)) == boards for row in rows)

    def extended(self, typed: tuple[Turn, ...]) -> "WorkingBoard":
        """Take turns that were typed for one board, as `with_typed` does."""
        return self._taking([TypedRow(turn.guess, (turn.feedback,)) for turn in typed])

    def with_typed(self, text: str) -> "WorkingBoard":
        """Take words with their colours. A new word is added, and one that is typed again mends its row."""
        return self._taking(read_rows(text, self.variant))

    def _taking(self, typed: Sequence[TypedRow]) -> "WorkingBoard":
        """Add or mend a row for each typed word, on a new board if they can't be of this game."""
        working = self.cleared(self.variant) if self._makes_way_for([row.word for row in typed]) else self
        unmended: list[str | None] = list(working.guesses)  # a word that is typed twice was played twice
        for row in typed:
            number = len(working.turns)
            if row.word in unmended:
                number = unmended.index(row.word)
                unmended[number] = None
            working = working._with_typed_row(number, row)
        return working

    def _makes_way_for(self, words: Sequence[str]) -> bool:
        """Return whether typed words can't be of this game, since it is won or has too few turns left."""
        if all(map(is_solved, self.boards)):
            return tuple(words) != self.guesses[-1:]
        new = Counter(words) - Counter(self.guesses)
        return bool(new) and len(self.turns) + new.total() > self.variant.turns

    def _with_typed_row(self, number: int, typed: TypedRow) -> "WorkingBoard":
        """Put a typed row in its place. A solved board gets the colours that its word implies."""
        given = dealt(typed, self.unsolved_before(number), self.variant)
        row = tuple(
            given.get(board) or Turn(typed.word, implied_feedback(typed.word, turns))
            for board, turns in enumerate(self.boards)
        )
        return self._with_row(number, row)

    def is_unset(self, row: int, board: int) -> bool:
        """Whether a row's colours on a board are still those that `with_guess` began with."""
        turns = self.boards[board]
        return turns[row].feedback == implied_feedback(turns[row].guess, turns[:row])

    def with_guess(self, typed: str) -> "WorkingBoard":
        """Add a word with the colours that earlier turns imply, ready to be corrected."""
        word = spelled(typed, self.word_set)
        if word in self.guesses:
            raise Refusal(
                tr("{word} is already on the board.", word=shouted(word, self.word_set)), self.word_set
            )
        if self.finished:
            raise Refusal(tr("That board is finished. Correct a row, or start a new board."))
        row = tuple(Turn(word, implied_feedback(word, turns)) for turns in self.boards)
        return self._with_row(len(self.turns), row)

    def row_of(self, word: str | None, row: int | None = None) -> int | None:
        """Find a word's row: the one given if it still has that word, or else the word's last."""
        if row is not None and 0 <= row < len(self.turns) and word in (None, self.guesses[row]):
            return row
        return max((number for number, guess in enumerate(self.guesses) if guess == word), default=None)

    def cycled(self, word: str, place: int, row: int, board: int) -> "WorkingBoard":
        """Step one tile from absent to elsewhere to right."""
        found = self.row_of(word, row)
        if found is None or board >= len(self.boards):
            return self
        turns = list(self.rows[found])
        colours = list(turns[board].feedback)
        colours[place] = _NEXT_COLOUR[colours[place]]
        turns[board] = Turn(word, "".join(colours))
        return self._with_row(found, tuple(turns))

    def without(self, word: str, row: int) -> "WorkingBoard":
        """Remove a word's row."""
        found = self.row_of(word, row)
        return self if found is None else self._with_row(found)

    def respelled(self, word: str, typed: str, row: int) -> "WorkingBoard":
        """Change a row's word, and keep its colours."""
        new = spelled(typed, self.word_set)
        found = self.row_of(word, row)
        if found is None:
            return self
        return self._with_row(found, tuple(Turn(new, turn.feedback) for turn in self.rows[found]))

    def _with_row(self, number: int, *replacement: _Row) -> "WorkingBoard":
        """Return the working board with one row replaced or removed."""
        rows = self.rows
        rows[number : number + 1] = replacement
        boards = [tuple(row[board] for row in rows) for board in range(len(self.boards))]
        return self.with_boards(boards, self.word_set)


def implied_feedback(word: str, earlier: tuple[Turn, ...]) -> str:
    """Work out a word's colours as far as earlier turns tell them.

    A solved board tells them all.
    """
    for turn in earlier:
        if turn.is_win:
            return judge(word, turn.guess)
    placed = greens(earlier)
    colours = ["g" if placed.get(place) == letter else "b" for place, letter in enumerate(word)]
    shown = {letter for letter, colour in zip(word, colours, strict=True) if colour == "g"}
    for letter, colour in keyboard(earlier).items():
        if colour != "b" and letter in word and letter not in shown:
            colours[word.index(letter)] = "y"
    return "".join(colours)
