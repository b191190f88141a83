"""Wordle itself, whose shares come in the most forms."""

import re
from dataclasses import replace
from datetime import date

from bot.titles.families import guesses_in
from bot.titles.grids import checked_rows
from bot.titles.squares import SQUARE_COLOURS
from bot.titles.title import Header, Scorecard, Title, Unit

DAY_ZERO = date(2021, 6, 19)
_LENGTH = 5
_TURNS = 6

_EMOJI = r"[\u203c\u2049\u2190-\u2bff\U0001f000-\U0001faff]|:[\w+-]{1,32}:|<a?:\w{1,32}:\d{1,20}>"
_NUMBER = r"(?P<number>\d{1,3}(?:[,.'’٬，\x20\u00a0\u2009\u202f]\d{3}){1,3}|\d{1,12})"
_BETWEEN = rf"(?:\s++|{_EMOJI}|[*_|~`:—–-]){{1,16}}+"
_SCORE = r"(?P<score>\d{1,2}|x)/(?P<out_of>[6٦۶६６])(?!/?\d)(?P<stars>\\\*|\*{0,4})"
_OPEN_EMPHASIS = re.compile(r"(?<![^\s|_~(\[])(\*{1,3})[^\s*][^\n*]*+\Z")
_LOOK_BACK = 120
_CAPITALS = re.compile(r"(?<![a-zA-Z])[A-Z]{5}(?![a-zA-Z])")
_FIVE_LETTERS = re.compile(r"(?<![a-zA-Z])[a-zA-Z]{5}(?![a-zA-Z])")
_ANY_WORD = re.compile(r"[a-zA-Z]+")
_SQUARES = {"green": "🟩", "yellow": "🟨", "grey": "⬛"}
_TILE = r"<?:([a-z])(green|yellow|grey):(?:\d{1,20}>)?"
_TILES = re.compile(rf"(?:{_TILE} ?){{5}}")


def _read(header: Header, body: str) -> Scorecard:
    """Read a Wordle share's score, grid, hard mode and any words beside its rows."""
    score = guesses_in(header)
    rows = checked_rows(body, SQUARE_COLOURS, _LENGTH, score, _TURNS)
    feedbacks = tuple("".join(SQUARE_COLOURS[square] for square in row) for row in rows)
    return Scorecard(score, feedbacks, hard=_is_hard(header), words=_words_beside(body, rows))


def _words_beside(body: str, rows: tuple[str, ...]) -> tuple[str, ...]:
    """Return the guesses that are written beside a grid's rows: one for each row, or none.

    Whether they fit the colours is checked when they are stored.
    """
    if not rows:
        return ()
    lines = [line for line in body.splitlines() if any(row in line for row in rows)]
    text = "\n".join(lines[: len(rows)])
    # Only the colours of other rows can bear out a word that is picked from among comments.
    for pattern in (_CAPITALS, _FIVE_LETTERS, _ANY_WORD) if len(rows) > 1 else (_ANY_WORD,):
        words = pattern.findall(text)
        if len(words) == len(rows):
            return tuple(word.lower() for word in words)
    return ()


def with_squares(text: str) -> str:
    """Turn the official app's lettered tiles into squares and a word.

    Its `/status` has a letter in each tile: `:cgrey::ryellow:...` is `⬛🟨... CRANE`.
    """

    def as_row(tiles: re.Match[str]) -> str:
        """Rewrite a row of lettered tiles as squares followed by their word."""
        letters, colours = zip(*re.findall(_TILE, tiles[0]), strict=True)
        squares = "".join(_SQUARES[colour] for colour in colours)
        word = "".join(letters).upper()
        return f" {squares} {word} "

    return _TILES.sub(as_row, text)


def _is_hard(header: Header) -> bool:
    """Return whether a header has the star of hard mode, and not one that closes bold or italics."""
    stars = header["stars"]
    if stars in ("", "\\*"):
        return bool(stars)
    start = max(0, header.start() - _LOOK_BACK)
    opened = _OPEN_EMPHASIS.search(header.string[start : header.start("stars")])
    closing_stars = len(opened[1]) if opened else 0
    return (len(stars) - closing_stars) % 2 == 1


WORDLE = Title(
    "wordle",
    "Wordle",
    rf"(?<![a-z]-)wordle[*_]{{0,3}}\s*+\\?\#?\s*+{_NUMBER}{_BETWEEN}{_SCORE}",
    _read,
    Unit.GUESSES,
    bands=(1, 2, 3, 4, 5),
    day_zero=DAY_ZERO,
    out_of=_TURNS,
    markdown=True,
    has_words=True,
)
# Scoredle retells a Wordle, with its words but without its number. It is no result of its own.
SCOREDLE = replace(WORDLE, slug="scoredle", name="Scoredle", header=rf"scoredle{_BETWEEN}{_SCORE}")
