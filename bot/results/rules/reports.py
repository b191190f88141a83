"""Reports of results, and which one stands when there are several."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from bot.results.rules.results import Result
from bot.wordle.seen import is_finished


@dataclass(frozen=True)
class Origin:
    """Where and when a report was made: a message, or with no channel a `/submit`."""

    id: int
    created: datetime
    server: int | None = None
    channel: int | None = None
    edited: datetime | None = None

    @property
    def written(self) -> datetime:
        """When the message got its present text, so that old chat can't be edited into a punctual share."""
        return self.edited or self.created


class Outcome(StrEnum):
    """What became of one reported result."""

    RECORDED = "recorded"
    LATE = "late"
    KNOWN = "known"
    OUTRANKED = "outranked"
    REMOVED = "removed"
    UNTRACKED = "untracked"
    UNCLAIMED = "unclaimed"
    REFUSED = "refused"
    SWITCHED_OFF = "switched off"


class Source(StrEnum):
    """How a report came about, strongest first."""

    CORRECTION = "correction"  # its owner chose it over another
    SHARE = "share"
    SUMMARY = "summary"
    LIVE = "live"  # the app's live message about one player
    REMARK = "remark"  # a share that follows other words
    QUOTE = "quote"
    BARE = "bare"  # a score without its grid, in a game that the app doesn't report
    BARE_REMARK = "bare remark"
    BARE_QUOTE = "bare quote"
    GIVEN_UP = "given up"  # a summary's X, which includes abandoned games
    AVATAR = "avatar"  # a live message's grid, told by the avatar beside it
    MENDED = "mended"  # a summary's line, under a name that an admin gave to its member


@dataclass(frozen=True)
class Report:
    """What one message says of one person's result for one puzzle."""

    result: Result
    origin: Origin
    by_summary: bool = False
    source: Source = Source.SHARE  # unless it is by a summary

    @property
    def strength(self) -> int:
        """This report's rank against others, by its source, where 0 is the strongest."""
        source = self.source
        if self.by_summary:
            source = Source.SUMMARY if self.result.won else Source.GIVEN_UP
        return list(Source).index(source)

    @property
    def is_mended(self) -> bool:
        """Whether this report is its member's only on an admin's word, and so stays in its server."""
        return self.source is Source.MENDED

    @property
    def is_by_app(self) -> bool:
        """Whether the official app made this report."""
        return self.by_summary or self.source in (Source.LIVE, Source.AVATAR)


def standing(reports: Sequence[Report]) -> Result:
    """Return the result that stands among some reports of one puzzle.

    Of the punctual reports the strongest stands, and of those the first. Those that agree with it lend it
    their grid and link. Hard mode is as the latest share of that grid says: a recorded board only guesses it.
    """
    has_grid = any(_shows_whole_game(each) for each in reports if not each.result.late)

    def weakness(report: Report) -> tuple[bool, bool, int, datetime, int]:
        """Return a sort key by which the report that should stand comes first."""
        gives_way = has_grid and _is_bare_score(report)
        return report.result.late, gives_way, report.strength, report.origin.created, report.origin.id

    ranked = [each.result for each in sorted(reports, key=weakness)]
    first = ranked[0]
    fullest = next((result for result in ranked if result.rows and agree(result, first)), first)
    link = next((result.link for result in ranked if result.link and alike(result, fullest)), None)
    shares = [each for each in reports if each.result.rows and not each.is_by_app]
    of_grid = [each for each in shares if each.result.rows == fullest.rows]
    latest = max(of_grid, key=lambda each: (each.origin.created, each.origin.id), default=None)
    hard = latest.result.hard if latest else fullest.hard
    return replace(fullest, hard=hard, late=first.late, changed=first.changed, link=link)


def standing_after_each(reports: Sequence[Report]) -> Iterator[tuple[Report, Result]]:
    """Yield each report in the order of posting, and a result with the score that then stood."""
    firsts: dict[object, Report] = {}
    for report in sorted(reports, key=lambda each: (each.origin.created, each.origin.id)):
        kind = report.result.late, report.strength, _is_bare_score(report), _shows_whole_game(report)
        firsts.setdefault(kind, report)  # no later one of its kind can stand
        yield report, standing(list(firsts.values()))


def _shows_whole_game(report: Report) -> bool:
    """Return whether a report has the grid of a finished game.

    A summary's grid may be of a game that was abandoned.
    """
    rows = report.result.rows
    return bool(rows) and (not report.by_summary or is_finished(rows))


def _is_bare_score(report: Report) -> bool:
    """Return whether a report is a member's score with no grid, and no correction."""
    return not (report.result.rows or report.is_by_app or report.source is Source.CORRECTION)


def first_posted(reports: Sequence[Report], result: Result) -> datetime:
    """Return when a result's game was first reported."""
    return min(each.origin.created for each in reports if alike(each.result, result))


def agree(result: Result, other: Result) -> bool:
    """Return whether two results have the same score, and were both won or both lost."""
    return (result.score, result.won) == (other.score, other.won)


def alike(result: Result, other: Result) -> bool:
    """Return whether two results could be one game: they agree, and so do their grids if both have one."""
    if result.rows and other.rows and result.rows != other.rows:
        return False
    return agree(result, other)
