"""The calendars that are learned: their sightings, their days, and the reports that follow those days."""

import sqlite3
from collections.abc import Set
from dataclasses import replace
from datetime import datetime, tzinfo

from bot.rules.calendar import live_puzzles, puzzle_at, puzzle_on
from bot.rules.ledger import Key
from bot.rules.numbering import Sighting, could_be_posted, is_in_future, learn
from bot.rules.posts import Report
from bot.rules.records import Result
from bot.store import moves, reports
from bot.store.moves import Redating
from bot.store.session import Session
from bot.titles import title_of

_REPORTS = "reports INDEXED BY reports_by_message"
_OF_SIGHTING = "(player, title, number, message) = (:player, :title, :number, :message)"


async def sight(db: Session, player: int, message: int, said: Result, posted: datetime, zone: tzinfo) -> bool:
    """Note that a message printed a number. A late result is from the archive. Returns whether it is news."""
    rows = await db.all(
        """INSERT OR IGNORE INTO sightings
           VALUES (:title, :number, :posted, :time, :first_live, :last_live, :archive, :player, :message)
           RETURNING 1""",
        title=said.title,
        number=said.number,
        posted=puzzle_at(posted, zone),
        time=posted.timestamp(),
        first_live=live_puzzles(posted).start,
        last_live=live_puzzles(posted)[-1],
        archive=said.late,
        player=player,
        message=message,
    )
    return bool(rows)


async def withdraw(db: Session, message: int, live: range, keeping: Set[tuple[str, int | None]]) -> set[str]:
    """Forget the numbers that a message no longer says, while their puzzles are live.

    Returns the titles to learn again.
    """
    slugs = set()
    for sighting in await db.all("SELECT * FROM sightings WHERE message = :message", message=message):
        if (sighting["title"], sighting["number"]) in keeping:
            continue
        puzzle = await db.value(f"SELECT puzzle FROM {_REPORTS} WHERE {_OF_SIGHTING}", **sighting)
        if puzzle is not None and puzzle not in live:
            continue
        if puzzle is not None:
            await reports.drop(db, Key(sighting["player"], sighting["title"], puzzle), message)
        for table in ("sightings", "undated"):
            await db.run(f"DELETE FROM {table} WHERE {_OF_SIGHTING}", **sighting)
        slugs.add(sighting["title"])
    return slugs


async def drop_repeats(db: Session, player: int) -> None:
    """Keep the player's first sighting of each number. Once anonymous, each would be another witness."""
    await db.run(
        """DELETE FROM sightings WHERE player = :player AND rowid NOT IN (
               SELECT first FROM (SELECT rowid AS first, min(time)
                                  FROM sightings WHERE player = :player GROUP BY title, number))""",
        player=player,
    )


async def day_in(db: Session, slug: str, number: int, message: int) -> int | None:
    """The day of a number in a message, unless the message came too early for that."""
    row = await db.one(
        """SELECT puzzle, posted FROM calendars JOIN sightings USING (title, number)
           WHERE (title, number, message) = (:title, :number, :message)""",
        title=slug,
        number=number,
        message=message,
    )
    return int(row["puzzle"]) if row and could_be_posted(*row) else None


async def note_dated(db: Session, player: int, message: int, said: Result) -> None:
    """A number that was posted before its day can be edited in once that day has come."""
    await db.run(
        f"DELETE FROM undated WHERE {_OF_SIGHTING}",
        player=player,
        title=said.title,
        number=said.number,
        message=message,
    )


async def day_of(db: Session, slug: str, number: int) -> int | None:
    puzzle: int | None = await db.value(
        "SELECT puzzle FROM calendars WHERE title = :title AND number = :number", title=slug, number=number
    )
    return puzzle


async def relearn(db: Session, slug: str) -> None:
    """Work a title's calendar out again, and move the reports whose day has changed."""
    before = dict(
        map(tuple, await db.all("SELECT number, puzzle FROM calendars WHERE title = :title", title=slug))
    )
    calendar = await _learned(db, slug)
    changed = [
        number for number in before.keys() | calendar.keys() if before.get(number) != calendar.get(number)
    ]
    for number in changed:
        await db.run(
            "DELETE FROM calendars WHERE title = :title AND number = :number", title=slug, number=number
        )
        if number in calendar:
            await db.put("calendars", title=slug, number=number, puzzle=calendar[number])
    sightings = await db.all(
        """SELECT * FROM sightings
           WHERE title = :title AND number IN (SELECT value FROM json_each(:numbers))
           AND player IS NOT NULL""",
        title=slug,
        numbers=changed,
    )
    redatings = []
    for sighting in sightings:
        number = sighting["number"]
        redatings += await _follow(db, sighting, before.get(number), calendar.get(number))
    await moves.move(db, redatings)


async def _learned(db: Session, slug: str) -> dict[int, int]:
    """A person is one witness of a number, on the day that they first posted it."""
    rows = await db.all(
        """SELECT number, posted, first_live, sum(NOT archive), min(time)
           FROM (SELECT number, min(time) AS time, posted, first_live, archive
                 FROM sightings WHERE title = :title GROUP BY number, coalesce(player, -rowid))
           GROUP BY number, posted, first_live""",
        title=slug,
    )
    rough = title_of(slug).rough_day_zero
    return learn([Sighting(*row) for row in rows], puzzle_on(rough) if rough else None)


async def _follow(db: Session, sighting: sqlite3.Row, was: int | None, day: int | None) -> list[Redating]:
    """Where a sighting's report has to go, now that its number has this day."""
    player = sighting["player"]
    message = sighting["message"]
    if day is not None and not could_be_posted(day, sighting["posted"]):
        day = None
    row = await db.one(f"SELECT * FROM {_REPORTS} WHERE {_OF_SIGHTING}", **sighting)
    if row:
        report = reports.report_of(row)
        if day is not None and report == _on(day, report, sighting):
            return []
        if day is None or is_in_future(day, report.origin.created):
            await reports.put(db, "undated", player, _on(sighting["posted"], report, sighting))
            return [Redating(Key.of(player, report.result), message, None, None)]
        return [Redating(Key.of(player, report.result), message, day, _on(day, report, sighting))]
    if day is None:
        return []
    if row := await db.one(f"SELECT * FROM undated WHERE {_OF_SIGHTING}", **sighting):
        report = reports.report_of(row)
        if is_in_future(day, report.origin.created):
            return []
        await db.run(f"DELETE FROM undated WHERE {_OF_SIGHTING}", **sighting)
        key = Key(player, sighting["title"], day)
        return [Redating(key, message, day, _on(day, report, sighting), was_undated=True)]
    return [] if was is None else [Redating(Key(player, sighting["title"], was), message, day, None)]


def _on(day: int, report: Report, sighting: sqlite3.Row) -> Report:
    # A report dates from its message's edit.
    # Its sighting dates from the message, unless the bot saw the edit.
    was_live_when_sighted = sighting["first_live"] <= day <= sighting["last_live"]
    is_punctual = was_live_when_sighted or day in live_puzzles(report.origin.created)
    is_late = bool(sighting["archive"]) or not is_punctual
    return replace(report, result=replace(report.result, puzzle=day, late=is_late))
