"""Read the shares out of a message: which puzzle each is for, and whether it is its writer's own."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, time, tzinfo
from typing import NamedTuple

from bot.dates.puzzles import date_of, live_puzzles, puzzle_at, puzzle_on
from bot.errors import Refusal
from bot.formats import number_text
from bot.language import tr
from bot.results.rules.reactions import Flaw
from bot.results.rules.reports import Source
from bot.results.rules.results import Result
from bot.titles import TITLES, WORDLE, Title
from bot.titles.calendars import Calendar
from bot.titles.dates import day_meant
from bot.titles.families import whole_number
from bot.titles.grids import has_letters
from bot.titles.splitter import Piece, split, split_by_name, without_markdown
from bot.titles.talk import is_bare, without_talk
from bot.titles.title import Contradiction, Scorecard
from bot.titles.wordle import SCOREDLE


@dataclass(frozen=True)
class Share:
    """One game's result as a message's text gives it."""

    puzzle: int  # in every title, the Wordle number of its date
    score: float | None  # None is a loss
    hard: bool = False
    rows: tuple[str, ...] = ()
    archive: bool = False
    title: str = WORDLE.slug  # its slug
    lost: bool = False  # for a loss that has a score too
    number: int | None = field(default=None, compare=False)  # as printed
    undated: bool = field(default=False, compare=False)  # only its message tells its date
    weak: bool = field(default=False, compare=False)  # it is quoted, or stands among other words
    words: tuple[str, ...] = field(default=(), compare=False, repr=False)
    quoted: bool = field(default=False, compare=False)
    bare: bool = field(default=False, compare=False)  # it is less than its game gives
    assisted: bool = False  # it says that hints were used

    @property
    def source(self) -> Source:
        """This share's kind as a report, by whether it is bare, quoted or a passing remark."""
        if self.bare and self.title != WORDLE.slug:
            if self.quoted:
                return Source.BARE_QUOTE
            return Source.BARE_REMARK if self.weak else Source.BARE
        if self.quoted:
            return Source.QUOTE
        return Source.REMARK if self.weak else Source.SHARE

    @property
    def result(self) -> Result:
        """The result that this share reports."""
        return Result(
            self.puzzle,
            self.score,
            self.hard,
            self.rows,
            self.archive,
            self.assisted,
            title=self.title,
            number=self.number,
            lost=self.lost,
        )


class Numbered(NamedTuple):
    """A number that a share prints, and the day that its game's calendar gives it."""

    slug: str
    number: int
    puzzle: int


class _InTheFuture(Refusal):
    """The refusal of a share whose puzzle isn't out yet."""

    def __init__(self, message: str, puzzle: int, number: int | None) -> None:
        super().__init__(message)
        self.puzzle = puzzle
        self.number = number


@dataclass(frozen=True)
class Reading:
    """The shares in a message, and why one that looks like a share can't be true."""

    shares: tuple[Share, ...] = ()
    problem: str | None = None
    refused: tuple[tuple[str, Flaw], ...] = field(default=(), compare=False)  # each with its title's slug
    retold: tuple[tuple[tuple[str, ...], tuple[str, ...]], ...] = field(default=(), compare=False, repr=False)
    """Each grid and its words, from Scoredle."""
    unfinished: tuple[str, ...] = field(default=(), compare=False)  # the slugs of those that are cut off
    numbers: tuple[Numbered, ...] = field(default=(), compare=False)  # future ones too; not archives

    def __bool__(self) -> bool:
        return bool(self.shares or self.problem)


_WORD_BEFORE = re.compile(r"(?<![\w'’])([^\W\d_][\w'’]{0,20}+)[ \t]{1,3}\Z")
_LANGUAGE = re.compile(
    "arabic|catalan|chinese|czech|danish|dutch|finnish|french|gaelic|german|greek|hebrew|hindi|hungarian"
    "|icelandic|indonesian|irish|italian|japanese|korean|latin|maori|norwegian|persian|polish|portuguese"
    "|romanian|russian|spanish|swedish|tagalog|tamil|thai|turkish|ukrainian|urdu|vietnamese|welsh|yiddish",
    re.I,
)
_MOST_ROWS = 12  # that are kept of a grid


def read_shares(
    text: str, posted: datetime, titles: Sequence[Title] = (WORDLE,), calendars: Mapping[str, Calendar] = {}
) -> Reading:
    """Return the shares of these titles in a message that was posted at the given moment.

    `calendars` has those that a server or the operator has declared, by slug.
    """
    taught = [title for title in titles if title not in TITLES and not title.is_found_by_name]
    pieces = [_as_taught(piece, taught, posted) for piece in split(text, [*TITLES, SCOREDLE, *taught])]
    shares = []
    problems = {}
    unfinished = []
    numbers = []
    found = [*pieces, *_by_name(text, titles, pieces)]
    # As in an excerpt of a chat, words at the top may be about every share below.
    is_introduced = bool(found) and _follows_words(min(found, key=lambda piece: piece.start))
    for piece in without_talk(text, found):
        if piece.title not in titles or _is_clone(piece, posted):
            continue
        try:
            share = _share(piece, posted, calendars.get(piece.title.slug, piece.title.calendar))
        except Refusal as refusal:
            flaw = Flaw.FUTURE if isinstance(refusal, _InTheFuture) else Flaw.CONTRADICTION
            problems[str(refusal)] = (piece.title.slug, flaw)
            if isinstance(refusal, _InTheFuture) and refusal.number is not None:
                numbers.append(Numbered(piece.title.slug, refusal.number, refusal.puzzle))
            continue
        if share:
            shares.append(replace(share, weak=share.weak or is_introduced))
        else:
            unfinished.append(piece.title.slug)
    for share in shares:
        if share.number is not None and not (share.undated or share.archive):
            numbers.append(Numbered(share.title, share.number, share.puzzle))
    first_problem = next(iter(problems), None)
    refused = tuple(problems.values())
    return Reading(
        tuple(shares), first_problem, refused, tuple(_retold(pieces)), tuple(unfinished), tuple(numbers)
    )


