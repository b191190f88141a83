"""What the bot shows, in the laws' own terms."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Refused(Exception):
    """The bot said no."""


class Result(NamedTuple):
    day: int
    score: int | None
    rows: tuple[str, ...]
    is_late: bool
    is_assisted: bool
    is_changed: bool = False


class Line(NamedTuple):
    """A member's line in a table."""

    figure: float | None  # a day's score, or a season's points
    ranked: int  # games
    place: int | None


class Stats(NamedTuple):
    games: int
    wins: int
    says_hidden: bool


@dataclass
class Screen:
    """A private answer, with all that could be read off it."""

    content: str = ""
    marks_result: bool = False  # it says that the Wordle will show as assisted
    marks_games: set[int] = field(default_factory=set)  # the hosted games that it says are marked


class Export(NamedTuple):
    content: str  # of all its files
    csv: list[dict[str, str]]
    tables: dict[str, list[dict]]
