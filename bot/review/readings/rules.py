"""Read a game's words from its colours, and decide which one to ask its player about."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

import solver
from bot.results.rules.words import Grid, Words
from bot.wordle.judge import SOLVED, judge, turns_of
from solver import Candidate, Turn

# What a draft holds for a row in place of a word. They are written into buttons' ids.
OPEN = "_"
FORGOTTEN = "?"

ON_BUTTONS = 4
MOST_CHOICES = ON_BUTTONS + 25  # the rest fill a select
_RECENT_GAMES = 300  # whose guesses show a player's habits
_SURE_OF_ROW = 0.9
_SURE_OF_ANSWER = 0.95
_WORTH_OFFERING = 0.02  # for the likeliest answer
_LEAST_CHANGE = 0.03  # even the most loyal player tries another opener on some days


@dataclass(frozen=True)
class Draft:
    """What a player has settled so far of one game."""

    answer: str | None = field(default=None, repr=False)
    answer_is_own: bool = False  # they typed it, and didn't just accept the bot's
    guesses: tuple[str, ...] = field(default=(), repr=False)  # for each row, a word, OPEN or FORGOTTEN

    def for_grid(self, grid: Grid) -> "Draft":
        """Return the draft with an entry for each row, and without words that don't earn their rows."""
        guesses = self.guesses if len(self.guesses) == len(grid) else (OPEN,) * len(grid)
        return replace(self, guesses=tuple(map(self._entry, guesses, grid)))

    def with_guess(self, index: int, guess: str) -> "Draft":
        """Return the draft with one row's entry changed."""
        return replace(self, guesses=(*self.guesses[:index], guess, *self.guesses[index + 1 :]))

    def _entry(self, guess: str, feedback: str) -> str:
        """Return a row's entry, once it has been checked against the row's colours."""
        if self.answer is None:
            return OPEN
        if feedback == SOLVED:
            return self.answer
        if guess == FORGOTTEN or (solver.is_word(guess) and judge(guess, self.answer) == feedback):
            return guess
        return OPEN


@dataclass(frozen=True)
class Habits:
    """What is known of how a player guesses."""

    openers: tuple[Candidate, ...] = field(default=(), repr=False)
    played: tuple[str, ...] = field(default=(), repr=False)  # their past guesses, once for each time


@dataclass(frozen=True)
class ReadRow:
    """One row of a reading."""

    feedback: str
    guess: str = field(repr=False)  # the player's word, or else the likeliest
    choices: tuple[str, ...] = field(repr=False)  # those that are fit to offer, likeliest first
    is_in_doubt: bool
    is_forgotten: bool


@dataclass(frozen=True)
class Reading:
    """A game as the bot reads it. Without an answer it has no rows, and the answer is the question."""

    grid: Grid
    answers: tuple[str, ...] = field(repr=False)  # those that are worth offering, likeliest first
    draft: Draft = Draft()
    rows: tuple[ReadRow, ...] = ()

    @property
    def question(self) -> int | None:
        """The index of the first row that is in doubt."""
        return next((index for index, row in enumerate(self.rows) if row.is_in_doubt), None)

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Each row with the word that it is read as."""
        return tuple(Turn(row.guess, row.feedback) for row in self.rows)

    @property
    def forgotten(self) -> tuple[int, ...]:
        """The numbers of the rows that the player doesn't remember."""
        return tuple(number for number, row in enumerate(self.rows, 1) if row.is_forgotten)

    def accepted(self, stop: int | None = None) -> Draft:
        """Return the draft in which the sure rows above `stop`, or all of them, are settled as shown."""
        draft = self.draft
        for index, row in enumerate(self.rows[:stop]):
            if not (row.is_in_doubt or row.is_forgotten):
                draft = draft.with_guess(index, row.guess)
        return draft

    def choosing(self, index: int, guess: str) -> Draft:
        """Return the draft after the player has answered for one row. The open rows below it then follow."""
        return self.accepted(index).with_guess(index, guess)


