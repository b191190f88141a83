"""A user's file of answers: a plain list, or a spreadsheet's column under a header."""

import re
from pathlib import Path

from bot.cli.files import read_text
from bot.rules.errors import Refusal
from bot.rules.judge import possible_answer
from solver import WordSet

_LABEL = re.compile(r"\b(words?|answers?|solutions?|wordle)\b", re.I)
_CELL_END = re.compile(r"[,;\t|]")
_HEADER_WITHIN = 10  # lines


def read_answers(path: Path, words: WordSet) -> list[str]:
    rows = [
        (number, [cell.strip(" \u00a0\u200b\ufeff\"'") for cell in _CELL_END.split(line)])
        for number, line in enumerate(read_text(path).splitlines(), 1)
        if re.search(r"\w", line) and not line.lstrip().lower().startswith(("#", "sep="))
    ]
    start, column = _find_header([cells for _, cells in rows[:_HEADER_WITHIN]], words)
    found = []
    for number, cells in rows[start:]:
        try:
            wanted = cells if column is None else cells[column : column + 1]
            found += [possible_answer(typed, words) for cell in wanted for typed in cell.split()]
        except Refusal as refusal:
            raise Refusal(f"{path}, line {number}: {refusal}") from None
    if not found:
        raise Refusal(f"{path} holds no words.")
    return found


def _find_header(rows: list[list[str]], words: WordSet) -> tuple[int, int | None]:
    """Where the data starts, and the words' column if there are several.

    Only a label makes a header, so that a mistyped first word is reported and not skipped.
    """
    start, column = 0, None
    for index, cells in enumerate(rows):
        labelled = [place for place, cell in enumerate(cells) if _LABEL.search(cell)]
        if any(_is_answer(cell, words) for cell in cells) and not (labelled and _is_header(cells, words)):
            break
        if labelled:
            exact = [
                place
                for place in labelled
                if _LABEL.fullmatch(cells[place]) and cells[place].lower() != "wordle"
            ]
            start, column = index + 1, (exact or labelled)[0] if sum(map(bool, cells)) > 1 else None
    return start, column


def _is_header(cells: list[str], words: WordSet) -> bool:
    """WORDS is a valid guess too, so among other valid words it is data."""
    others = [cell for cell in cells if cell and not _LABEL.search(cell)]
    return not (others and all(_is_answer(cell, words) for cell in cells if cell))


def _is_answer(cell: str, words: WordSet) -> bool:
    try:
        return bool([possible_answer(typed, words) for typed in cell.split()])
    except Refusal:
        return False
