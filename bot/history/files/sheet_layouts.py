"""Find a spreadsheet's header, and list its scores alike whether it has a row a result or a row a day."""

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from itertools import islice

from bot.errors import Refusal, quote
from bot.language import tr
from bot.titles.squares import normalise

_SEPARATORS = ",;\t|"
_MOST_ROWS_ABOVE = 30
_NOTHING = re.compile(r"[-–—.?/]*|#?n/?a|null|none|nan|dnp", re.I)
_LIKE_A_SCORE = re.compile(r"[-−]?\d|(?:x|lost|loss)\b", re.I)
_ESCAPE = re.compile(r"\A'(?= *[-=+@'\d])")  # it keeps a spreadsheet from reading text as anything else


class Column(Enum):
    """What a column holds, with the headings that say so, the likeliest first."""

    NAME = (
        "name|player|player name|member|person|who|user|username|user name|author"
        "|nom|nombre|nome|naam|spieler|speler|joueur|jugador|jogador|giocatore"
    )
    ID = "discord id|user id|player id"
    GAME = "game|game name|record"
    DATE = "date|puzzle date|date played|played on|datum|fecha|data|timestamp|day"
    PUZZLE = "puzzle|puzzle number|puzzle no|puzzle id|wordle number|wordle no|game number|number|no|wordle"
    SCORE = (
        "score|guesses|tries|attempts|result"
        "|versuche|pogingen|essais|intentos|tentativas|tentativi|resultado|placar|punteggio|time"
    )
    OUTCOME = "outcome"
    GRID = "grid"
    HARD = "hard|hard mode"
    LATE = "late"
    ASSISTED = "assisted"
    OTHER = "total|sum|average|avg|mean|median|best|worst|winner|word|answer|notes|week|month|year"


_DAYS = {Column.DATE, Column.PUZZLE}
_HEADINGS = {
    heading: (column, rank) for column in Column for rank, heading in enumerate(column.value.split("|"))
}


@dataclass(frozen=True, slots=True)
class Entry:
    """One score in a spreadsheet, with the cells that tell of it."""

    line: int
    cells: dict[Column, str]

    def __getitem__(self, column: Column) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Sheet:
    """A spreadsheet's text, with what its header says."""

    text: str
    separator: str
    caption: str  # all that stands above the header
    header_line: int
    headings: Sequence[str]
    columns: dict[Column, int]
    scores: dict[int, dict[Column, str]]  # each column of scores, with what its heading tells of them

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Yield each row below the header, with its line. A header that is repeated is no row."""
        for line, cells in _rows(self.text, self.separator):
            if line > self.header_line and cells != self.headings:
                yield line, cells + [""] * (len(self.headings) - len(cells))

    def entries(self, line: int, cells: Sequence[str]) -> Iterator[Entry]:
        """Yield the scores in a row. A row of totals has none."""
        shared = {column: cells[index] for column, index in self.columns.items()}
        shared |= {column: "" for column in _DAYS if _NOTHING.fullmatch(shared.get(column, ""))}
        days = shared.get(Column.DATE, "") + shared.get(Column.PUZZLE, "")
        label = next(filter(None, cells))
        if not re.search(r"\d", days) and Column.OTHER in map(_column_of, plain(label).split()):
            return
        if any(cells[len(self.headings) :]):
            raise Refusal(
                tr(
                    "Line {line} has more cells than the header, ending in {cell}. Remove it, or give its "
                    "column a heading.",
                    line=line,
                    cell=quote(cells[-1]),
                )
            )
        for index, told in self.scores.items():
            is_loss = plain(shared.get(Column.OUTCOME, "")) == "lost"
            score = "" if _NOTHING.fullmatch(cells[index]) else cells[index]
            if score or is_loss:
                yield Entry(line, shared | told | {Column.SCORE: score or "X"})


def plain(text: str) -> str:
    """Return a heading or a game's name without its letter case and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.replace("#", " number ").casefold()))


def find_sheet(text: str, games: Collection[str]) -> Sheet | None:
    """Return the spreadsheet that a text is, or None if it has no header. `games` has their plain names."""
    found = []
    for separator in _SEPARATORS:
        top: list[tuple[int, list[str]]] = []
        with suppress(Refusal):  # quotes make no sense under the wrong separator
            top.extend(islice(_rows(text, separator), _MOST_ROWS_ABOVE))
        for index, (line, headings) in enumerate(top):
            columns = _columns(headings)
            scores = _score_columns(headings, columns, games)
            if scores and columns.keys() & _DAYS:
                caption = " ".join(cell for _, cells in top[:index] for cell in cells)
                found.append(Sheet(text, separator, caption, line, headings, columns, scores))
    # A title can hold a heading's word, but it is narrower than the header.
    sheet = max(found, key=lambda each: (len(each.columns), len(each.scores)), default=None)
    if sheet and Column.NAME not in sheet.columns:
        _keep_people(sheet)
    return sheet if sheet and sheet.scores else None


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that isn't empty, with the line on which it starts."""
    lines = (each[0] for each in re.finditer(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            cells = [_ESCAPE.sub("", cell.strip()) for cell in row]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(
            tr("Line {line} has a cell that never ends. Close its quotation mark.", line=line)
        ) from None


def _column_of(heading: str) -> Column | None:
    """Return what a plain heading says that its column holds."""
    return _HEADINGS[heading][0] if heading in _HEADINGS else None


def _columns(headings: Sequence[str]) -> dict[Column, int]:
    """Return the place of each column that a header names."""
    names = [plain(normalise(heading)) for heading in headings]
    known = sorted((_HEADINGS[name][1], index) for index, name in enumerate(names) if name in _HEADINGS)
    columns: dict[Column, int] = {}
    for _, index in known:
        columns.setdefault(_HEADINGS[names[index]][0], index)
    columns.pop(Column.OTHER, None)
    # Beside a name and no score, `Wordle` heads that game's scores.
    has_no_score = Column.NAME in columns and Column.SCORE not in columns
    if has_no_score and Column.PUZZLE in columns and names[columns[Column.PUZZLE]] == "wordle":
        del columns[Column.PUZZLE]
    # An empty corner heads the dates.
    if not columns and not headings[0]:
        columns[Column.DATE] = 0
    return columns


def _score_columns(
    headings: Sequence[str], columns: dict[Column, int], games: Collection[str]
) -> dict[int, dict[Column, str]]:
    """Return the columns of scores: the one so headed, or else one for each game or person."""
    if Column.NAME in columns and Column.SCORE in columns:
        return {columns[Column.SCORE]: {}}
    rest = {index: each for index, each in enumerate(headings) if each and index not in columns.values()}
    if Column.NAME in columns:
        return {index: {Column.GAME: each} for index, each in rest.items() if plain(each) in games}
    return {index: {Column.NAME: each} for index, each in rest.items() if plain(each) not in _HEADINGS}


def _keep_people(sheet: Sheet) -> None:
    """Drop the columns that hold nothing like a score, and so are no person's."""
    unproven = set(sheet.scores)
    for _, cells in sheet.rows():
        unproven = {index for index in unproven if not _LIKE_A_SCORE.match(cells[index])}
        if not unproven:
            return
    for index in unproven:
        del sheet.scores[index]
