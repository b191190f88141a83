"""Imports and catch-ups."""

import json
import sqlite3
from collections import Counter
from typing import Any

from bot.rules.servers import Scan
from bot.store.changes import ScanChanged
from bot.store.session import Session


def _scan(row: sqlite3.Row) -> Scan:
    typed: dict[str, Any] = {
        "is_import": bool(row["is_import"]),
        "done": bool(row["done"]),
        "outcomes": Counter(json.loads(row["outcomes"])),
    }
    return Scan(**dict(row) | typed)


async def get(db: Session, channel: int, is_import: bool) -> Scan | None:
    row = await db.one(
        "SELECT * FROM scans WHERE channel = :channel AND is_import = :is_import",
        channel=channel,
        is_import=is_import,
    )
    return _scan(row) if row else None


async def unfinished(db: Session, server: int | None) -> list[Scan]:
    return list(
        map(
            _scan,
            await db.all(
                "SELECT * FROM scans WHERE NOT done AND server = coalesce(:server, server)", server=server
            ),
        )
    )


async def imports(db: Session, server: int) -> list[Scan]:
    return list(
        map(_scan, await db.all("SELECT * FROM scans WHERE server = :server AND is_import", server=server))
    )


async def put(db: Session, scan: Scan) -> None:
    """A finished import keeps its report; a finished catch-up leaves nothing."""
    db.note(ScanChanged())
    if scan.done and not scan.is_import:
        await db.run("DELETE FROM scans WHERE channel = :channel AND NOT is_import", channel=scan.channel)
    else:
        await db.put("scans", **vars(scan) | {"outcomes": json.dumps(scan.outcomes)})
