"""A user's file of answers: a plain list, or a spreadsheet's column under a header."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from bot.cli.files import MAX_FILE_BYTES, read_text
from bot.rules.errors import Refusal
from bot.rules.judge import possible_answer
from solver import WordSet

_LABEL = re.compile(r"(?<![a-z])(word(s|le|[ _]?list)?|answers?|solutions?)(?![a-z])", re.I)
_COMMAS = str.maketrans(";\t|", ",,,")
_HEADER_WITHIN = 10  # lines


def read_answers(path: Path, words: WordSet) -> list[str]:
    rows = list(_rows(path))
    start, column = _find_header([cells for _, cells in rows[:_HEADER_WITHIN]], words)
    found = []
    for number, cells in rows[start:]:
        try:
            wanted = cells if column is None else cells[column : column + 1]
            found += [possible_answer(typed, words) for cell in wanted for typed in _words_in(cell)]
        except Refusal as refusal:
            raise Refusal(f"{path}, line {number}: {refusal}") from None
    if not found:
        raise Refusal(f"{path} holds no words.")
    return found


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Each row that says something, with the number of its first line."""
    lines = map(_as_csv, read_text(path).splitlines(keepends=True))
    csv.field_size_limit(MAX_FILE_BYTES)  # a list on one line is one field
    reader = csv.reader(lines, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if re.search(r"\w", "".join(cells)):
                yield number, [cell.strip(" \u00a0\u200b\ufeff\"'") for cell in cells]
            number = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(f"{path}, line {number}: {error}.") from None


def _as_csv(line: str) -> str:
    if line.lstrip().lower().startswith(("#", "sep=")):
        return ""
    return line.translate(_COMMAS)


def _words_in(cell: str) -> list[str]:
    return cell.replace(",", " ").split()


def _find_header(rows: list[list[str]], words: WordSet) -> tuple[int, int | None]:
    """Where the data starts, and the words' column if there are several.

    Only a label makes a header, so that a mistyped first word is reported and not skipped.
    """
    start = 0
    column = None
    for index, cells in enumerate(rows):
        labelled = [place for place, cell in enumerate(cells) if _LABEL.search(cell)]
        has_answer = any(_is_answer(cell, words) for cell in cells)
        if has_answer and not (labelled and _is_header(cells, words)):
            break
        if labelled:
            exact = [
                place
                for place in labelled
                if _LABEL.fullmatch(cells[place]) and cells[place].lower() != "wordle"
            ]
            places = exact or labelled
            filled = [cell for cell in cells if cell]
            start = index + 1
            column = places[0] if len(filled) > 1 else None
    return start, column


def _is_header(cells: list[str], words: WordSet) -> bool:
    """WORDS is a valid guess too, so among other valid words it is data."""
    others = [cell for cell in cells if cell and not _LABEL.search(cell)]
    return not (others and all(_is_answer(cell, words) for cell in cells if cell))


def _is_answer(cell: str, words: WordSet) -> bool:
    try:
        return bool([possible_answer(typed, words) for typed in _words_in(cell)])
    except Refusal:
        return False
