"""The messages that got a reaction, so that it can be kept true."""

from dataclasses import dataclass

from bot.rules.marks import Mark
from bot.store.database import Session


@dataclass(frozen=True)
class Paste:
    message: int
    player: int
    server: int | None
    channel: int
    refused: bool
    mark: Mark | None


async def put(db: Session, paste: Paste, stale: bool = False) -> None:
    await db.put("pastes", **vars(paste), stale=stale)


async def forget(db: Session, message: int) -> None:
    await db.run("DELETE FROM pastes WHERE message = ?", message)


async def get(db: Session, message: int) -> Paste | None:
    row = await db.one("SELECT player, server, channel, refused, mark FROM pastes WHERE message = ?", message)
    if row is None:
        return None
    player, server, channel, refused, mark = row
    return Paste(message, player, server, channel, bool(refused), Mark(mark) if mark else None)


async def stale(db: Session) -> list[int]:
    return await db.column("SELECT message FROM pastes WHERE stale")


async def had_removal(db: Session, message: int) -> bool:
    return bool(await db.value("SELECT 1 FROM removals WHERE message = ?", message))
