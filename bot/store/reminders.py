"""Members' daily reminders."""

import sqlite3
from datetime import UTC, datetime

from bot.rules.reminders import Reminder
from bot.store.database import Session


def _reminder(row: sqlite3.Row) -> Reminder:
    return Reminder(
        row["player"], row["hour"], row["zone"], datetime.fromtimestamp(row["due"], UTC), row["unheeded"]
    )


async def get(db: Session, player: int) -> Reminder | None:
    row = await db.one("SELECT * FROM reminders WHERE player = ?", player)
    return _reminder(row) if row else None


async def earliest(db: Session) -> Reminder | None:
    row = await db.one("SELECT * FROM reminders ORDER BY due LIMIT 1")
    return _reminder(row) if row else None


async def put(db: Session, reminder: Reminder) -> None:
    await db.put("reminders", **vars(reminder) | {"due": reminder.due.timestamp()})


async def delete(db: Session, player: int) -> None:
    await db.run("DELETE FROM reminders WHERE player = ?", player)


async def has_played(db: Session, player: int, puzzle: int) -> bool:
    """Any game of that date."""
    return bool(
        await db.value(
            """SELECT EXISTS (SELECT 1 FROM results WHERE player = ?1 AND puzzle = ?2)
                   OR EXISTS (SELECT 1 FROM games WHERE player = ?1 AND puzzle = ?2 AND ended)""",
            player,
            puzzle,
        )
    )
