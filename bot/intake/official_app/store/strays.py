"""Grids from the official app that have no known owner. They are colours alone, and are soon forgotten."""

from datetime import datetime, timedelta

from bot.database.session import Session, moment_of
from bot.intake.changes import StrayAdded

_KEPT = timedelta(days=3)


async def add(db: Session, server: int, puzzle: int, rows: tuple[str, ...], posted: datetime) -> None:
    """Keep an ownerless grid for a few days."""
    expires = posted.replace(minute=0, second=0, microsecond=0) + _KEPT  # an exact time could name its owner
    await db.put(
        "stray_grids", server=server, puzzle=puzzle, grid=" ".join(rows), expires=expires.timestamp()
    )
    db.note(StrayAdded())


async def of_puzzle(db: Session, server: int, puzzle: int) -> list[tuple[str, ...]]:
    """Return a server's ownerless grids for a puzzle."""
    grids = await db.column(
        "SELECT grid FROM stray_grids WHERE server = :server AND puzzle = :puzzle",
        server=server,
        puzzle=puzzle,
    )
    return [tuple(grid.split()) for grid in grids]


async def next_expiry(db: Session) -> datetime | None:
    """Return when the next ownerless grid is to be forgotten."""
    return moment_of(await db.value("SELECT min(expires) FROM stray_grids"))


async def expire(db: Session, now: datetime) -> None:
    """Delete the ownerless grids whose time is up."""
    await db.run("DELETE FROM stray_grids WHERE expires <= :now", now=now.timestamp())
