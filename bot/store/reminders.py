"""Members' daily reminders."""

import sqlite3
from datetime import UTC, datetime

from bot.rules.reminders import Reminder
from bot.store.changes import ReminderChanged
from bot.store.session import Session


def _reminder(row: sqlite3.Row) -> Reminder:
    return Reminder(
        row["player"], row["hour"], row["zone"], datetime.fromtimestamp(row["due"], UTC), row["unheeded"]
    )


async def get(db: Session, player: int) -> Reminder | None:
    row = await db.one("SELECT * FROM reminders WHERE player = :player", player=player)
    return _reminder(row) if row else None


async def earliest(db: Session) -> Reminder | None:
    row = await db.one("SELECT * FROM reminders ORDER BY due LIMIT 1")
    return _reminder(row) if row else None


async def put(db: Session, reminder: Reminder) -> None:
    await db.put("reminders", **vars(reminder) | {"due": reminder.due.timestamp()})
    db.note(ReminderChanged())


async def delete(db: Session, player: int) -> None:
    await db.run("DELETE FROM reminders WHERE player = :player", player=player)


async def has_played(db: Session, player: int, puzzle: int) -> bool:
    """Any game of that date."""
    sql = "SELECT 1 FROM results WHERE player = :player AND puzzle = :puzzle"
    return bool(await db.value(sql, player=player, puzzle=puzzle))
