"""Pasted Wordle results."""

from bot.rules.records import Result
from bot.store.database import Session


async def add(db: Session, player: int, result: Result) -> bool:
    """False if the player already has a result for that puzzle."""
    added = await db.one(
        """INSERT OR IGNORE INTO results (player, puzzle, score, hard, grid, late)
           VALUES (?, ?, ?, ?, ?, ?) RETURNING 1""",
        *(player, result.puzzle, result.score, result.hard, " ".join(result.rows), result.late),
    )
    return added is not None


async def of_player(db: Session, player: int) -> list[Result]:
    rows = await db.all("SELECT * FROM results WHERE player = ? ORDER BY puzzle", player)
    return [
        Result(row["puzzle"], row["score"], bool(row["hard"]), tuple(row["grid"].split()), bool(row["late"]))
        for row in rows
    ]
