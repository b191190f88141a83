"""The declarations and readers that games of one family have in common."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from bot.language import translatable
from bot.titles.calendars import Stretch
from bot.titles.grids import checked_rows
from bot.titles.squares import SQUARE_COLOURS
from bot.titles.title import Contradiction, Header, Reader, Scorecard, Title, Unit

TIME = r"(?P<time>(?:\d{1,2}:)?\d{1,3}:[0-5]\d)(?!\d)"
QUICK = (30, 60, 120, 180, 300)  # bands, in seconds
SLOW = (120, 180, 300, 600, 900)

# As in `With 2 hints`, in the languages that LinkedIn's games are played in most.
_WITH_HINTS = re.compile(
    r"(?:\b(?:with|con|com|avec|mit|and|e|y|et|und)|&) [1-9]\d? "
    r"(?:hint|suggeriment|pista|indice|hinweis|dica)",
    re.I,
)


def guesses_out_of(turns: str = r"\d{1,2}") -> str:
    """Return the pattern of a score such as `4/6` or `X/6`."""
    return rf"[:—–-]? (?P<score>\d{{1,2}}|[x💀😛-])/(?P<out_of>{turns})(?![\d/])"


def limited(slug: str, name: str, header: str, read: Reader, turns: int, day_zero: date | None) -> Title:
    """Declare a game of at most `turns` guesses, where each guess to spare earns a point."""
    return Title(slug, name, header, read, Unit.GUESSES, tuple(range(1, turns)), day_zero, out_of=turns)


def guessing(
    slug: str,
    name: str,
    header: str,
    day_zero: date,
    read: Reader | None = None,
    renumberings: tuple[Stretch, ...] = (),
) -> Title:
    """Declare a game of six guesses, whose header ends in its score. By default its grid is Wordle's."""
    title = limited(
        slug, name, f"{header} {guesses_out_of()}", read or rows_of(SQUARE_COLOURS, 5), 6, day_zero
    )
    return replace(title, renumberings=renumberings)


def timed(
    slug: str, name: str, header: str, emoji: str, day_zero: date, bands: tuple[int, ...] = QUICK
) -> Title:
    """Declare a game against the clock, whose header ends in its time and whose share has this emoji."""
    hallmark = rf"{emoji}|and flawless|{_WITH_HINTS.pattern}\w*"
    return clocked(slug, name, f"{header} {TIME}", hallmark, _read_time, bands, day_zero)


def clocked(
    slug: str,
    name: str,
    header: str,
    hallmark: str,
    read: Reader,
    bands: tuple[int, ...],
    day_zero: date | None = None,
) -> Title:
    """Declare a game against the clock that has a reader of its own."""
    return Title(slug, name, header, read, Unit.TIME, bands, day_zero, has_grid=False, hallmark=hallmark)


def rows_of(colours: Mapping[str, str], width: int | None) -> Reader:
    """Make the reader of a grid with a row for each guess. `colours` says which symbols are right (g)."""

    def read(header: Header, body: str) -> Scorecard:
        """Read the score in a share's header, and check its grid against it."""
        score = guesses_in(header)
        return Scorecard(score, checked_rows(body, colours, width, score, int(header["out_of"])))

    return read


def number_or_loss(printed: str) -> int | None:
    """Read a printed score: `4` is 4, and the `X` of a loss is None."""
    return int(printed) if printed.isdigit() else None


def guesses_in(header: Header) -> int | None:
    """Read a header's score, which is None for a loss. Raises Contradiction if it is out of range."""
    score = number_or_loss(header["score"])
    if score is not None and not 1 <= score <= int(header["out_of"]):
        raise Contradiction(
            translatable("{share} says {score}/{most}, but a score is 1 to {most}, or X."),
            score=score,
            most=header["out_of"],
        )
    return score


def seconds_in(time: str) -> int:
    """Read a time as seconds: `1:04:09` is 3,849."""
    seconds = 0
    for part in time.split(":"):
        seconds = seconds * 60 + int(part)
    return seconds


def whole_number(text: str) -> int:
    """Read the digits of a text as one number: `1,250` is 1250."""
    return int(re.sub(r"\D", "", text))


def symbols(body: str, allowed: str, least: int = 2) -> str:
    """Find the first block of these symbols that is too long to be part of a comment."""
    blocks = (re.sub(r"\s", "", block) for block in re.findall(rf"(?:[{allowed}]\s*+)++", body))
    return next((block for block in blocks if len(block) >= least), "")


def place_of(symbol: str, cells: str) -> int | None:
    """Return a symbol's place among the cells, counting from 1, or None if it isn't there."""
    return cells.index(symbol) + 1 if symbol in cells else None


def a_date(year: str, month: str | int, day: str) -> date:
    """Make a date from its printed parts. Raises Contradiction if there is no such day."""
    try:
        return date(int(year), int(month), int(day))
    except ValueError:
        raise Contradiction(translatable("{share} has a date that doesn't exist.")) from None


def _read_time(header: Header, body: str) -> Scorecard:
    """Read a share whose score is a time, noting any hints."""
    own_lines = body.split("\n")[:2]  # later ones may be a comment
    had_hints = any(_WITH_HINTS.search(line) for line in own_lines)
    return Scorecard(seconds_in(header["time"]), assisted=had_hints)
