"""When no word fits a board, find the row, and if possible the tile, that is probably wrong."""

from collections import defaultdict
from dataclasses import replace
from typing import TypeAlias

import solver
from bot.language import tr, translatable
from bot.wordle.judge import judge
from solver import Position

_Slip: TypeAlias = tuple[int, int, str]  # a row, a tile, and the colour that it should have

_WOULD_FIT = {
    "g": translatable("It would fit if that {letter} were green."),
    "y": translatable("It would fit if that {letter} were yellow."),
    "b": translatable("It would fit if that {letter} were grey."),
}
_LIKELY_WOULD_FIT = {
    "g": translatable("A likely word would fit if that {letter} were green."),
    "y": translatable("A likely word would fit if that {letter} were yellow."),
    "b": translatable("A likely word would fit if that {letter} were grey."),
}
_FAR_SLIP = 0.25  # green for grey is two taps off, and so less likely than a slip of one


def explain_contradiction(position: Position) -> str | None:
    """Say which row is probably wrong on a board that no word fits, or None if one fits."""
    if solver.candidates(position):
        return None
    slips = _slips(position)
    cause = _name_slip(position, slips, _WOULD_FIT) if slips else _name_impossible_row(position)
    return f"{tr('No word fits that board.')} {cause}"


def explain_rarity(position: Position) -> str:
    """Say that only rare words fit a board, and which slip may be the cause."""
    slips = _slips(position, likely=True)
    only_rare = tr("Only rare words fit.")
    return f"{only_rare} {_name_slip(position, slips, _LIKELY_WOULD_FIT)}" if slips else only_rare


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


def _name_slip(position: Position, slips: list[_Slip], would_fit: dict[str, str]) -> str:
    """Say which tile is probably the wrong colour, and which to check otherwise."""
    row, tile, colour = slips[0]
    word = position.turns[row].guess.upper()
    wrong = tr("Row {row} ({word}) is probably wrong at tile {tile}.", row=row + 1, word=word, tile=tile + 1)
    text = f"{wrong} {tr(would_fit[colour], letter=word[tile])}"
    for other_row, other_tile, _ in slips:
        if other_row != row:
            otherwise = tr(
                "If not, check row {row} ({word}), tile {tile}.",
                row=other_row + 1,
                word=position.turns[other_row].guess.upper(),
                tile=other_tile + 1,
            )
            return f"{text} {otherwise}"
    return text


def _name_impossible_row(position: Position) -> str:
    """Say which row is the first that leaves no word."""
    row = _first_impossible_row(position)
    word = position.turns[row].guess.upper()
    if row == 0:
        return tr("Row 1 ({word}) fits no word: check its colours.", word=word)
    return tr(
        "Row {row} ({word}) can't go with the rows above it: check its colours.", row=row + 1, word=word
    )


def _first_impossible_row(position: Position) -> int:
    rows = range(len(position.turns))
    return next(
        row for row in rows if not solver.candidates(replace(position, turns=position.turns[: row + 1]))
    )
