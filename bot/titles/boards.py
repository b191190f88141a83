"""Several Wordles at once. The score is the sum of the boards' guesses."""

import re
from datetime import date
from functools import partial

from bot.titles.families import number_or_loss
from bot.titles.title import Contradiction, Header, Scorecard, Title, Unit

_MISSED = "🟥"
_TURNS = {f"{turn}\u20e3": turn for turn in range(1, 10)} | {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13}
_TURNS |= {"🕑": 14, "🕒": 15}
_CELL = "|".join([*_TURNS, _MISSED])
_QUORDLE_TURNS = 9
_OCTORDLE_TURNS = 13
_OCTORDLE_MISS = 14
_DORDLE_TURNS = 7
_QUORDLE_SEQUENCE_TURNS = 10
_OCTORDLE_SEQUENCE_TURNS = 15
_PRINTED_SCORE = re.compile(r"score:\s{0,4}(\d{1,3})", re.I)


def _cells(body: str, boards: int, turns: int) -> list[str]:
    block = re.search(rf"(?:(?:{_CELL})\s{{0,9}}+){{{boards}}}", body)
    cells = re.findall(_CELL, block[0]) if block else []
    _check_solved([_TURNS[cell] for cell in cells if cell != _MISSED], turns)
    return cells


def _check_solved(solved_on: list[int], turns: int) -> None:
    """Each board is solved on a turn of its own, and on one that the game has."""
    if not all(1 <= turn <= turns for turn in solved_on):
        raise Contradiction(f"solves a board outside its {turns} guesses")
    if len(set(solved_on)) < len(solved_on):
        raise Contradiction("solves two boards with one guess")


def _shown(cells: list[str]) -> tuple[str, ...]:
    return ("".join(cells).replace("\u20e3", "\ufe0f\u20e3"),)


def _quordle(turns: int, header: Header, body: str) -> Scorecard | None:
    cells = _cells(body, 4, turns)
    if not cells:
        return None
    if _MISSED in cells:
        return Scorecard(None, _shown(cells))
    return Scorecard(sum(_TURNS[cell] for cell in cells), _shown(cells))


def _octordle(header: Header, body: str) -> Scorecard | None:
    cells = _cells(body, 8, _OCTORDLE_TURNS)
    if not cells:
        return None
    total = sum(_TURNS.get(cell, _OCTORDLE_MISS) for cell in cells)
    total_in_2022 = total - cells.count(_MISSED)  # when a miss counted 13
    printed = _PRINTED_SCORE.search(body)
    if printed and int(printed[1]) not in (total, total_in_2022):
        raise Contradiction(f"says {printed[1]}, but its boards add up to {total}")
    return Scorecard(total, _shown(cells), lost=_MISSED in cells)


def _octordle_sequence(header: Header, body: str) -> Scorecard | None:
    cells = _cells(body, 8, _OCTORDLE_SEQUENCE_TURNS)
    if not cells:
        return None
    total = sum(_TURNS.get(cell, _OCTORDLE_SEQUENCE_TURNS + 1) for cell in cells)
    printed = _PRINTED_SCORE.search(body)
    score = int(printed[1]) if printed else total
    is_lost = _MISSED in cells
    # Only a win can be checked, since what the game charges for a miss is unknown.
    if score != total and not is_lost:
        raise Contradiction(f"says {score}, but its boards add up to {total}")
    return Scorecard(score, _shown(cells), lost=is_lost)


def _dordle(header: Header, body: str) -> Scorecard:
    turns = [number_or_loss(header["left"]), number_or_loss(header["right"])]
    solved_on = [turn for turn in turns if turn is not None]
    _check_solved(solved_on, _DORDLE_TURNS)
    guesses = max(turn or _DORDLE_TURNS for turn in turns)
    halves = re.findall("[🟩🟨⬜⬛🟧🟦]{5}", body)[: 2 * guesses]
    left_board = halves[0::2]
    right_board = halves[1::2]
    if halves and not (_bears_out(left_board, turns[0]) and _bears_out(right_board, turns[1])):
        raise Contradiction(f"says {header['left']}&{header['right']}, but its boards don't")
    score = None if None in turns else sum(solved_on)
    return Scorecard(score, unkept_grid=bool(halves))


def _bears_out(board: list[str], turn: int | None) -> bool:
    """Whether the board is solved on this turn and no other, or for a loss on none."""
    solved_on = [place for place, row in enumerate(board, 1) if row in ("🟩" * 5, "🟧" * 5)]
    if turn is None:
        return not solved_on
    return solved_on == [turn]


TITLES = (
    Title(
        "quordle",
        "Quordle",
        "daily quordle NUMBER",
        partial(_quordle, _QUORDLE_TURNS),
        Unit.GUESSES,
        (18, 20, 22, 24, 26),
        date(2022, 1, 24),
    ),
    Title(
        "octordle",
        "Octordle",
        "daily octordle NUMBER",
        _octordle,
        Unit.GUESSES,
        (52, 56, 60, 64, 68),
        date(2022, 1, 24),
    ),
    Title(
        "quordle-sequence",
        "Quordle Sequence",
        "daily sequence quordle NUMBER",
        partial(_quordle, _QUORDLE_SEQUENCE_TURNS),
        Unit.GUESSES,
        (20, 22, 24, 26, 28),
        date(2022, 1, 24),
    ),
    Title(
        "octordle-sequence",
        "Octordle Sequence",
        "daily sequence octordle NUMBER",
        _octordle_sequence,
        Unit.GUESSES,
        (58, 62, 66, 70, 74),
        date(2022, 1, 24),
    ),
    Title(
        "dordle",
        "Dordle",
        r"daily dordle NUMBER (?P<left>\d{1,2}|x)&(?P<right>\d{1,2}|x)/7",
        _dordle,
        Unit.GUESSES,
        (7, 8, 9, 10, 11),
        day_zero=date(2022, 1, 24),
    ),
)
