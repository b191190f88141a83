"""What a title declares: its header, how a share is read and checked, its score and its calendar."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, tzinfo
from enum import StrEnum
from functools import cached_property
from math import inf
from typing import TypeAlias

from bot.formats import number_text
from bot.language import tr, translatable
from bot.titles.calendars import Calendar, Stretch
from solver import WordSet


class Unit(StrEnum):
    """What a title's score counts."""

    GUESSES = "guesses"
    MISTAKES = "mistakes"
    HINTS = "hints"
    EXTRA_GUESSES = "extra guesses"
    TIME = "time"  # in seconds
    STARS = "stars"
    SCORE = "score"
    COUNT = "count"  # of anything, where less is better
    TIME_LASTED = "time lasted"  # in seconds

    @property
    def higher_is_better(self) -> bool:
        """Whether a higher score beats a lower one."""
        return self in (Unit.STARS, Unit.SCORE, Unit.TIME_LASTED)

    @property
    def is_time(self) -> bool:
        """Whether the score is in seconds."""
        return self in (Unit.TIME, Unit.TIME_LASTED)

    @property
    def least(self) -> float:
        """The lowest score there is. No game is won in no guesses, or in no time."""
        if self in (Unit.SCORE, Unit.COUNT):
            return -inf
        return {Unit.GUESSES: 1, Unit.TIME: 0.001}.get(self, 0)


@dataclass(frozen=True)
class Scorecard:
    """What one share says."""

    score: float | None  # None is a loss
    rows: tuple[str, ...] = ()
    lost: bool = False  # for a loss that has a score too
    day: date | None = None  # for a share that gives its date instead of a number
    hard: bool = False
    words: tuple[str, ...] = ()  # the guesses, if they stand beside the rows
    unkept_grid: bool = False  # the share has a grid, though no rows are kept of it
    printed_date: str | None = None  # in place of `day`, if it takes the message's time to read it
    assisted: bool = False  # it owns up to hints that its score leaves out
    number: int | None = None  # the puzzle's, if the header doesn't hold it
    is_remark: bool = False  # words follow its score that may not be the game's
    lags_in: tzinfo | None = None  # a zone in whose summer time its number is one behind

    @property
    def shows_grid(self) -> bool:
        """Whether the share has a grid, kept or not."""
        return bool(self.rows) or self.unkept_grid


class Contradiction(Exception):
    """A share that can't be true. Its sentence has a place for the share's name, which no reader knows."""

    def __init__(self, sentence: str, **places: object) -> None:
        super().__init__(sentence)
        self._sentence = sentence
        self._places = places

    def about(self, share: str) -> str:
        """Say what is wrong with the share of this name, such as `Wordle 2,015`."""
        return tr(self._sentence, share=share, **self._places)


Header: TypeAlias = re.Match[str]
# From the header, and the text up to the next. None if that is no finished game.
Reader: TypeAlias = Callable[[Header, str], Scorecard | None]


@dataclass(frozen=True, eq=False)
class Title:
    """A daily game, with the way that its shares are found, read and scored."""

    slug: str
    name: str
    header: str
    """A pattern, in which a space stands for any gap and NUMBER for the puzzle's number."""
    read: Reader
    unit: Unit
    bands: tuple[float, ...]
    """A win earns one point, and one more for each of these scores that it equals or betters."""
    day_zero: date | None = None
    """The date of puzzle 0. Without one, a share is dated by its own date or by its message."""
    out_of: int | None = None
    """For a score that is written as `4/6`."""
    markdown: bool = False
    """Whether the reader sees the markdown, which is otherwise blanked."""
    renumberings: tuple[Stretch, ...] = ()
    """For a game whose numbers have jumped since `day_zero`, each later stretch."""
    is_hosted: bool = False
    """Whether the bot itself judged the game. Then its result can't be removed, nor an assisted win rank."""
    has_words: bool = False
    """Whether a result can have its words, and so a review."""
    most: int | None = None
    """The highest score there is, for a game that has one but no `out_of`."""
    has_grid: bool = True
    """Whether its share has a grid, without which it gives way to one that has."""
    hallmark: str | None = None
    """A pattern of the game's own words or emoji, by which a score without a grid is no talk."""
    is_found_by_name: bool = False
    """Whether its header is only its name. Its reader then tells a share from talk, and may look back."""
    word_set: WordSet = WordSet.LIVE
    """For a title that has words, the list that they are from."""

    @cached_property
    def calendar(self) -> Calendar | None:
        """The calendar of a built-in game with numbered puzzles. A taught game's is with its server."""
        return Calendar((Stretch(self.day_zero), *self.renumberings)) if self.day_zero else None

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """The compiled pattern that finds the title's header."""
        return header_pattern(self.header)

    def scorecard(self, header: Header, body: str) -> Scorecard | None:
        """Read a share, and hold it to the limits that every title has."""
        self._check_turns(header)
        scorecard = self.read(header, body)
        if scorecard and scorecard.score is not None:
            self._check_score(scorecard.score)
        return scorecard

    def _check_turns(self, header: Header) -> None:
        """Raise Contradiction if a header's number of turns, the 6 of `4/6`, isn't the title's."""
        printed = header.groupdict().get("out_of")
        if printed is None:
            return
        turns = int(printed)
        if self.out_of and turns != self.out_of:
            raise Contradiction(
                translatable("{share} is scored out of {most}, not {printed}."),
                most=self.out_of,
                printed=turns,
            )
        if self.most and not 1 <= turns <= self.most:
            raise Contradiction(
                translatable("{share} is scored out of {most} at most, not {printed}."),
                most=self.most,
                printed=turns,
            )

    def _check_score(self, score: float) -> None:
        """Raise Contradiction if a score is outside the title's range."""
        most = self.out_of or self.most
        if score < self.unit.least and self.unit.is_time:
            raise Contradiction(translatable("{share} can't be won in no time."))
        if score < self.unit.least:
            raise Contradiction(translatable("{share} can't be won in no guesses."))
        if most and score > most:
            raise Contradiction(
                translatable("{share} says {score}, but a score is {most} at most."),
                score=number_text(score),
                most=number_text(most),
            )

    def points(self, score: float | None, lost: bool = False) -> int:
        """Return the points that a score earns: none for a loss, and otherwise by the title's bands."""
        if score is None or lost:
            return 0
        if self.unit.higher_is_better:
            return 1 + sum(score >= band for band in self.bands)
        return 1 + sum(score <= band for band in self.bands)


def header_pattern(header: str) -> re.Pattern[str]:
    """Compile a header, in which a space stands for any gap and NUMBER for the puzzle's number."""
    source = header.replace(" ", r"\s{0,12}+").replace("NUMBER", _NUMBER)
    return re.compile(rf"(?<![a-zÀ-ɏ])(?:{source})", re.I)


_NUMBER = r"(?:\#|第|n[°ºor]?\.?º?)?\s{0,2}+(?P<number>\d{1,3}[,.]\d{3}|\d{1,6})(?!\d)"
