"""What Discord may not yet show as the database has it."""

from dataclasses import dataclass

from bot.store.changes import Owed
from bot.store.session import Session


@dataclass(frozen=True)
class Debt:
    kind: str
    subject: str
    server: int | None
    channel: int | None
    revision: int = 0


async def owe(db: Session, debt: Debt) -> None:
    await db.run(
        """INSERT INTO outbox (kind, subject, server, channel) VALUES (:kind, :subject, :server, :channel)
           ON CONFLICT DO UPDATE SET revision = revision + 1""",
        **vars(debt),
    )
    db.note(Owed())


async def pending(db: Session, kind: str) -> list[Debt]:
    return [
        Debt(*row)
        for row in await db.all("SELECT * FROM outbox WHERE kind = :kind ORDER BY rowid", kind=kind)
    ]


async def paid(db: Session, debt: Debt) -> None:
    """It stays if it has been owed again since it was read."""
    await db.run(
        "DELETE FROM outbox WHERE (kind, subject, revision) = (:kind, :subject, :revision)", **vars(debt)
    )
