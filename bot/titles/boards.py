"""Several Wordles at once. The score is the sum of the boards' guesses."""

import re
from dataclasses import replace
from datetime import date
from functools import partial

from bot.language import translatable
from bot.titles.families import number_or_loss
from bot.titles.title import Contradiction, Header, Reader, Scorecard, Title, Unit

_DAY_ZERO = date(2022, 1, 24)
_DORDLE = r"dordle NUMBER (?P<left>\d{1,2}|x)&(?P<right>\d{1,2}|x)/7"
_MISSED = "🟥"
_TURNS = {f"{turn}\u20e3": turn for turn in range(1, 10)} | {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13}
_TURNS |= {"🕑": 14, "🕒": 15}
_CELL = "|".join([*_TURNS, _MISSED])
_QUORDLE_TURNS = 9
_OCTORDLE_TURNS = 13
_DORDLE_TURNS = 7
_QUORDLE_SEQUENCE_TURNS = 10
_OCTORDLE_SEQUENCE_TURNS = 15
_PRINTED_SCORE = re.compile(r"score:\s{0,4}(\d{1,3})", re.I)


def _read_cells(body: str, boards: int, turns: int) -> Scorecard | None:
    """Add up the turns that the boards were solved on. A missed board counts one more than the game has."""
    block = re.search(rf"(?:(?:{_CELL})\s{{0,9}}+){{{boards}}}", body)
    if block is None:
        return None
    cells = re.findall(_CELL, block[0])
    _check_solved([_TURNS[cell] for cell in cells if cell != _MISSED], turns)
    shown = "".join(cells).replace("\u20e3", "\ufe0f\u20e3")
    return Scorecard(sum(_TURNS.get(cell, turns + 1) for cell in cells), (shown,), lost=_MISSED in cells)


def _check_solved(solved_on: list[int], turns: int) -> None:
    """Raise Contradiction unless each board is solved on a turn of its own that the game has."""
    if not all(1 <= turn <= turns for turn in solved_on):
        raise Contradiction(translatable("{share} solves a board outside its {turns} guesses."), turns=turns)
    if len(set(solved_on)) < len(solved_on):
        raise Contradiction(translatable("{share} solves two boards with one guess."))


def _quordle(turns: int, header: Header, body: str) -> Scorecard | None:
    """Read the score of a Quordle share."""
    card = _read_cells(body, 4, turns)
    return Scorecard(None, card.rows) if card and card.lost else card


def _octordle(header: Header, body: str) -> Scorecard | None:
    """Read an Octordle share, and check its printed score against its boards."""
    card = _read_cells(body, 8, _OCTORDLE_TURNS)
    if card and (printed := _PRINTED_SCORE.search(body)):
        score = int(printed[1])
        misses = card.rows[0].count(_MISSED)  # each counted one less in 2022
        if card.score not in (score, score + misses):
            raise _wrong_sum(score, card)
    return card


def _octordle_sequence(header: Header, body: str) -> Scorecard | None:
    """Read an Octordle Sequence share, and check its printed score against its boards."""
    card = _read_cells(body, 8, _OCTORDLE_SEQUENCE_TURNS)
    if card and (printed := _PRINTED_SCORE.search(body)):
        score = int(printed[1])
        if card.lost:  # only a win can be checked, since what the game charges for a miss is unknown
            return replace(card, score=score)
        if score != card.score:
            raise _wrong_sum(score, card)
    return card


def _wrong_sum(printed: int, card: Scorecard) -> Contradiction:
    """Return the contradiction of a printed score that isn't the sum of the boards."""
    sentence = translatable("{share} says {score}, but its boards add up to {total}.")
    return Contradiction(sentence, score=printed, total=card.score)


def _dordle(header: Header, body: str) -> Scorecard:
    """Read a Dordle share, and check its header against its two boards."""
    turns = [number_or_loss(header["left"]), number_or_loss(header["right"])]
    solved_on = [turn for turn in turns if turn is not None]
    _check_solved(solved_on, _DORDLE_TURNS)
    guesses = max(turn or _DORDLE_TURNS for turn in turns)
    halves = re.findall("[🟩🟨⬜⬛🟧🟦]{5}", body)[: 2 * guesses]
    left_board = halves[0::2]
    right_board = halves[1::2]
    if halves and not (_bears_out(left_board, turns[0]) and _bears_out(right_board, turns[1])):
        raise Contradiction(
            translatable("{share} says {score}, but its boards don't."),
            score=f"{header['left']}&{header['right']}",
        )
    score = None if None in turns else sum(solved_on)
    return Scorecard(score, unkept_grid=bool(halves))


def _bears_out(board: list[str], turn: int | None) -> bool:
    """Whether the board is solved on this turn and no other, or for a loss on none."""
    solved_on = [place for place, row in enumerate(board, 1) if row in ("🟩" * 5, "🟧" * 5)]
    return solved_on == ([] if turn is None else [turn])


def _title(slug: str, name: str, header: str, read: Reader, bands: tuple[int, ...]) -> Title:
    """Declare one of these games, which all count from one day."""
    return Title(slug, name, f"daily {header}", read, Unit.GUESSES, bands, _DAY_ZERO)


TITLES = (
    _title("quordle", "Quordle", "quordle NUMBER", partial(_quordle, _QUORDLE_TURNS), (18, 20, 22, 24, 26)),
    _title("octordle", "Octordle", "octordle NUMBER", _octordle, (52, 56, 60, 64, 68)),
    _title(
        "quordle-sequence",
        "Quordle Sequence",
        "sequence quordle NUMBER",
        partial(_quordle, _QUORDLE_SEQUENCE_TURNS),
        (20, 22, 24, 26, 28),
    ),
    _title(
        "octordle-sequence",
        "Octordle Sequence",
        "sequence octordle NUMBER",
        _octordle_sequence,
        (58, 62, 66, 70, 74),
    ),
    _title("dordle", "Dordle", _DORDLE, _dordle, (7, 8, 9, 10, 11)),
)
