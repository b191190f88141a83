"""What admins have left out of a server's tables: single results, and whole members."""

from bot.database.session import Session
from bot.members.changes import MemberChanged, RankedChanged
from bot.results.changes import ResultChanged
from bot.results.rules.ledger import Key

_KEYED = "(player, record, puzzle) = (:player, :title, :puzzle)"


async def set_struck(db: Session, server: int, key: Key, struck: bool) -> bool:
    """Strike a result in a server or put it back, and return whether that is a change."""
    db.note(ResultChanged(key))
    if struck:
        sql = "INSERT OR IGNORE INTO strikes VALUES (:server, :title, :player, :puzzle)"
    else:
        sql = f"DELETE FROM strikes WHERE server = :server AND {_KEYED}"
    return bool(await db.all(f"{sql} RETURNING 1", server=server, **key._asdict()))


async def servers_of(db: Session, key: Key) -> list[int]:
    """Return the servers that have struck a result."""
    return await db.column(f"SELECT server FROM strikes WHERE {_KEYED}", **key._asdict())


async def in_server(db: Session, server: int) -> list[Key]:
    """Return the results that a server has struck, newest first."""
    rows = await db.all(
        "SELECT player, record, puzzle FROM strikes WHERE server = :server ORDER BY puzzle DESC",
        server=server,
    )
    return [Key(*row) for row in rows]


async def set_hidden(db: Session, server: int, player: int, hidden: bool) -> bool:
    """Hide a member in a server or show them again, and return whether that is a change."""
    db.note(MemberChanged(server, player))
    db.note(RankedChanged(player, server))
    if hidden:
        sql = "INSERT OR IGNORE INTO hidden VALUES (:server, :player)"
    else:
        sql = "DELETE FROM hidden WHERE server = :server AND player = :player"
    return bool(await db.all(f"{sql} RETURNING 1", server=server, player=player))


async def hidden(db: Session, server: int) -> list[int]:
    """Return the members whom a server has hidden."""
    return await db.column("SELECT player FROM hidden WHERE server = :server", server=server)
