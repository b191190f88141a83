"""Each server's latest recap post."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.rules.ledger import Key
from bot.store import outbox
from bot.store.changes import MemberChanged
from bot.store.outbox import Debt
from bot.store.session import Session


@dataclass(frozen=True)
class Posted:
    server: int
    puzzle: int
    channel: int
    message: int | None = None  # None while it is being sent
    digest: str = ""  # of its text


async def put(db: Session, posted: Posted) -> None:
    await db.put("recaps", **vars(posted))


async def note_shown(db: Session, server: int, message: int, digest: str) -> None:
    await db.run(
        "UPDATE recaps SET message = :message, digest = :digest WHERE server = :server",
        message=message,
        digest=digest,
        server=server,
    )


async def get(db: Session, server: int) -> Posted | None:
    row = await db.one("SELECT * FROM recaps WHERE server = :server", server=server)
    return Posted(*row) if row else None


async def revise(db: Session, keys: Collection[Key], members: Collection[MemberChanged]) -> None:
    """Owe the recaps that show these results or members."""
    rows = await db.all(
        """SELECT server, channel FROM json_each(:keys) CROSS JOIN members ON player =
           json_extract(value, '$[0]')
           CROSS JOIN recaps USING (server) WHERE puzzle = json_extract(value, '$[2]')
           UNION SELECT server, channel FROM recaps WHERE server IN (SELECT value
           FROM json_each(:servers))""",
        keys=list(keys),
        servers=[member.server for member in members],
    )
    for server, channel in rows:
        await outbox.owe(db, Debt("recap", str(server), server, channel))
