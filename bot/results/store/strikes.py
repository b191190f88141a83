"""What admins have left out of a server's tables: single results, and whole members."""

from bot.database.session import Session
from bot.members.changes import MemberChanged, RankedChanged
from bot.results.changes import ResultChanged
from bot.results.rules.ledger import Key

_KEYED = "(player, record, puzzle) = (:player, :title, :puzzle)"


async def strike(db: Session, server: int, key: Key, mend: int) -> None:
    """Strike a result in a server, by a line of its log."""
    sql = "INSERT OR IGNORE INTO strikes VALUES (:server, :title, :player, :puzzle, :mend)"
    await db.run(sql, server=server, mend=mend, **key._asdict())
    db.note(ResultChanged(key))


async def put_back(db: Session, server: int, key: Key) -> None:
    """Take a server's strike off a result."""
    await db.run(f"DELETE FROM strikes WHERE server = :server AND {_KEYED}", server=server, **key._asdict())
    db.note(ResultChanged(key))


async def of_key(db: Session, key: Key) -> dict[int, int]:
    """Return the servers that have struck a result, each with the line of its log that did."""
    return dict(map(tuple, await db.all(f"SELECT server, mend FROM strikes WHERE {_KEYED}", **key._asdict())))


async def hide(db: Session, server: int, player: int, mend: int) -> None:
    """Hide a member in a server, by a line of its log."""
    sql = "INSERT OR IGNORE INTO hidden VALUES (:server, :player, :mend)"
    await db.run(sql, server=server, player=player, mend=mend)
    _note_member(db, server, player)


async def hidden_by(db: Session, server: int, player: int) -> int | None:
    """Return the line of a server's log that hides a member."""
    sql = "SELECT mend FROM hidden WHERE (server, player) = (:server, :player)"
    mend: int | None = await db.value(sql, server=server, player=player)
    return mend


async def lift(db: Session, server: int, mend: int) -> None:
    """Put back what one line of a server's log left out."""
    for row in await db.all("SELECT player, record, puzzle FROM strikes WHERE mend = :mend", mend=mend):
        await put_back(db, server, Key(*row))
    for player in await db.column("DELETE FROM hidden WHERE mend = :mend RETURNING player", mend=mend):
        _note_member(db, server, player)


def _note_member(db: Session, server: int, player: int) -> None:
    """Note that a member has left a server's tables, or come back to them."""
    db.note(MemberChanged(server, player))
    db.note(RankedChanged(player, server))
