"""When no word fits a board, find the row, and if possible the tile, that is probably wrong."""

from collections import defaultdict
from dataclasses import replace
from typing import TypeAlias

import solver
from bot.wordle.judge import judge
from solver import Position

_Slip: TypeAlias = tuple[int, int, str]  # a row, a tile, and the colour that it should have

_COLOURS = {"g": "green", "y": "yellow", "b": "grey"}
_FAR_SLIP = 0.25  # green for grey is two taps off, and so less likely than a slip of one


def explain_contradiction(position: Position) -> str | None:
    """Say which row is probably wrong on a board that no word fits, or None if one fits."""
    if solver.candidates(position):
        return None
    if slips := _slips(position):
        return f"No word fits that board. {_name_slip(position, slips)}"
    row = _first_impossible_row(position)
    cause = "can't go with the rows above it" if row else "fits no word"
    return f"No word fits that board. {_row_name(position, row)} {cause}: check its colours."


def explain_rarity(position: Position) -> str:
    """Say that only rare words fit a board, and which slip may be the cause."""
    slips = _slips(position, likely=True)
    if not slips:
        return "Only rare words fit."
    return f"Only rare words fit. {_name_slip(position, slips, 'a likely word')}"


def doubted_row(position: Position, likely: bool = False) -> int | None:
    """Find the row that is likeliest to be wrong, from 0.

    It is the one that `explain_contradiction` names first, or with `likely`, that `explain_rarity` does.
    """
    if slips := _slips(position, likely):
        return slips[0][0]
    return None if likely else _first_impossible_row(position)


def _slips(position: Position, likely: bool = False) -> list[_Slip]:
    """List the changes of one tile that would mend the board, likeliest first."""
    prior = {word.word: word.chance for word in solver.candidates(Position(words=position.words))}
    likelihood: dict[_Slip, float] = defaultdict(float)
    for row, turn in enumerate(position.turns):
        others = position.turns[:row] + position.turns[row + 1 :]
        for candidate in solver.candidates(replace(position, turns=others)):
            if likely and not solver.is_likely(candidate.word, position.words):
                break
            true = judge(turn.guess, candidate.word)
            wrong = [tile for tile, colour in enumerate(true) if colour != turn.feedback[tile]]
            if len(wrong) == 1:
                [tile] = wrong
                is_far = {true[tile], turn.feedback[tile]} == {"g", "b"}
                likelihood[row, tile, true[tile]] += prior[candidate.word] * (_FAR_SLIP if is_far else 1)
    # Between equals, blame the later row: the earlier ones were accepted when they were typed.
    return sorted(likelihood, key=lambda slip: (round(likelihood[slip], 9), slip), reverse=True)


def _name_slip(position: Position, slips: list[_Slip], what: str = "it") -> str:
    """Say which tile is probably the wrong colour, and which to check otherwise."""
    row, tile, colour = slips[0]
    text = (
        f"{_row_name(position, row)} is probably wrong at tile {tile + 1}: "
        f"{what} would fit if that {position.turns[row].guess[tile].upper()} were {_COLOURS[colour]}."
    )
    for other_row, other_tile, _ in slips:
        if other_row != row:
            name = _row_name(position, other_row).replace("Row", "row")
            return f"{text} If not, check {name}, tile {other_tile + 1}."
    return text


def _first_impossible_row(position: Position) -> int:
    rows = range(len(position.turns))
    return next(
        row for row in rows if not solver.candidates(replace(position, turns=position.turns[: row + 1]))
    )


def _row_name(position: Position, row: int) -> str:
    return f"Row {row + 1} ({position.turns[row].guess.upper()})"
