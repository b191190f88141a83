"""When a server's posts are owed: the daily recap, and the crowning of a season's champion."""

from collections.abc import Iterator
from datetime import datetime, timedelta, tzinfo

from bot.dates.periods import SEASONS, Length, Span
from bot.dates.puzzles import hour_on, puzzle_at
from bot.results.rules.ranking import Entry
from bot.servers.rules import Server
from bot.titles import Title

USUAL_DAYS = 30  # with which a recap compares its day

_WAIT_FOR_SUMMARY = timedelta(hours=3)
_MILESTONES = (7, 30, 50, 365)  # and every hundred


def owed(server: Server, zone: tzinfo, now: datetime) -> Iterator[Span]:
    """The last finished day and seasons, from the server's hour until they have been posted."""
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
    """Of those that the server crowns, longest first. They share one post."""
    around = [Span.around(length, day) for length in reversed(SEASONS) if length in server.crowned]
    return [season for season in around if season.last == day]


def is_rare(title: Title, best: Entry, best_before: float | None, results_before: int) -> bool:
    """Whether a day's best score beats all of the days before, and those are enough to go by."""
    if best.figure is None or not best.games or best_before is None or results_before < USUAL_DAYS:
        return False
    return best.figure > best_before if title.unit.higher_is_better else best.figure < best_before


def posting_time(server: Server, zone: tzinfo, span: Span) -> datetime:
    return hour_on(span.last + 1, server.recap_hour, zone)


def end_of_waiting(server: Server, zone: tzinfo, span: Span) -> datetime:
    """Until when a post waits for the official app's summary."""
    return posting_time(server, zone, span) + _WAIT_FOR_SUMMARY


def is_milestone(streak: int) -> bool:
    return streak in _MILESTONES or streak % 100 == 0
