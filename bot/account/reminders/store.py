"""Members' daily reminders."""

import sqlite3
from datetime import UTC, datetime, timedelta

from bot.account.changes import ReminderChanged
from bot.account.reminders.rules import Reminder
from bot.database.changes import Lasting
from bot.database.session import Session

_LONGEST_DAY = timedelta(hours=26)


def _reminder(row: sqlite3.Row) -> Reminder:
    """Build a reminder from its row."""
    return Reminder(
        row["player"], row["hour"], row["zone"], datetime.fromtimestamp(row["due"], UTC), row["unheeded"]
    )


async def get(db: Session, player: int) -> Reminder | None:
    """Return a member's reminder, if they have one."""
    row = await db.one("SELECT * FROM reminders WHERE player = :player", player=player)
    return _reminder(row) if row else None


async def due(db: Session, now: datetime, most: int) -> list[Reminder]:
    """Return the reminders whose time has come, or was set while the clock was wrong."""
    rows = await db.all(
        "SELECT * FROM reminders WHERE due <= :now OR due > :latest LIMIT :most",
        now=now.timestamp(),
        latest=(now + _LONGEST_DAY).timestamp(),
        most=most,
    )
    return list(map(_reminder, rows))


async def channel_of(db: Session, player: int) -> int | None:
    """Return the DM channel that a member's reminders go to, if it is known."""
    channel: int | None = await db.value(
        "SELECT channel FROM reminders WHERE player = :player", player=player
    )
    return channel


async def set_channel(db: Session, player: int, channel: int | None) -> None:
    """Store the DM channel that a member's reminders go to."""
    await db.run(
        "UPDATE reminders SET channel = :channel WHERE player = :player", channel=channel, player=player
    )


async def earliest(db: Session) -> Reminder | None:
    """Return the reminder that is due first, if there is any."""
    row = await db.one("SELECT * FROM reminders ORDER BY due LIMIT 1")
    return _reminder(row) if row else None


async def put(db: Session, reminder: Reminder) -> None:
    """Store a reminder with its next time."""
    await db.put("reminders", **vars(reminder) | {"due": reminder.due.timestamp()})
    db.note(ReminderChanged())


async def start(db: Session, reminder: Reminder) -> None:
    """Store a reminder that a member has just asked for."""
    await put(db, reminder)
    await db.run("DELETE FROM stopped_reminders WHERE player = :player", player=reminder.player)
    db.note(Lasting("stopped_reminders", (reminder.player,)))


async def stop(db: Session, player: int) -> None:
    """End a member's reminder, if they have one, in a way that a restore doesn't undo."""
    if await db.all("DELETE FROM reminders WHERE player = :player RETURNING 1", player=player):
        await db.put("stopped_reminders", player=player)
        db.note(Lasting("stopped_reminders", (player,)))


async def has_played(db: Session, player: int, puzzle: int) -> bool:
    """Return whether a member has a result in any game of a puzzle's date."""
    sql = "SELECT 1 FROM results WHERE player = :player AND puzzle = :puzzle"
    return bool(await db.value(sql, player=player, puzzle=puzzle))


async def most_played(db: Session, player: int, days: range) -> list[str]:
    """Return the slugs of the titles that a member played in some days, the most played first."""
    return await db.column(
        """SELECT title FROM results WHERE player = :player AND puzzle >= :start AND puzzle < :stop
           GROUP BY title ORDER BY count(*) DESC, title""",
        player=player,
        start=days.start,
        stop=days.stop,
    )
