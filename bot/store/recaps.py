"""Each server's latest recap post."""

from dataclasses import dataclass

from bot.store.database import Session


@dataclass(frozen=True)
class Posted:
    server: int
    puzzle: int
    channel: int
    message: int | None = None  # None while it is being sent
    digest: str = ""  # of its text


async def put(db: Session, posted: Posted) -> None:
    await db.put("recaps", **vars(posted), stale=False)


async def note_shown(db: Session, server: int, message: int, digest: str) -> None:
    await db.run("UPDATE recaps SET message = ?, digest = ? WHERE server = ?", message, digest, server)


async def outdate(db: Session, player: int, puzzle: int) -> None:
    await db.run(
        "UPDATE recaps SET stale = 1 WHERE puzzle = ?2 AND server IN (SELECT server FROM members "
        "WHERE player = ?1)",
        player,
        puzzle,
    )


async def outdate_all(db: Session, player: int) -> None:
    await db.run(
        "UPDATE recaps SET stale = 1 WHERE server IN (SELECT server FROM members WHERE player = ?)", player
    )


async def set_stale(db: Session, server: int, stale: bool) -> None:
    await db.run("UPDATE recaps SET stale = ? WHERE server = ?", stale, server)


async def outdated(db: Session) -> list[Posted]:
    rows = await db.all("SELECT server, puzzle, channel, message, digest FROM recaps WHERE stale AND message")
    return [Posted(*row) for row in rows]
