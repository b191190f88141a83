"""Read Wordle shares out of a message.

Every repetition in these patterns is bounded or possessive, and each stretch of text is
scanned a fixed number of times, so reading takes linear time.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from bot.rules.calendar import live_puzzles
from bot.rules.errors import Refusal
from bot.rules.judge import LENGTH, SOLVED, TURNS
from bot.rules.squares import ANY_SQUARE, MARKS, normalise


@dataclass(frozen=True)
class Share:
    puzzle: int
    score: int | None  # None is a loss
    hard: bool = False
    rows: tuple[str, ...] = ()
    archive: bool = False


@dataclass(frozen=True)
class Reading:
    """The shares in a message, and why one that looks like a share can't be true."""

    shares: tuple[Share, ...] = ()
    problem: str | None = None

    def __bool__(self) -> bool:
        return bool(self.shares or self.problem)


_EMOJI = r"[\u203c\u2049\u2190-\u2bff\U0001f000-\U0001faff]|:[\w+-]{1,32}:|<a?:\w{1,32}:\d{1,20}>"
_HEADER = re.compile(
    rf"""
    (?<![a-zÀ-ɏ]) (?<![a-z]-) wordle [*_]{{0,3}} \s*+ \\?\#? \s*+
    (?P<puzzle> \d{{1,3}} (?: [,.'’٬，\ \u00a0\u2009\u202f] \d{{3}} ){{1,3}} | \d{{1,12}} )
    (?: \s++ | {_EMOJI} ){{1,16}}+
    (?P<score> \d{{1,2}} | x ) / (?P<turns> \d ) (?! /?\d )
    (?P<stars> \\\* | \*{{0,4}} )
    """,
    re.I | re.X,
)
_OTHER_GAME = re.compile(
    r"""
    (?: [a-z]{3}dle | connections | strands | waffle | framed | globle | semantle | contexto )
    (?: \s{0,4} (?: puzzle )? \ ? \#? \d{3} | (?: \ unlimited )? \ [\dx]/\d )
    | \d\d \ [\dx]/\d | tilewise \ (?: daily | practice | challenge )
    """,
    re.I | re.X,
)
_NUMBERED = re.compile(r"#\d{3}")  # another game, unless it is on the header's own line
_QUOTE_MARK = re.compile(r"^[ \t]*+>++", re.M)
_RUN = re.compile(f"{ANY_SQUARE}++")
_ARCHIVE = re.compile(r"archive\W{1,3}(?:\w{1,12}\W{1,3}){2}\d{1,4}\W*+\Z", re.I)
_OPEN_EMPHASIS = re.compile(r"(?<![^\s|_~(\[])(\*{1,3})[^\s*][^\n*]*+\Z")
_LOOK_BACK = 120


def read_shares(text: str, posted: datetime) -> Reading:
    """Every share in a message that was posted at the given moment."""
    text = _QUOTE_MARK.sub("", normalise(text))
    headers = [header for header in _HEADER.finditer(text) if int(header["turns"]) == TURNS]
    ends = [header.start() for header in headers[1:]] + [len(text)]
    shares, problem = [], None
    for header, end in zip(headers, ends, strict=False):
        try:
            shares.append(_share(header, text[header.end() : end], posted))
        except Refusal as refusal:
            problem = problem or str(refusal)
    return Reading(tuple(shares), problem)


def _share(header: re.Match[str], body: str, posted: datetime) -> Share:
    puzzle = int(re.sub(r"\D", "", header["puzzle"]))
    score = None if header["score"] in "xX" else int(header["score"])
    title = f"Wordle {puzzle:,}"
    if score is not None and not 1 <= score <= TURNS:
        raise Refusal(f"{title} says {score}/6, but a score is 1 to 6, or X.")
    if puzzle > (newest := live_puzzles(posted)[-1]):
        raise Refusal(f"{title} is in the future: the newest puzzle is {newest:,}.")
    try:
        rows = _grid(body, score, title)
    except Refusal:
        # Squares in a remark on the header's own line aren't the grid, if a fitting one follows.
        remark, _, rest = body.partition("\n")
        if not (any(map(str.isalpha, remark)) and (rows := _grid(f"\n{rest}", score, title))):
            raise
    before = header.string[max(0, header.start() - _LOOK_BACK) : header.start()]
    return Share(puzzle, score, _is_hard(header, before), rows, bool(_ARCHIVE.search(before)))


def _grid(body: str, score: int | None, title: str) -> tuple[str, ...]:
    runs = list(_grid_runs(body, score or TURNS))
    if odd := next((run for run in runs if len(run) % LENGTH), None):
        raise Refusal(f"{title} has a row of {len(odd)} squares, but a row has five.")
    marks = "".join(MARKS[square] for run in runs for square in run)
    rows = tuple(marks[start : start + LENGTH] for start in range(0, len(marks), LENGTH))
    if rows and (mismatch := _mismatch(rows, score)):
        raise Refusal(f"{title} says {score or 'X'}/6, but {mismatch}.")
    return rows


def _is_hard(header: re.Match[str], before: str) -> bool:
    """One star marks hard mode. Stars that close bold or italics don't."""
    stars = header["stars"]
    if stars in ("", "\\*"):
        return bool(stars)
    opened = _OPEN_EMPHASIS.search(before + header[0].rstrip("*"))
    return (len(stars) - (len(opened[1]) if opened else 0)) % 2 == 1


def _grid_runs(body: str, expected_rows: int) -> Iterator[str]:
    """The runs of squares that make up this share's grid, without comments or other games."""
    position = squares = spacing = 0
    for run in _RUN.finditer(body):
        gap = body[position : run.start()]
        position = run.end()
        if not squares and (_OTHER_GAME.search(gap) or _NUMBERED.search(gap, gap.find("\n") + 1)):
            return
        if len(run[0]) < LENGTH - 1:  # a square or two in a comment
            continue
        if not set(run[0]) <= MARKS.keys():
            return
        if len(run[0]) < LENGTH and any(map(str.isalpha, gap.rpartition("\n")[2])):  # or four, after words
            continue
        # Once the grid is whole, only a row set as close as the others still belongs to it.
        apart = gap.count("\n") > spacing or any(map(str.isalnum, gap)) or len(run[0]) % LENGTH
        if squares >= expected_rows * LENGTH and apart:
            return
        squares += len(run[0])
        spacing = gap.count("\n")
        yield run[0]


def _mismatch(rows: tuple[str, ...], score: int | None) -> str | None:
    if SOLVED in rows[:-1]:
        return "the grid goes on after a solved row"
    if len(rows) != (score or TURNS):
        return f"the grid has {len(rows)} {'row' if len(rows) == 1 else 'rows'}"
    if (rows[-1] == SOLVED) != (score is not None):
        return "the last row is solved" if score is None else "the last row isn't solved"
    return None