def read(
    grid: Grid,
    hard: bool,
    draft: Draft,
    answers: Sequence[Candidate],
    habits: Habits,
    asked: int | None = None,
) -> Reading:
    """Read a grid, given what its player has settled and the odds of the day's word.

    A settled row has its choices only if its index is `asked`. It runs in a solver process.
    """
    likely = [each for each in answers if not solver.is_offensive(each.word)]
    likely = [each for each in likely if impossible_row(grid, each.word) is None]
    best = likely[0].chance if likely else 0
    offered = tuple(each.word for each in likely[:MOST_CHOICES]) if best >= _WORTH_OFFERING else ()
    if draft.answer is None or impossible_row(grid, draft.answer) is not None:
        if best < _SURE_OF_ANSWER:
            return Reading(grid, offered)
        draft = Draft(offered[0])
    draft = draft.for_grid(grid)
    rows: list[ReadRow] = []
    for index, feedback in enumerate(grid):
        entry = draft.guesses[index]
        is_wanted = entry in (OPEN, FORGOTTEN) or index == asked
        candidates = _candidates(grid, hard, draft, [row.guess for row in rows], habits) if is_wanted else ()
        rows.append(_read_row(feedback, entry, candidates))
    return Reading(grid, offered, draft, tuple(rows))


def guesses_in(games: Sequence[Words]) -> tuple[str, ...]:
    """Return the guesses of a player's latest games, which come oldest first, without the winning ones."""
    return tuple(guess for game in games[-_RECENT_GAMES:] for guess in game.guesses if guess != game.answer)


def impossible_row(grid: Grid, answer: str) -> int | None:
    """Return the index of a row that no word earns against an answer, if there is one."""
    possible = solver.possible_rows(answer)
    return next((index for index, row in enumerate(grid) if row not in possible), None)


def _read_row(feedback: str, entry: str, candidates: Sequence[Candidate]) -> ReadRow:
    """Read one row from its entry in the draft and the words that earn it."""
    decent = list(islice((each for each in candidates if not solver.is_offensive(each.word)), MOST_CHOICES))
    choices = tuple(each.word for each in decent)
    is_sure = bool(decent) and decent[0].chance >= _SURE_OF_ROW
    guess = (decent or candidates)[0].word if entry in (OPEN, FORGOTTEN) else entry
    return ReadRow(feedback, guess, choices, entry == OPEN and not is_sure, entry == FORGOTTEN)


def _candidates(
    grid: Grid, hard: bool, draft: Draft, above: Sequence[str], habits: Habits
) -> Sequence[Candidate]:
    """Return the words that may be behind the row that follows some guesses, likeliest first."""
    assert draft.answer, "rows are read only against an answer"
    index = len(above)
    later = [
        feedback if guess in (OPEN, FORGOTTEN) else Turn(guess, feedback)
        for guess, feedback in zip(draft.guesses[index + 1 :], grid[index + 1 :], strict=True)
    ]
    turns = turns_of(above, draft.answer)
    found = solver.decode_row(turns, grid[index], draft.answer, hard=hard, later=later, known=habits.played)
    return found if above else _by_habit(found, habits.openers)


def _by_habit(earning: Sequence[Candidate], openers: Sequence[Candidate]) -> list[Candidate]:
    """Weigh the words that earn a first row by a player's usual openers.

    Any other opener has to earn that row by chance, so a rare row that a usual one earns is strong evidence.
    """
    usual = {each.word: each.chance for each in openers}
    by_chance = len(earning) / len(solver.answers())
    other = max(1 - sum(usual.values()), _LEAST_CHANGE) * by_chance
    odds = {each.word: usual.get(each.word, 0) + other * each.chance for each in earning}
    total = sum(odds.values())
    return [Candidate(word, odds[word] / total) for word in sorted(odds, key=lambda word: -odds[word])]
