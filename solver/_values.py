"""The values that go into the solver and come out of it."""

import re
from dataclasses import dataclass

from solver._word_sets import WordSet as WordSet
from solver._word_sets import check_letters, in_words

TURNS = 6
SPARE_TURNS = TURNS - 1  # beyond one for each board

Grid = tuple[str, ...]
"""A game's feedbacks, without its words."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A guess of four to eight letters and its feedback: g (right place), y (elsewhere) or b (absent)."""

    guess: str
    feedback: str

    def __post_init__(self) -> None:
        length = len(self.feedback)
        check_letters(self.guess, length)
        if not re.fullmatch("[gyb]+", self.feedback):
            raise ValueError(f"{self.feedback!r} is not {in_words(length)} of the marks g, y and b.")

    @property
    def is_win(self) -> bool:
        """Whether the guess was the answer."""
        return set(self.feedback) == {"g"}


@dataclass(frozen=True, slots=True)
class Position:
    """A game so far."""

    turns: tuple[Turn, ...] = ()
    hard: bool = False
    words: WordSet = WordSet.LIVE
    familiar: bool = False
    """Suggest only words that a well-read player knows, or that are likely to be the answer."""
    grids: tuple[Grid, ...] = ()
    """Other people's games against the same word, which weigh the candidates."""
    picked: bool = False
    """A person picked the word, so any familiar one is as likely as another."""
    allows_last_resort: bool = True
    """With `familiar`, suggest an unfamiliar word where only that is sure to win."""
    odds: tuple["Candidate", ...] = ()
    """A decoded day's candidates, which outrank `grids` for the words that they list."""

    @property
    def turns_left(self) -> int:
        """How many guesses the game still allows."""
        return TURNS - len(self.turns)


@dataclass(frozen=True, slots=True)
class Candidate:
    """A word that fits the feedback, and its chance of being the answer."""

    word: str
    chance: float


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A guess and what it is worth."""

    word: str
    score: float
    """The strategy's own figure: `expected_guesses` for the search; for the rest, higher is better."""
    expected_guesses: float | None
    """Guesses to finish, this one included."""
    bits: float
    """Expected information in the feedback."""
    chance: float
    """The chance that this is the answer."""
    worst_case: int
    """The most candidates that can be left afterwards."""
    win_chance: float | None
    """The chance to win in the turns left: exactly 1.0 if every searched candidate is found in time."""


@dataclass(frozen=True, slots=True)
class Ranking:
    """The candidates, likeliest first, and the suggestions, best first."""

    candidates: tuple[Candidate, ...]
    suggestions: tuple[Suggestion, ...]
    seconds: float
    is_last_resort: bool = False
    """The first suggestion is unfamiliar, though familiar words were asked for: none is sure to win."""


@dataclass(frozen=True, slots=True)
class Hindsight:
    """A position that a game passed through: its best guess, and the one that was played."""

    candidates: tuple[Candidate, ...]
    best: Suggestion
    played: Suggestion | None
    """None if the game stopped here."""
    is_rough: bool = False
    """The game was too costly to search as usual, and this position got a quick search."""


@dataclass(frozen=True, slots=True)
class Simulation:
    """The outcome of many games, each played until the word was found."""

    distribution: dict[int, int]
    """How many games took each number of guesses."""
    boards: int = 1

    @property
    def games(self) -> int:
        """How many games were played."""
        return sum(self.distribution.values())

    @property
    def total(self) -> int:
        """The guesses of all the games together."""
        return sum(guesses * games for guesses, games in self.distribution.items())

    @property
    def mean(self) -> float:
        """The guesses that a game took on average, or 0 without games."""
        return self.total / self.games if self.games else 0.0

    @property
    def lost(self) -> int:
        """How many games took more guesses than are allowed."""
        turns = self.boards + SPARE_TURNS
        return sum(games for guesses, games in self.distribution.items() if guesses > turns)

    @property
    def worst(self) -> int:
        """The most guesses that any game took."""
        return max(self.distribution, default=0)
