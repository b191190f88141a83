"""When no word fits a board, find the row, and if possible the tile, that is probably wrong."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import solver
from bot.wordle.judge import judge
from solver import Position, Turn

_COLOURS = {"g": "green", "y": "yellow", "b": "grey"}
_FAR_SLIP = 0.25  # green for grey is two taps off, and so less likely than a slip of one


def explain_contradiction(position: Position) -> str | None:
    """None if some word fits every turn."""
    if solver.candidates(position):
        return None
    if slips := list(_slips(position)):
        return f"No word fits that board. {_name_slip(position, slips)}"
    row = _first_impossible_row(position)
    cause = "can't go with the rows above it" if row else "fits no word"
    return f"No word fits that board. {_row_name(position, row)} {cause}: check its colours."


def explain_rarity(position: Position) -> str:
    """For a board that only rare words fit, which one slip often causes."""
    slips = list(_slips(position, likely=True))
    if not slips:
        return "Only rare words fit."
    return f"Only rare words fit. {_name_slip(position, slips, 'a likely word')}"


def doubted_row(position: Position, likely: bool = False) -> int | None:
    """The row that `explain_contradiction` names first, or with `likely`, that `explain_rarity` does."""
    if slips := list(_slips(position, likely)):
        return _likeliest_first(position, slips)[0][0]
    return None if likely else _first_impossible_row(position)


def _slips(position: Position, likely: bool = False) -> Iterator[tuple[int, int, str, float]]:
    """Each (row, tile, mark) that would mend the board, with how likely a word it lets in is."""
    prior = {word.word: word.chance for word in solver.candidates(Position(words=position.words))}
    for row, turn in enumerate(position.turns):
        others: tuple[Turn, ...] = position.turns[:row] + position.turns[row + 1 :]
        for candidate in solver.candidates(replace(position, turns=others)):
            if likely and not solver.is_likely(candidate.word, position.words):
                break
            true = judge(turn.guess, candidate.word)
            wrong = [tile for tile, mark in enumerate(true) if mark != turn.feedback[tile]]
            if len(wrong) == 1:
                yield row, wrong[0], true[wrong[0]], prior[candidate.word]


def _likeliest_first(
    position: Position, slips: list[tuple[int, int, str, float]]
) -> list[tuple[int, int, str]]:
    likelihood: dict[tuple[int, int, str], float] = defaultdict(float)
    for row, tile, mark, chance in slips:
        is_far = {mark, position.turns[row].feedback[tile]} == {"g", "b"}
        if is_far:
            chance *= _FAR_SLIP
        likelihood[row, tile, mark] += chance
    # Between equals, blame the later row: the earlier ones were accepted when they were typed.
    return sorted(likelihood, key=lambda slip: (round(likelihood[slip], 9), slip), reverse=True)


def _name_slip(position: Position, slips: list[tuple[int, int, str, float]], what: str = "it") -> str:
    ranked = _likeliest_first(position, slips)
    row, tile, mark = ranked[0]
    text = (
        f"{_row_name(position, row)} is probably wrong at tile {tile + 1}: "
        f"{what} would fit if that {position.turns[row].guess[tile].upper()} were {_COLOURS[mark]}."
    )
    for other_row, other_tile, _ in ranked:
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
