"""All that is stored about one person."""

from typing import Any

from bot.store.database import Session

_ERASED = (
    "members",
    "reports",
    "results",
    "removals",
    "pastes",
    "words",
    "freezes",
    "hinted",
    "reminders",
    "named",
    "claims",
    "boards",
    "challenges",
    "games",
    "players",
)
_KEPT = ("strikes", "hidden", "ties", "unread_names")  # an admin's decisions, and what keeps a name unread


async def export(db: Session, player: int) -> dict[str, list[dict[str, Any]]]:
    """Everything but the answers of unfinished games."""
    stored = {
        table: [dict(row) for row in await db.all(f"SELECT * FROM {table} WHERE player = ?", player)]
        for table in (*_ERASED, *_KEPT, "guesses")
    }
    stored["games"] = [game if game["ended"] else game | {"answer": None} for game in stored["games"]]
    return stored


async def erase(db: Session, player: int) -> None:
    await db.run("UPDATE guesses SET player = NULL, name = NULL WHERE player = ?", player)
    await db.run("DELETE FROM ties WHERE player = ? AND NOT barred", player)
    for table in _ERASED:
        await db.run(f"DELETE FROM {table} WHERE player = ?", player)


async def posts_naming(db: Session, player: int) -> tuple[list[tuple[int, int, int]], list[int]]:
    """A player's challenge posts, as (challenge, channel, message), and their shared games."""
    challenges = await db.all(
        """SELECT id, channel, message FROM challenges WHERE message
           AND (player = ?1 OR id IN (SELECT challenge FROM games WHERE player = ?1 AND ended))""",
        player,
    )
    shared = await db.column("SELECT DISTINCT game_id FROM guesses WHERE player = ?", player)
    return [(row[0], row[1], row[2]) for row in challenges], shared