def _by_name(text: str, titles: Sequence[Title], others: Sequence[Piece]) -> list[Piece]:
    """Return the pieces of a message that are shares of titles found by their names.

    A share may name its game again, so a later place counts only if it tells of another puzzle.
    """
    found: dict[tuple[Title, int | str | None], Piece] = {}
    for piece in split_by_name(text, [title for title in titles if title.is_found_by_name], others):
        scorecard = piece.title.read(piece.header, piece.body)
        if scorecard is None:
            continue
        puzzle = scorecard.number or scorecard.printed_date
        is_first = all(title is not piece.title for title, _ in found)
        if is_first or puzzle:
            found.setdefault((piece.title, puzzle), piece)
    return list(found.values())


def _retold(pieces: Sequence[Piece]) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    """Yield the grid and the words of each Scoredle share in a message."""
    for piece in pieces:
        if piece.title is not SCOREDLE:
            continue
        with suppress(Contradiction):
            scorecard = SCOREDLE.read(piece.header, piece.body)
            if scorecard and scorecard.words:
                yield scorecard.rows, scorecard.words


def _share(piece: Piece, posted: datetime, calendar: Calendar | None) -> Share | None:
    """Read one piece of a message as a share, or refuse if it contradicts itself."""
    title = piece.title
    printed = piece.header.groupdict().get("number")
    number = whole_number(printed) if printed else None
    name = title.name if number is None else f"{title.name} {number_text(number)}"
    try:
        scorecard = title.scorecard(piece.header, piece.body)
    except Contradiction as contradiction:
        raise Refusal(contradiction.about(name)) from None
    if scorecard is None:
        return None
    if number is None:
        number = scorecard.number
    puzzle = _puzzle(calendar, number, scorecard, posted)
    last_live = live_puzzles(posted)[-1]
    if puzzle is not None and puzzle > last_live:
        message = tr("{share} is in the future.", share=name)
        if calendar and number is not None:
            newest = number_text(calendar.number_on(date_of(last_live)))
            message = tr(
                "{share} is in the future: the newest puzzle is {newest}.", share=name, newest=newest
            )
        raise _InTheFuture(message, puzzle, number)
    return Share(
        puzzle=puzzle_at(posted, UTC) if puzzle is None else puzzle,
        score=scorecard.score,
        hard=scorecard.hard,
        rows=scorecard.rows[:_MOST_ROWS],
        archive=piece.is_archive,
        title=title.slug,
        lost=scorecard.lost,
        number=number,
        undated=puzzle is None,
        weak=piece.is_quoted or scorecard.is_remark or _follows_words(piece),
        words=scorecard.words,
        quoted=piece.is_quoted,
        bare=is_bare(piece, scorecard),
        assisted=scorecard.assisted,
    )


def _follows_words(piece: Piece) -> bool:
    """Return whether words come before a share on its line.

    Words that may be the end of an earlier share don't count.
    """
    if piece.is_archive:
        return False
    if piece.is_first:
        return has_letters(piece.before)
    _, line_break, own_line = piece.before.rpartition("\n")
    return bool(line_break) and has_letters(own_line)


def _puzzle(
    calendar: Calendar | None, number: int | None, scorecard: Scorecard, posted: datetime
) -> int | None:
    """Return the day that a share is of, by its number or else its printed date."""
    if calendar and number is not None:
        puzzle = puzzle_on(calendar.date_of(number, posted.astimezone(UTC).date()))
        return puzzle + _summer_lag(puzzle, scorecard.lags_in, posted)
    day = scorecard.day
    if scorecard.printed_date:
        day = day_meant(scorecard.printed_date, newest=date_of(live_puzzles(posted)[-1]))
    return puzzle_on(day) if day else None


def _summer_lag(puzzle: int, zone: tzinfo | None, posted: datetime) -> int:
    """Return the days by which a number is behind, if its game counts whole days between local midnights."""
    if zone is None:
        return 0
    day = date_of(min(puzzle + 1, puzzle_at(posted, zone)))
    return 1 if datetime.combine(day, time(), zone).dst() else 0


def _is_clone(piece: Piece, posted: datetime) -> bool:
    """Return whether a Wordle header is really that of another game.

    `Spanish Wordle` and `Taylor Swift Wordle 412` are other games; `Today's Wordle` isn't.
    """
    if piece.title is not WORDLE:
        return False
    before = _WORD_BEFORE.search(piece.before)
    if before is None:
        return False
    word = before[1]
    is_live = whole_number(piece.header["number"]) in live_puzzles(posted)
    is_a_name = word[0].isupper() and not re.search("['’]s?$", word, re.I)
    return bool(_LANGUAGE.fullmatch(word)) or (is_a_name and not is_live)


def _as_taught(piece: Piece, taught: Sequence[Title], posted: datetime) -> Piece:
    """Return a Wordle clone's piece as a title that the server was taught, if it matches one.

    Its name then starts further back.
    """
    if not _is_clone(piece, posted):
        return piece
    text = piece.before + without_markdown(piece.header[0])
    for title in taught:
        header = title.pattern.search(text)
        if header:
            before = text[: header.start()]
            start = piece.end - len(text) + header.start()
            return replace(piece, title=title, header=header, before=before, start=start)
    return piece
