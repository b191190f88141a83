"""Those whom the bot has given a champion's role. It takes the role from nobody else."""

from collections.abc import Collection
from typing import NamedTuple

from bot.database.session import Session
from bot.outbox.store import errands as outbox
from bot.outbox.store.errands import QueuedErrand


class Wearer(NamedTuple):
    server: int
    player: int
    role: int


async def in_server(db: Session, server: int) -> dict[Wearer, bool]:
    """Each with whether Discord has confirmed it."""
    rows = await db.all("SELECT player, role, confirmed FROM wearers WHERE server = :server", server=server)
    return {Wearer(server, player, role): bool(confirmed) for player, role, confirmed in rows}


async def put(db: Session, wearer: Wearer, confirmed: bool) -> None:
    await db.put("wearers", **wearer._asdict(), confirmed=confirmed)


async def delete(db: Session, wearer: Wearer) -> None:
    await db.run(
        "DELETE FROM wearers WHERE (server, player, role) = (:server, :player, :role)", **wearer._asdict()
    )


async def revise(db: Session, servers: Collection[int]) -> None:
    """Owe the role in those of these servers that have one, or had."""
    with_role = await db.column(
        """SELECT value FROM json_each(:servers)
           WHERE EXISTS (SELECT 1 FROM servers WHERE server = value AND crown_role)
              OR EXISTS (SELECT 1 FROM wearers WHERE server = value)""",
        servers=list(servers),
    )
    for server in with_role:
        await outbox.queue(db, QueuedErrand("roles", str(server), f"roles:{server}", server))
