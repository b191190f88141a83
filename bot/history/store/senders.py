"""The people whom a server's imports have met, and whose results theirs are."""

import sqlite3

from bot.database import meta
from bot.database.session import Session
from bot.history.imports import KnownSender
from bot.members.changes import MemberChanged


async def hash_key(db: Session, server: int) -> bytes:
    """Return the key with which a server's senders are hashed. No two servers have the same."""
    return f"{await meta.get(db, 'sender_key')}:{server}".encode()


def _sender(row: sqlite3.Row) -> KnownSender:
    """Build a sender from its row."""
    return KnownSender(row["id"], row["name"], row["player"], bool(row["is_left_out"]))


async def of_server(db: Session, server: int) -> dict[str, KnownSender]:
    """Return a server's senders by their digests, in the order of their names."""
    rows = await db.all("SELECT * FROM senders WHERE server = :server ORDER BY name, id", server=server)
    return {row["digest"]: _sender(row) for row in rows}


async def get(db: Session, server: int, sender: int) -> KnownSender | None:
    """Return one of a server's senders."""
    row = await db.one("SELECT * FROM senders WHERE (server, id) = (:server, :id)", server=server, id=sender)
    return _sender(row) if row else None


async def add(db: Session, server: int, digest: str) -> KnownSender:
    """Store a new sender, who is left out until they are given to a player."""
    sql = "INSERT INTO senders VALUES (NULL, :server, :digest, NULL, NULL, 1) RETURNING *"
    return _sender((await db.all(sql, server=server, digest=digest))[0])


async def save(db: Session, sender: KnownSender) -> None:
    """Store what has been settled of a sender."""
    await db.update(
        "senders", sender.id, name=sender.name, player=sender.player, is_left_out=sender.is_left_out
    )


async def note_name(db: Session, sender: int, digest: str) -> None:
    """Store the hash of a name that a sender has in a file."""
    await db.run("INSERT OR IGNORE INTO sender_names VALUES (:sender, :digest)", sender=sender, digest=digest)


async def name_digests(db: Session, server: int) -> set[tuple[int, str]]:
    """Return each of a server's senders with the hash of each name that they have had."""
    sql = """SELECT sender, sender_names.digest FROM senders JOIN sender_names ON sender = id
             WHERE server = :server"""
    return set(map(tuple, await db.all(sql, server=server)))


async def delete(db: Session, sender: int) -> None:
    """Forget a sender."""
    await db.run("DELETE FROM senders WHERE id = :id", id=sender)


async def members(db: Session, server: int) -> dict[int, str]:
    """Return the names of the real members who took part in a server, tracked or not."""
    rows = await db.all(
        "SELECT player, name FROM members WHERE server = :server AND player > 0", server=server
    )
    return dict(map(tuple, rows))


async def opted_out(db: Session, players: list[int]) -> set[int]:
    """Return those of some players who have erased their data or switched tracking off."""
    sql = """SELECT player FROM players
             WHERE player IN (SELECT value FROM json_each(:players)) AND (erased OR NOT tracked)"""
    return set(await db.column(sql, players=players))


async def note_move(db: Session, mend: int, sender: int, former: int) -> None:
    """Store who had a sender's results before an import."""
    await db.put("moved_senders", sender=sender, mend=mend, player=former)


async def moves_of(db: Session, mend: int) -> dict[int, int]:
    """Return, by sender, the players from whom an import moved results that haven't moved again."""
    rows = await db.all(
        """SELECT sender, player FROM moved_senders AS moved WHERE mend = :mend
           AND NOT EXISTS (SELECT 1 FROM moved_senders WHERE sender = moved.sender AND mend > :mend)""",
        mend=mend,
    )
    return dict(map(tuple, rows))


async def forget_moves(db: Session, *, mend: int | None = None, sender: int | None = None) -> None:
    """Forget the moves of an import or of a sender, so that no Undo reverses them."""
    await db.run("DELETE FROM moved_senders WHERE mend = :mend OR sender = :sender", mend=mend, sender=sender)


async def dismiss(db: Session, server: int, stand_in: int) -> None:
    """Delete a stand-in, with whatever admins had decided about them."""
    for table in (
        "mended_results",
        "mended_members",
        "server_results",
        "strikes",
        "hidden",
        "habits",
        "cup_teams",
        "members",
    ):
        await db.run(f"DELETE FROM {table} WHERE player = :player", player=stand_in)
    db.note(MemberChanged(server, stand_in))
