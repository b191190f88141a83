"""What admins have left out of a server's tables: single results, and whole members."""

from bot.store import recaps
from bot.store.database import Session
from bot.store.results import Key


async def set_struck(db: Session, server: int, key: Key, struck: bool) -> bool:
    """Returns whether that is a change."""
    await recaps.outdate(db, key.player, key.puzzle)
    if struck:
        sql = "INSERT OR IGNORE INTO strikes (server, player, record, puzzle) VALUES (?, ?, ?, ?)"
    else:
        sql = "DELETE FROM strikes WHERE (server, player, record, puzzle) = (?, ?, ?, ?)"
    return bool(await db.all(f"{sql} RETURNING 1", server, *key))


async def in_server(db: Session, server: int) -> list[Key]:
    """Newest first."""
    rows = await db.all(
        "SELECT player, record, puzzle FROM strikes WHERE server = ? ORDER BY puzzle DESC", server
    )
    return [Key(*row) for row in rows]


async def set_hidden(db: Session, server: int, player: int, hidden: bool) -> bool:
    """Returns whether that is a change."""
    sql = (
        "INSERT OR IGNORE INTO hidden VALUES (?, ?)"
        if hidden
        else "DELETE FROM hidden WHERE (server, player) = (?, ?)"
    )
    return bool(await db.all(f"{sql} RETURNING 1", server, player))


async def hidden(db: Session, server: int) -> list[int]:
    return await db.column("SELECT player FROM hidden WHERE server = ?", server)
