"""What admins have left out of a server's tables: single results, and whole members."""

from bot.database.session import Session
from bot.members.changes import MemberChanged, RankedChanged
from bot.results.changes import ResultChanged
from bot.results.rules.ledger import Key

_KEYED = "(player, record, puzzle) = (:player, :title, :puzzle)"


async def set_struck(db: Session, server: int, key: Key, struck: bool, mend: int | None = None) -> bool:
    """Strike a result in a server or put it back, and return whether that is a change."""
    db.note(ResultChanged(key))
    if struck:
        sql = "INSERT OR IGNORE INTO strikes VALUES (:server, :title, :player, :puzzle, :mend)"
    else:
        sql = f"DELETE FROM strikes WHERE server = :server AND {_KEYED}"
    return bool(await db.all(f"{sql} RETURNING 1", server=server, mend=mend, **key._asdict()))


async def of_key(db: Session, key: Key) -> dict[int, int]:
    """Return the servers that have struck a result, each with the line of its log that did."""
    return dict(map(tuple, await db.all(f"SELECT server, mend FROM strikes WHERE {_KEYED}", **key._asdict())))


async def set_hidden(db: Session, server: int, player: int, hidden: bool, mend: int | None = None) -> bool:
    """Hide a member in a server or show them again, and return whether that is a change."""
    db.note(MemberChanged(server, player))
    db.note(RankedChanged(player, server))
    if hidden:
        sql = "INSERT OR IGNORE INTO hidden VALUES (:server, :player, :mend)"
    else:
        sql = "DELETE FROM hidden WHERE server = :server AND player = :player"
    return bool(await db.all(f"{sql} RETURNING 1", server=server, player=player, mend=mend))


async def hidden_by(db: Session, server: int, player: int) -> int | None:
    """Return the line of a server's log that hides a member."""
    sql = "SELECT mend FROM hidden WHERE (server, player) = (:server, :player)"
    mend: int | None = await db.value(sql, server=server, player=player)
    return mend


async def lift(db: Session, server: int, mend: int) -> None:
    """Put back what one line of a server's log left out."""
    for row in await db.all("SELECT player, record, puzzle FROM strikes WHERE mend = :mend", mend=mend):
        await set_struck(db, server, Key(*row), False)
    for player in await db.column("SELECT player FROM hidden WHERE mend = :mend", mend=mend):
        await set_hidden(db, server, player, False)
