"""What a recap, a champions' post and `/today` are made of, and when each post is due."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from bot.dates.periods import SEASONS, Length, Span
from bot.dates.puzzles import hour_on, puzzle_at
from bot.decoding.rules import BotsDay
from bot.recaps.news.findings import Finding
from bot.results.rules.ledger import Verdict
from bot.servers.rules import Server
from bot.standings.rules.ranking import Table
from bot.titles import Title

USUAL_DAYS = 30  # with which a recap compares its day

_WAIT_FOR_SUMMARY = timedelta(hours=3)


@dataclass(frozen=True)
class DayInReview:
    """What a recap says of a server's day."""

    puzzle: int
    tables: Sequence[Table]  # of the titles that were played, the server's most played first
    names: Mapping[int, str]  # of those who may be named
    news: Sequence[Finding] = ()  # of the first title
    usual: float | None = None  # its mean in the days before


@dataclass(frozen=True)
class Crowning:
    """What a champions' post says of a season."""

    tables: Sequence[Table]  # the main title's first
    skill_and_luck: Sequence[Table]
    shorter: Sequence[Table]  # of the shorter seasons that end on the same day, and so share the post
    against_handicap: Table | None  # in the main title


@dataclass(frozen=True)
class DayView:
    """A server's day, as one member sees it in `/today`."""

    puzzle: int
    today: int
    tables: list[Table]  # one for each game that the server plays
    verdicts: dict[str, Verdict]  # on the viewer's own results, by title
    usual: list[str]  # the slugs of those that the viewer plays
    bot: BotsDay
    daily: Title  # the server's
    is_bringing: bool  # the viewer brings their results from elsewhere
    counts: bool  # it is no weekend that the server leaves out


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
