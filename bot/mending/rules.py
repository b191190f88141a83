"""The lines of a server's log of mends, and scores as an admin types them."""

import re
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from bot.errors import Refusal, quote
from bot.language import tr
from bot.results.rules.ledger import Verdict
from bot.results.rules.results import Result
from bot.titles import Title
from bot.titles.amounts import AMOUNT, CLOCK, DURATION, amount, clock_seconds, duration_seconds
from bot.titles.title import Unit

_LOSING_MISTAKES = 4
_LOSS = re.compile(r"x|lost|loss", re.I)
_OUT_OF = re.compile(r"(?P<score>.*?)(?: ?/ ?(?P<out_of>\d{1,6}))?\*?", re.S)
_NUMBER = re.compile(rf"(?P<minus>[-−])?(?P<amount>{AMOUNT})(?: ?(?:%|[a-z][a-z ]+))?", re.I)


class Kind(StrEnum):
    """What a line of the log did."""

    ENTER = "enter"
    CORRECT = "correct"
    ADMIT = "admit"
    GIVE = "give"
    GIVE_NAME = "give name"
    TAKE_NAME = "take name"
    STRIKE = "strike"
    HIDE = "hide"
    IMPORT = "import"


@dataclass(frozen=True)
class Mend:
    """One line of a server's log. What a member has erased is None."""

    id: int
    kind: Kind
    admin: int | None  # also unknown, with `made`, if it is older than the log
    made: datetime | None
    undone: datetime | None = None
    undone_by: int | None = None
    player: int | None = None  # whose result or name it is now, or whom it struck, hid or took a name off
    giver: int | None = None  # who had the result or the name that was given
    title: str | None = None  # its slug
    puzzle: int | None = None
    before: Result | None = None  # the score that a correction replaced
    after: Result | None = None  # the one that was entered, admitted or given
    name: str | None = None  # in the official app
    results: int = 0  # that came or went with the name, or that an import brought
    is_erased: bool = False  # a member whom it concerns has erased their part

    @property
    def can_be_undone(self) -> bool:
        """Whether it is in force, and whole."""
        return self.undone is None and not self.is_erased


@dataclass(frozen=True)
class LogPage:
    """Some lines of a server's log, newest first."""

    mends: list[Mend]
    page: int  # from 0
    pages: int
    names: dict[int, str]  # of those who have taken part in the server


@dataclass(frozen=True)
class Standing:
    """What a server has for one member, title and day."""

    result: Result | None
    verdict: Verdict | None
    strike: int | None  # the id of the line that struck it
    hide: int | None  # the id of the line that hid its member
    obstacle: str | None  # why no score can be entered or admitted, if none can


@dataclass(frozen=True)
class Holding:
    """How a member held a name from the official app."""

    messages: tuple[int, ...] = ()  # the summaries in which it was theirs
    given_in: tuple[int, ...] = ()  # those of them in which that was an admin's doing
    is_claimed: bool = False
    given_by: int | None = None  # the line that made the claim
    is_barred: bool | None = None  # None if nothing tied them to it


def typed_result(title: Title, puzzle: int, typed: str) -> Result:
    """Read a score as its title prints it: `4`, `4/6`, `X`, `1:12` or `38,402`."""
    parts = _OUT_OF.fullmatch(" ".join(typed.split()))
    assert parts
    most = title.out_of or title.most
    if parts["out_of"] and title.out_of and int(parts["out_of"]) != title.out_of:
        raise Refusal(
            tr("That game is scored out of {most}, not {typed}.", most=title.out_of, typed=parts["out_of"])
        )
    is_loss = bool(_LOSS.fullmatch(parts["score"]))
    score = None if is_loss else _score(title, parts["score"])
    if title.unit is Unit.MISTAKES:
        most = _LOSING_MISTAKES
        if score in (None, most):
            return Result(puzzle, most, title=title.slug, lost=True)
    if score is not None and (score < title.unit.least or (most and score > most)):
        raise Refusal(
            tr("{typed} isn't a score that this game can give. For a loss, type `X`.", typed=quote(typed))
        )
    return Result(puzzle, score, title=title.slug)


def _score(title: Title, typed: str) -> float:
    """Parse a typed score or time for a title, or refuse."""
    if title.unit.is_time:
        if re.fullmatch(CLOCK, typed):
            return clock_seconds(typed)
        if re.fullmatch(DURATION, typed, re.I):
            return duration_seconds(typed)
        if re.fullmatch(r"\d{1,2}", typed):
            return int(typed)
        raise Refusal(
            tr("I can't read {typed} as a time. Type one like `1:12`, or `X` for a loss.", typed=quote(typed))
        )
    if number := _NUMBER.fullmatch(typed):
        score = amount(number["amount"]) * (-1 if number["minus"] else 1)
        if isinstance(score, int) or title.unit in (Unit.SCORE, Unit.COUNT):
            return score
    raise Refusal(
        tr("I can't read {typed} as a score. Type one like `4`, or `X` for a loss.", typed=quote(typed))
    )
