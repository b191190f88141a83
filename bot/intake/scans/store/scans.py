"""Imports and catch-ups."""

import json
import sqlite3
from collections import Counter
from typing import Any

from bot.database.session import Session
from bot.intake.changes import ScanChanged
from bot.intake.scans.rules import Scan

_RUNNING = "NOT done AND problem IS NULL"
_WAITING = "NOT done AND problem IS NOT NULL"


def _scan(row: sqlite3.Row) -> Scan:
    """Build a scan from its row."""
    typed: dict[str, Any] = {
        "is_import": bool(row["is_import"]),
        "done": bool(row["done"]),
        "outcomes": Counter(json.loads(row["outcomes"])),
    }
    return Scan(**dict(row) | typed)


async def get(db: Session, channel: int, is_import: bool) -> Scan | None:
    """Return a channel's import, or its catch-up."""
    row = await db.one(
        "SELECT * FROM scans WHERE channel = :channel AND is_import = :is_import",
        channel=channel,
        is_import=is_import,
    )
    return _scan(row) if row else None


async def unfinished(db: Session, server: int | None) -> list[Scan]:
    """Return the scans that can go on, in one server or in all."""
    rows = await db.all(
        f"SELECT * FROM scans WHERE {_RUNNING} AND server = coalesce(:server, server)", server=server
    )
    return list(map(_scan, rows))


async def waiting(db: Session, server: int) -> list[Scan]:
    """Return a server's catch-ups that wait for access to their channels."""
    rows = await db.all(f"SELECT * FROM scans WHERE server = :server AND {_WAITING}", server=server)
    return list(map(_scan, rows))


async def stop_waiting(db: Session, before: int) -> None:
    """Give up on the channels that closed before this message id."""
    await db.run(f"DELETE FROM scans WHERE {_WAITING} AND since < :before", before=before)


async def catching_up(db: Session) -> set[int]:
    """Return the servers for which a channel of their own, or a member's DM, is being caught up on."""
    servers = await db.column(
        f"""SELECT coalesce(members.server, scans.server)
            FROM scans LEFT JOIN result_channels USING (channel) LEFT JOIN members USING (player)
            WHERE {_RUNNING} AND NOT is_import"""
    )
    return set(servers)


async def imports(db: Session, server: int) -> list[Scan]:
    """Return a server's imports, finished or not."""
    return list(
        map(_scan, await db.all("SELECT * FROM scans WHERE server = :server AND is_import", server=server))
    )


async def put(db: Session, scan: Scan) -> None:
    """Store a scan's progress.

    A finished import keeps its report; a finished catch-up leaves nothing.
    """
    db.note(ScanChanged())
    if scan.done and not scan.is_import:
        await db.run("DELETE FROM scans WHERE channel = :channel AND NOT is_import", channel=scan.channel)
    else:
        await db.put("scans", **vars(scan) | {"outcomes": json.dumps(scan.outcomes)})
