"""Find a grid of guesses among comments, and check it against its score."""

import re
from collections.abc import Iterator, Mapping

from bot.language import tr_count, translatable
from bot.titles.squares import ANY_SQUARE
from bot.titles.title import Contradiction

_RUN = re.compile(f"(?:{ANY_SQUARE}|🟡)++")
_SHORTEST_ROW = 4  # fewer squares are part of a comment
# The header of a game that has no title here, or of one of the bot's own shares.
_STRANGER = re.compile(
    r"\d\d [\dx]/\d|dle(?: unlimited)? [\dx]/\d|tilewise (?:daily|practice|challenge)", re.I
)
_NUMBERED = re.compile(r"#\d{3}")  # a stranger too, unless it is on the header's own line
# What the grids of all games are drawn with: squares, circles, ticks, arrows and keycaps.
CELL = rf"{ANY_SQUARE}|[🔴🟠🟡🟢🔵🟣🟤⚫⚪✅❌⭐⬆⬇🔟]|\d\u20e3"
_CELLS = re.compile(rf"(?:(?:{CELL})\s*+){{{_SHORTEST_ROW}}}")
_ANY_GRID = re.compile(rf"{_CELLS.pattern}|\n[^\S\n]*+(?:{CELL})++[^\S\n]*+$", re.M)


def has_letters(text: str) -> bool:
    """Whether the text has a letter of any alphabet."""
    return any(map(str.isalpha, text))


def has_cells(text: str) -> bool:
    """Whether the text has enough cells together to be a row of some game's grid."""
    return bool(_CELLS.search(text))


def in_rows(cells: str, width: int) -> tuple[str, ...]:
    """Cut a run of cells into rows of this width."""
    return tuple(cells[start : start + width] for start in range(0, len(cells), width))


def looks_like_a_grid(body: str) -> bool:
    """Whether a share has what may be a grid: a few cells together, or a line of nothing else."""
    grid = _ANY_GRID.search(body)
    return grid is not None and not _names_a_stranger(body[: grid.start()])


def _names_a_stranger(gap: str) -> bool:
    """Return whether the text between a header and a grid seems to name another game."""
    _, _, later_lines = gap.partition("\n")
    return bool(_STRANGER.search(gap) or _NUMBERED.search(later_lines))


def checked_rows(
    body: str, colours: Mapping[str, str], width: int | None, score: int | None, turns: int
) -> tuple[str, ...]:
    """Return a share's grid, if it has one, and raise Contradiction if it doesn't bear out the score.

    The rows keep their symbols. With no `width`, the grid sets its own.
    """
    try:
        return _rows(body, colours, width, score, turns)
    except Contradiction:
        # Squares in a remark on the header's own line aren't the grid, if a fitting one follows.
        remark, _, rest = body.partition("\n")
        if not has_letters(remark):
            raise
        rows = _rows(f"\n{rest}", colours, width, score, turns)
        if not rows:
            raise
        return rows


def _rows(
    body: str, colours: Mapping[str, str], width: int | None, score: int | None, turns: int
) -> tuple[str, ...]:
    """Return a share's grid, or raise Contradiction if it doesn't fit the score."""
    width = width or _own_width(body, score or turns)
    runs = list(_runs(body, colours, width, score or turns))
    for run in runs:
        if len(run) % width:
            raise Contradiction(
                translatable("{share} has a row of {squares} squares, but a row has {width}."),
                squares=len(run),
                width=width,
            )
    rows = in_rows("".join(runs), width)
    if not rows:
        return ()
    solved = [all(colours[cell] == "g" for cell in row) for row in rows]
    _check_agreement(solved, score, turns)
    return rows


def _own_width(body: str, rows: int) -> int:
    """Infer the width of a grid from its runs of squares."""
    runs = [len(run) for run in _RUN.findall(body) if len(run) >= _SHORTEST_ROW] or [_SHORTEST_ROW]
    if len(runs) > 1:
        return runs[0]
    return max(runs[0] // rows, _SHORTEST_ROW)  # the grid has lost its line breaks


def _runs(body: str, colours: Mapping[str, str], width: int, expected_rows: int) -> Iterator[str]:
    """Yield the runs of squares that make up this share's grid, without comments or other games."""
    position = 0
    squares = 0  # in the grid so far
    spacing = 0  # line breaks before its latest row
    for run in _RUN.finditer(body):
        gap = body[position : run.start()]
        size = len(run[0])
        position = run.end()
        _, _, later_lines = gap.partition("\n")
        _, _, own_line = gap.rpartition("\n")
        if not squares and _names_a_stranger(gap):
            return
        if size < _SHORTEST_ROW:
            continue
        if not set(run[0]) <= colours.keys():
            return
        if size < width and has_letters(own_line):  # four, after words
            continue
        if not squares and size not in (width, width * expected_rows) and has_letters(later_lines):
            return  # another game's bar, under its own words
        # Once the grid is whole, only a row set as close as the others still belongs to it.
        apart = gap.count("\n") > spacing or any(map(str.isalnum, gap)) or size % width != 0
        if squares >= expected_rows * width and apart:
            return
        squares += size
        spacing = gap.count("\n")
        yield run[0]


def _check_agreement(solved: list[bool], score: int | None, turns: int) -> None:
    """Raise Contradiction if a grid disagrees with its score."""
    if any(solved[:-1]):
        sentence = translatable("{share} says {score}, but the grid goes on after a solved row.")
    elif len(solved) != (score or turns):
        # Translators: {share} is a name such as "Wordle 2,015", {score} is "4/6", and {rows} is "3 rows".
        sentence = translatable("{share} says {score}, but the grid has {rows}.")
    elif solved[-1] and score is None:
        sentence = translatable("{share} says {score}, but the last row is solved.")
    elif not solved[-1] and score is not None:
        sentence = translatable("{share} says {score}, but the last row isn't solved.")
    else:
        return
    rows = tr_count("{count} row", "{count} rows", len(solved))
    raise Contradiction(sentence, score=f"{score or 'X'}/{turns}", rows=rows)
