"""From tiles to words. A covered tile is worked out from the word list and the other rows."""

import re
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

import solver
from bot.errors import Refusal
from bot.language import tr, translatable
from bot.pictures.glyphs import Likeness
from bot.wordle.judge import LENGTH, judge
from bot.wordle.seen import ENGLISH_ONLY, SeenBoard
from solver import Position, Turn

_LEGIBLE = 0.8  # likeness to some letter
_AS_LIKE = 0.06  # a letter this close to the likeliest may be the one
_TOO_CLOSE = 0.02  # between the likenesses of two words, to choose one
_MOST_COVERED = 2  # tiles of a row that is worked out
_ILLEGIBLE = translatable(
    "I can't make out every word on that board. Send a sharper screenshot, with nothing over it."
)


@dataclass(frozen=True)
class Row:
    """A row of tiles as it was seen, before its word is known."""

    feedback: str
    """With `?` for a covered tile."""
    letters: list[Likeness | None]
    """Each tile's likeness to each letter."""

    @property
    def legible(self) -> dict[int, Likeness]:
        """The likenesses of the tiles that clearly bear a letter, by place."""
        return {
            place: likeness
            for place, likeness in enumerate(self.letters)
            if likeness is not None and likeness.max() >= _LEGIBLE
        }


def spell(rows: list[Row]) -> SeenBoard:
    """Work out each row's word, and return the board. Raises Refusal if too much is illegible."""
    if not rows:
        raise Refusal(
            tr("That board has no coloured row yet. Enter a guess in the game, then send it again.")
        )
    if not any(row.legible for row in rows):
        raise Refusal(tr("I see coloured squares, but no letters. Send a screenshot of the board itself."))
    turns = [_read(row) for row in rows]
    if not any(turns):
        raise _not_english(tr(_ILLEGIBLE))
    position = Position(tuple(filter(None, turns)))
    answers = [each.word for each in solver.candidates(position)]
    if not answers:
        raise _not_english(tr("No English word fits the colours that I see on that board."))
    turns = [turn or _worked_out(row, answers) for turn, row in zip(turns, rows, strict=True)]
    if turns.count(None) > 1:
        raise _not_english(tr(_ILLEGIBLE))
    hidden = turns.index(None) if None in turns else None
    return SeenBoard(tuple(filter(None, turns)), hidden)


def _not_english(cause: str) -> Refusal:
    """Return the refusal of a board that may be in another language."""
    return Refusal(f"{cause} {tr(ENGLISH_ONLY)}")


def _read(row: Row) -> Turn | None:
    """Return a row as a turn, or None unless all its letters and colours are legible."""
    if len(row.legible) < LENGTH or "?" in row.feedback:
        return None
    spellings = _spellings(row)
    best = max(spellings.values(), default=0)
    close = [word for word, likeness in spellings.items() if best - likeness < _TOO_CLOSE]
    return Turn(close[0], row.feedback) if len(close) == 1 else None


def _worked_out(row: Row, answers: list[str]) -> Turn | None:
    """The only turn that the row can be. Between a familiar word and obscure ones, it is the familiar."""
    if len(row.legible) < LENGTH - _MOST_COVERED:
        return None
    fits = re.compile(row.feedback.replace("?", ".")).fullmatch
    turns = set()
    for word in _spellings(row):
        for answer in answers:
            feedback = judge(word, answer)
            if fits(feedback):
                turns.add(Turn(word, feedback))
    if len(row.legible) == LENGTH - 1:
        turns = {turn for turn in turns if solver.is_familiar(turn.guess)} or turns
    return turns.pop() if len(turns) == 1 else None


def _spellings(row: Row) -> dict[str, float]:
    """The listed words that the legible tiles allow, each with its likeness to them."""
    words, letters = _word_list()
    total = np.zeros(len(words))
    allowed = np.ones(len(words), np.bool_)
    for place, likeness in row.legible.items():
        total += likeness[letters[:, place]]
        allowed &= likeness[letters[:, place]] >= likeness.max() - _AS_LIKE
    return {words[index]: total[index] for index in np.flatnonzero(allowed)}


@cache
def _word_list() -> tuple[tuple[str, ...], NDArray[np.uint8]]:
    """Return the possible answers, and their letters as a matrix of indices."""
    words = solver.answers()
    letters = np.frombuffer("".join(words).encode(), np.uint8) - np.uint8(ord("a"))
    return words, letters.reshape(-1, LENGTH)
