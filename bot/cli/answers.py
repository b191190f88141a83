"""A user's file of answers: a plain list, or a spreadsheet's column under a header."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from bot.cli.files import MAX_FILE_BYTES, read_text
from bot.errors import Refusal, quote
from bot.wordle.judge import possible_answer
from solver import WordSet

_LABEL = re.compile(r"(?<![a-z])(word(s|le|[ _]?list)?|answers?|solutions?)(?![a-z])", re.I)
_ANSWER = re.compile(r"(?<![a-z])(answer|solution)s?(?![a-z])", re.I)
_GUESS = re.compile(r"start|first|open|guess", re.I)
_SKIPPED = re.compile(r"\s*(#(?![\d,;\t])|sep=)", re.I)  # `#1490` is a puzzle, and `#,Word` a header
_PUZZLE = re.compile(r"#\d+:?")
_COMMAS = str.maketrans(";\t|", ",,,")
_HEADER_WITHIN = 10  # lines


def read_answers(path: Path, words: WordSet) -> list[str]:
    """Return the answers in a file, or refuse with the line that is wrong."""
    rows = list(_rows(path))
    table = [cells for _, cells in rows]
    start = _data_start(table[:_HEADER_WITHIN], words)
    try:
        column = _column(table[start - 1], table[start:][:_HEADER_WITHIN], words) if start else None
    except Refusal as refusal:
        raise Refusal(f"{path}, line {rows[start - 1][0]}: {refusal}") from None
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
    """Yield each row that says something, with the number of its first line."""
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
    """Return a line with commas as its separators, or nothing for a line to skip."""
    if _SKIPPED.match(line):
        return ""
    return line.translate(_COMMAS)


def _words_in(cell: str) -> list[str]:
    """Return the words in a cell, without any puzzle number."""
    return _PUZZLE.sub(" ", cell).replace(",", " ").split()


def _data_start(rows: list[list[str]], words: WordSet) -> int:
    """Find the row after the header, or 0 if there is none.

    Only a label makes a header, so that a mistyped first word is reported and not skipped.
    """
    start = 0
    for index, cells in enumerate(rows):
        is_labelled = any(map(_LABEL.search, cells))
        has_answer = any(_is_answer(cell, words) for cell in cells)
        if has_answer and not (is_labelled and _is_header(cells, words)):
            break
        if is_labelled:
            start = index + 1
    return start


def _column(header: list[str], rows: list[list[str]], words: WordSet) -> int | None:
    """Find the answers' column, or None under a lone label. If several could be it, that is refused."""
    if sum(map(bool, header)) == 1:
        return None
    columns = [[cells[place] for cells in rows if place < len(cells)] for place in range(len(header))]
    places = [place for place, cells in enumerate(columns) if _may_be_answers(header[place], cells, words)]
    for names_it in (_ANSWER.fullmatch, _ANSWER.search, _LABEL.fullmatch):
        places = [place for place in places if names_it(header[place])] or places
    if not places:
        raise Refusal("No column under this header holds words.")
    if len(places) > 1:
        names = " or ".join(quote(header[place]) for place in places)
        raise Refusal(f"The answers could be under {names}. Head their column `answer`.")
    label = header[places[0]]
    if not _LABEL.search(label) or _GUESS.search(label):
        raise Refusal(f"If the answers are under {quote(label)}, head that column `answer`.")
    return places[0]


def _may_be_answers(label: str, cells: list[str], words: WordSet) -> bool:
    """Return whether a column holds words, or is labelled as words and holds no numbers."""
    has_words = any(_is_answer(cell, words) for cell in cells)
    return has_words or bool(_LABEL.search(label) and not re.search(r"\d", "".join(cells)))


def _is_header(cells: list[str], words: WordSet) -> bool:
    """Return whether a row is a header. WORDS is a valid guess too, so among other valid words it is data."""
    others = [cell for cell in cells if cell and not _LABEL.search(cell)]
    return not (others and all(_is_answer(cell, words) for cell in cells if cell))


def _is_answer(cell: str, words: WordSet) -> bool:
    """Return whether a cell has words, and each is a possible answer."""
    try:
        return bool([possible_answer(typed, words) for typed in _words_in(cell)])
    except Refusal:
        return False
