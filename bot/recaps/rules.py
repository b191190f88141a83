"""What a recap, a champions' post and `/today` are made of, and when each post is due."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo

from bot.dates.periods import SEASONS, Length, Span
from bot.dates.puzzles import hour_on, puzzle_at
from bot.results.rules.ledger import Verdict
from bot.results.rules.ranking import Entry
from bot.results.rules.words import Grid
from bot.servers.rules import Server
from bot.standings.rules.ranking import Table
from bot.titles import Title, title_of

USUAL_DAYS = 30  # with which a recap compares its day

_WAIT_FOR_SUMMARY = timedelta(hours=3)
_MILESTONES = (7, 30, 50, 365)  # and every hundred


@dataclass(frozen=True)
class Usual:
    """The ranked scores of the days before a recap's."""

    mean: float | None = None
    best: float | None = None
    results: int = 0


@dataclass(frozen=True)
class DayInReview:
    """What a recap says of one title."""

    table: Table
    usual: Usual = Usual()
    milestones: Mapping[int, int] = field(default_factory=dict)  # streaks, by player
    new_leaders: Sequence[Entry] = ()  # of the month
    skill_and_luck: Sequence[Table] = ()

    @property
    def is_rare(self) -> bool:
        """Whether the day's best score beats all of the days before, and those are enough to go by."""
        best = self.table.entries[0]
        before = self.usual.best
        if best.figure is None or not best.games or before is None or self.usual.results < USUAL_DAYS:
            return False
        return (
            best.figure > before if title_of(self.table.slug).unit.higher_is_better else best.figure < before
        )


@dataclass(frozen=True)
class Crowning:
    """What a champions' post says of a season."""

    tables: Sequence[Table]  # the main title's first
    skill_and_luck: Sequence[Table]
    shorter: Sequence[Table]  # of the shorter seasons that end on the same day, and so share the post


@dataclass(frozen=True)
class DayView:
    """A server's day, as one member sees it in `/today`."""

    puzzle: int
    today: int
    tables: list[Table]  # one for each game that the server plays
    verdicts: dict[str, Verdict]  # on the viewer's own results, by title
    usual: list[str]  # the slugs of those that the viewer plays
    bot_grid: Grid
    bot_is_playing: bool  # there are grids or words that its game hasn't used yet
    daily: Title  # the server's
    is_bringing: bool  # the viewer brings their results from elsewhere


def spans_to_post(server: Server, zone: tzinfo, now: datetime) -> Iterator[Span]:
    """Yield the last finished day and seasons, from the server's hour until they have been posted."""
    today = puzzle_at(now, zone)
    posted = {Length(length): last for length, last in server.crowned.items()}
    if server.recap_channel:
        posted = {Length.DAY: server.recapped} | posted
    finished = [Span.around(length, today).before for length in posted]
    unposted = [span for span in finished if posted[span.length] < span.last]
    for span in unposted:
        shares_a_post = span.length in SEASONS and any(
            other.last == span.last and other.first < span.first for other in unposted
        )
        if not shares_a_post and posting_time(server, zone, span) <= now:
            yield span


def seasons_ending(server: Server, day: int) -> list[Span]:
    """Return the seasons that a server crowns which end on a day, longest first."""
    around = [Span.around(length, day) for length in reversed(SEASONS) if length in server.crowned]
    return [season for season in around if season.last == day]


def posting_time(server: Server, zone: tzinfo, span: Span) -> datetime:
    """Return when the post about a span is due: at the server's hour on the day after it."""
    return hour_on(span.last + 1, server.recap_hour, zone)


def end_of_waiting(server: Server, zone: tzinfo, span: Span) -> datetime:
    """Return until when a post waits for the official app's summary."""
    return posting_time(server, zone, span) + _WAIT_FOR_SUMMARY


def is_milestone(streak: int) -> bool:
    """Return whether a winning streak has a length that a recap mentions."""
    return streak in _MILESTONES or streak % 100 == 0
