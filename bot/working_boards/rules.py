"""A working board: the turns of a game played elsewhere, and the edits that a player can make."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeAlias

from bot.errors import Refusal
from bot.wordle.judge import greens, is_solved, is_win, judge, keyboard, shouted, spelled, until_solved
from bot.wordle.notation import MAX_TURNS, read_boards, read_turns, write_boards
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

    def extended(self, typed: tuple[Turn, ...]) -> "WorkingBoard":
        """Add typed turns. A word typed again corrects its row, and a finished board makes way."""
        correctable = self.guesses[-1:] if is_solved(self.turns) else self.guesses
        makes_way = self.finished and any(turn.guess not in correctable for turn in typed)
        kept = () if makes_way else self.turns
        corrections = {turn.guess: turn for turn in typed}
        uncorrected = Counter(turn.guess for turn in kept)
        added = []
        for turn in typed:
            uncorrected[turn.guess] -= 1
            if uncorrected[turn.guess] < 0:  # a word that is typed twice was played twice
                added.append(turn)
        corrected = [corrections.get(turn.guess, turn) for turn in kept]
        turns = (*corrected, *added)
        if len(turns) > MAX_TURNS:
            raise Refusal(f"A board holds at most {MAX_TURNS} turns. Start a new board.")
        return replace(self, boards=(turns,))

    def with_typed(self, text: str) -> "WorkingBoard":
        """Add words that come with their colours."""
        if len(self.boards) == 1:
            return self.extended(read_turns(text, self.word_set))
        so_far = write_boards(tuple(map(until_solved, self.boards)))
        boards = read_boards(f"{so_far} {text}", len(self.boards), self.word_set)
        longer = self.with_boards(boards, self.word_set)
        for word in longer.guesses[len(self.turns) :]:
            self._check_new(word)
        return longer

    def with_guess(self, typed: str) -> "WorkingBoard":
        """Add a word with the colours that earlier turns imply, ready to be corrected."""
        word = spelled(typed, self.word_set)
        self._check_new(word)
        if self.finished:
            raise Refusal("That board is finished. Correct a row, or start a new board.")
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

    def _check_new(self, word: str) -> None:
        """Refuse a word that is already on the board."""
        if word in self.guesses:
            raise Refusal(f"{shouted(word, self.word_set)} is already on the board.")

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
        if is_win(turn.feedback):
            return judge(word, turn.guess)
    placed = greens(earlier)
    colours = ["g" if placed.get(place) == letter else "b" for place, letter in enumerate(word)]
    shown = {letter for letter, colour in zip(word, colours, strict=True) if colour == "g"}
    for letter, colour in keyboard(earlier).items():
        if colour != "b" and letter in word and letter not in shown:
            colours[word.index(letter)] = "y"
    return "".join(colours)
