"""All that is stored about one person."""

from typing import Any

from bot.store.database import Session

_TABLES = (
    "members",
    "reports",
    "results",
    "removals",
    "strikes",
    "named",
    "claims",
    "boards",
    "challenges",
    "players",
)


async def export(db: Session, player: int) -> dict[str, list[dict[str, Any]]]:
    """Everything but private games, whose live answers must stay hidden."""
    return {
        table: [dict(row) for row in await db.all(f"SELECT * FROM {table} WHERE player = ?", player)]
        for table in (*_TABLES, "guesses")
    }


async def erase(db: Session, player: int) -> None:
    await db.run("UPDATE guesses SET player = NULL, name = NULL WHERE player = ?", player)
    for table in (*_TABLES, "games"):
        await db.run(f"DELETE FROM {table} WHERE player = ?", player)
