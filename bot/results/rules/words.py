"""The words behind a grid, and the day's word as members' words give it away."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

import solver
from bot.language import tr, tr_count
from bot.results.rules.results import Result
from bot.wordle.judge import MAX_GUESSES, SOLVED, judge
from solver import Position, Turn

Grid = tuple[str, ...]

_AGREEING = 2  # members
_HIGH_RANK = 20
_FEWEST_GRIDS = 2


@dataclass(frozen=True)
class Words:
    """A game's guesses, with its answer."""

    guesses: tuple[str, ...] = field(repr=False)
    answer: str | None = field(repr=False)  # a lost game's may be unknown
    last_game: int | None = field(default=None, compare=False)  # the latest hosted one when they were stored

    @classmethod
    def of(cls, guesses: tuple[str, ...], grid: Grid, answer: str | None = None) -> "Words":
        """Pair guesses with their answer, which is the last guess if the grid is solved."""
        if grid[-1] == SOLVED:
            answer = guesses[-1]
        return cls(guesses, answer)


def misfit(words: Words, grid: Grid) -> str | None:
    """Say why some words can't have made a grid, or return None if they can.

    It tells nothing that the grid and the words don't.
    """
    if len(words.guesses) != len(grid):
        # Translators: a reason that follows a colon, about a Wordle and the words given for it.
        return tr_count(
            "its grid has {count} row, and you gave {given}",
            "its grid has {count} rows, and you gave {given}",
            len(grid),
            given=len(words.guesses),
        )
    unlisted = next((guess for guess in words.guesses if not solver.is_word(guess)), None)
    if unlisted:
        return tr("{word} isn't in the word list", word=unlisted.upper())
    if words.answer is None:
        turns = tuple(map(Turn, words.guesses, grid))
        fits = solver.candidates(Position(turns))
        return None if fits else tr("no word would give those guesses its colours")
    for number, (guess, row) in enumerate(zip(words.guesses, grid, strict=True), 1):
        if judge(guess, words.answer) != row:
            return tr(
                "against {answer}, {guess} wouldn't get the colours of its row {row}",
                answer=words.answer.upper(),
                guess=guess.upper(),
                row=number,
            )
    return None


def mistyped(guesses: tuple[str, ...], grid: Grid) -> int | None:
    """Return the index of the one guess that keeps the others from making their grid, if there is one."""
    if len(guesses) < 2 or not misfit(Words.of(guesses, grid), grid):
        return None
    for index in range(len(guesses)):
        other_guesses = guesses[:index] + guesses[index + 1 :]
        other_rows = grid[:index] + grid[index + 1 :]
        if not misfit(Words.of(other_guesses, other_rows), other_rows):
            return index
    return None


def result_misfit(words: Words, result: Result) -> str | None:
    """Say why some words can't be a result's, or return None if they can.

    Without a grid, they only have to make its score.
    """
    if result.rows:
        return misfit(words, result.rows)
    taken = int(result.score or MAX_GUESSES)
    if len(words.guesses) != taken:
        # Translators: a reason that follows a colon, about a Wordle and the words given for it.
        return tr_count(
            "it took {count} guess, and you gave {given}",
            "it took {count} guesses, and you gave {given}",
            taken,
            given=len(words.guesses),
        )
    if words.answer is None or words.answer not in words.guesses:
        return tr("it was won, so the last guess is the answer") if result.won else None
    if not result.won:
        return tr("it was lost, so {word} can't be both a guess and the answer", word=words.answer.upper())
    return (
        None if words.guesses.index(words.answer) == taken - 1 else tr("the guesses go on after the answer")
    )


def word_of_the_day(
    votes: tuple[tuple[int, str], ...], grids: tuple[tuple[int | None, Grid], ...]
) -> str | None:
    """Infer the day's answer from members' words and grids, if they give it away.

    The word that most members won with, if two did, or else one that ranks high by the others' grids. Each
    vote and grid comes with its member. It runs in a solver process.
    """
    tally = Counter(word for _, word in votes).most_common()
    leaders = [word for word, times in tally if times == tally[0][1]]
    if len(leaders) == 1 and tally[0][1] >= _AGREEING:
        return leaders[0]
    ranks = {word: _rank(word, dict(votes), grids) for word in leaders[:3]}
    best = min(ranks, key=ranks.__getitem__, default=None)
    return best if best and ranks[best] < _HIGH_RANK else None


def _rank(word: str, votes: Mapping[int | None, str], grids: tuple[tuple[int | None, Grid], ...]) -> float:
    """Return a word's place among the likeliest answers, by the grids of those who didn't give it."""
    others = tuple(grid for member, grid in grids if votes.get(member) != word)
    if len(others) < _FEWEST_GRIDS:
        return float("inf")
    likeliest_first = [each.word for each in solver.candidates(Position(grids=others))]
    return likeliest_first.index(word)
