"""Servers' settings, and the end of their data."""

import json
import sqlite3
from dataclasses import replace
from datetime import datetime
from typing import Any

from bot.rules.servers import Server
from bot.store.database import Session

_OWNED = (
    "members",
    "strikes",
    "named",
    "summaries",
    "claims",
    "hidden",
    "recaps",
    "ties",
    "unread_names",
    "stray_grids",
    "pastes",
    "scans",
    "challenges",
    "games",
    "servers",
)


def _server(row: sqlite3.Row) -> Server:
    return Server(
        row["server"],
        row["timezone"],
        frozenset(json.loads(row["channels"])),
        row["recap_channel"],
        row["recap_hour"],
        row["recapped"],
        excluded=frozenset(json.loads(row["excluded"])),
        games=frozenset(json.loads(row["games"])) if row["games"] else None,
        taught=tuple(json.loads(row["taught"])),
        ranks_assisted=bool(row["ranks_assisted"]),
        grid_hints=bool(row["grid_hints"]),
        crowned=json.loads(row["crowned"]),
        crown_channel=row["crown_channel"],
        crown_role=row["crown_role"],
    )


async def get(db: Session, server: int) -> Server:
    row = await db.one("SELECT * FROM servers WHERE server = ?", server)
    return _server(row) if row else Server(server)


async def timezone(db: Session, server: int) -> str | None:
    return (await get(db, server)).timezone


async def update(db: Session, server_id: int, **changes: Any) -> Server:
    server = replace(await get(db, server_id), **changes)
    await db.put(
        "servers",
        server=server.id,
        timezone=server.timezone,
        channels=json.dumps(sorted(server.channels)),
        recap_channel=server.recap_channel,
        recap_hour=server.recap_hour,
        recapped=server.recapped,
        excluded=json.dumps(sorted(server.excluded)),
        games=None if server.games is None else json.dumps(sorted(server.games)),
        taught=json.dumps(server.taught),
        ranks_assisted=server.ranks_assisted,
        grid_hints=server.grid_hints,
        crowned=json.dumps(server.crowned),
        crown_channel=server.crown_channel,
        crown_role=server.crown_role,
    )
    return server


async def with_posts(db: Session) -> list[Server]:
    rows = await db.all("SELECT * FROM servers WHERE (recap_channel OR crowned != '{}') AND removed IS NULL")
    return list(map(_server, rows))


async def present(db: Session) -> set[int]:
    return set(await db.column("SELECT server FROM servers WHERE removed IS NULL"))


async def set_removed(db: Session, server: int, moment: datetime | None) -> None:
    await db.put("servers", server=server, removed=moment.timestamp() if moment else None)


async def removed_before(db: Session, moment: datetime) -> list[int]:
    return await db.column("SELECT server FROM servers WHERE removed < ?", moment.timestamp())


async def purge(db: Session, server: int) -> None:
    """Results belong to their players, so they stay, without their links."""
    for table in ("reports", "results"):
        await db.run(
            f"""UPDATE {table} SET server = NULL, channel = NULL
                WHERE server = ?1 AND player IN (SELECT player FROM members WHERE server = ?1)""",
            server,
        )
    for table in _OWNED:
        await db.run(f"DELETE FROM {table} WHERE server = ?", server)
