"""The values of a game on several boards, where every guess goes to each board that is still unsolved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver._codes import judge
from solver._values import SPARE_TURNS, Candidate, Suggestion, Turn, WordSet

BOARD_COUNTS = (2, 4, 8)


def check_count(boards: int) -> None:
    """Raise ValueError unless a game on several boards can have this many."""
    if boards not in BOARD_COUNTS:
        raise ValueError(f"A game on several boards has 2, 4 or 8 of them, not {boards}.")


def is_solved(board: tuple[Turn, ...]) -> bool:
    """Whether a board's last turn found its word."""
    return bool(board) and board[-1].is_win


@dataclass(frozen=True, slots=True)
class Boards:
    """A game so far on 2, 4 or 8 boards, whose answers differ."""

    turns: tuple[tuple[Turn, ...], ...]
    """Each board's turns. A solved board's end at the guess that solved it."""
    words: WordSet = WordSet.LIVE
    familiar: bool = False
    """Suggest only words that a well-read player knows, or that are likely to be an answer."""

    def __post_init__(self) -> None:
        check_count(len(self.turns))
        guesses = self.guesses
        for number, board in enumerate(self.turns, 1):
            played = tuple(turn.guess for turn in board)
            expected = guesses[: len(board)] if is_solved(board) else guesses
            if played != expected:
                raise ValueError(f"Board {number} doesn't have the same guesses as the others.")

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words played so far."""
        longest = max(self.turns, key=len)
        return tuple(turn.guess for turn in longest)

    @property
    def turns_left(self) -> int:
        """How many guesses the game still allows."""
        return len(self.turns) + SPARE_TURNS - len(self.guesses)


def after_guess(boards: Boards, guess: str, answers: Sequence[str]) -> Boards:
    """Return the boards once a guess is judged against each unsolved board's answer."""
    turns = tuple(
        board if is_solved(board) else (*board, Turn(guess, judge(guess, answer)))
        for board, answer in zip(boards.turns, answers, strict=True)
    )
    return replace(boards, turns=turns)


@dataclass(frozen=True, slots=True)
class BoardsRanking:
    """Each board's candidates, likeliest first, and the suggestions, best first."""

    candidates: tuple[tuple[Candidate, ...], ...]
    """A solved board has none."""
    suggestions: tuple[Suggestion, ...]
    seconds: float
