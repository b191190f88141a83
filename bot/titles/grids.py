"""Find a grid of guesses among comments, and check it against its score."""

import re
from collections.abc import Iterator, Mapping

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
_ANY_GRID = re.compile(rf"(?:(?:{CELL})\s*+){{{_SHORTEST_ROW}}}|\n[^\S\n]*+(?:{CELL})++[^\S\n]*+$", re.M)


def looks_like_a_grid(body: str) -> bool:
    """For a grid that can't be checked: a few cells together, or a line of nothing else."""
    grid = _ANY_GRID.search(body)
    return grid is not None and not _names_a_stranger(body[: grid.start()])


def _names_a_stranger(gap: str) -> bool:
    later_lines = gap.partition("\n")[2]
    return bool(_STRANGER.search(gap) or _NUMBERED.search(later_lines))


def checked_rows(
    body: str, marks: Mapping[str, str], width: int | None, score: int | None, turns: int
) -> tuple[str, ...]:
    """The rows as their symbols, if there are any. With no `width`, the grid sets its own."""
    try:
        return _rows(body, marks, width, score, turns)
    except Contradiction:
        # Squares in a remark on the header's own line aren't the grid, if a fitting one follows.
        remark, _, rest = body.partition("\n")
        if any(map(str.isalpha, remark)) and (rows := _rows(f"\n{rest}", marks, width, score, turns)):
            return rows
        raise


def _rows(
    body: str, marks: Mapping[str, str], width: int | None, score: int | None, turns: int
) -> tuple[str, ...]:
    width = width or _own_width(body, score or turns)
    runs = list(_runs(body, marks, width, score or turns))
    if odd := next((run for run in runs if len(run) % width), None):
        raise Contradiction(
            f"has a row of {len(odd)} squares, but a row has {'five' if width == 5 else width}"
        )
    cells = "".join(runs)
    rows = tuple(cells[start : start + width] for start in range(0, len(cells), width))
    solved = [all(marks[cell] == "g" for cell in row) for row in rows]
    if rows and (mismatch := _mismatch(solved, score, turns)):
        raise Contradiction(f"says {score or 'X'}/{turns}, but {mismatch}")
    return rows


def _own_width(body: str, rows: int) -> int:
    runs = [len(run) for run in _RUN.findall(body) if len(run) >= _SHORTEST_ROW] or [_SHORTEST_ROW]
    return runs[0] if len(runs) > 1 else max(runs[0] // rows, _SHORTEST_ROW)


def _runs(body: str, marks: Mapping[str, str], width: int, expected_rows: int) -> Iterator[str]:
    """The runs of squares that make up this share's grid, without comments or other games."""
    position = squares = spacing = 0
    for run in _RUN.finditer(body):
        gap, size = body[position : run.start()], len(run[0])
        position = run.end()
        later_lines = gap.partition("\n")[2]
        if not squares and _names_a_stranger(gap):
            return
        if size < _SHORTEST_ROW:
            continue
        if not set(run[0]) <= marks.keys():
            return
        if size < width and any(map(str.isalpha, gap.rpartition("\n")[2])):  # four, after words
            continue
        if not squares and size not in (width, width * expected_rows) and any(map(str.isalpha, later_lines)):
            return  # another game's bar, under its own words
        # Once the grid is whole, only a row set as close as the others still belongs to it.
        apart = gap.count("\n") > spacing or any(map(str.isalnum, gap)) or size % width
        if squares >= expected_rows * width and apart:
            return
        squares += size
        spacing = gap.count("\n")
        yield run[0]


def _mismatch(solved: list[bool], score: int | None, turns: int) -> str | None:
    if any(solved[:-1]):
        return "the grid goes on after a solved row"
    if len(solved) != (score or turns):
        return f"the grid has {len(solved)} {'row' if len(solved) == 1 else 'rows'}"
    if solved[-1] != (score is not None):
        return "the last row is solved" if score is None else "the last row isn't solved"
    return None
