"""A member's own record: one result for each title and puzzle, from all of their reports."""

import sqlite3

from bot.database.session import Session
from bot.results.changes import ResultChanged
from bot.results.rules.ledger import Key
from bot.results.rules.results import Result
from bot.results.store import words
from bot.titles import WORDLE

KEYED = "(player, title, puzzle) = (:player, :title, :puzzle)"


def result_of(row: sqlite3.Row) -> Result:
    """Read a result from a row of `results`, `server_results` or `reports`."""
    return Result(
        row["puzzle"],
        row["score"],
        bool(row["hard"]),
        tuple(row["grid"].split()),
        bool(row["late"]),
        bool(row["assisted"]),
        link=(row["server"], row["channel"], row["message"]) if row["channel"] else None,
        title=row["title"],
        number=row["number"],
        lost=bool(row["lost"]),
        changed=bool(row["changed"]),
        entered="entered" in row.keys() and bool(row["entered"]),  # noqa: SIM118 (a row holds its values)
    )


def columns(player: int, result: Result) -> dict[str, object]:
    """Return a result as the columns that `results`, `server_results` and `reports` share."""
    return {
        "player": player,
        "title": result.title,
        "puzzle": result.puzzle,
        "score": result.score,
        "hard": result.hard,
        "grid": " ".join(result.rows),
        "late": result.late,
        "assisted": result.assisted,
        "number": result.number,
        "lost": result.lost,
        "changed": result.changed,
    }


async def get(db: Session, key: Key) -> Result | None:
    """Return a member's own result for a puzzle."""
    row = await db.one(f"SELECT * FROM results WHERE {KEYED}", **key._asdict())
    return result_of(row) if row else None


async def of_player(db: Session, player: int) -> list[Result]:
    """Return all of a member's own results, by title and then by puzzle."""
    rows = await db.all("SELECT * FROM results WHERE player = :player ORDER BY title, puzzle", player=player)
    return list(map(result_of, rows))


async def count_of(db: Session, player: int) -> int:
    """Return how many results a member has, in all games."""
    count: int = await db.value("SELECT count(*) FROM results WHERE player = :player", player=player)
    return count


async def latest_wordles(db: Session, player: int, most: int) -> list[Result]:
    """Return a member's latest Wordle results, newest first."""
    rows = await db.all(
        "SELECT * FROM results WHERE player = :player AND title = :title ORDER BY puzzle DESC LIMIT :most",
        player=player,
        title=WORDLE.slug,
        most=most,
    )
    return list(map(result_of, rows))


async def latest_of(db: Session, player: int, slug: str) -> Result | None:
    """Return a member's latest result in one title, if they have any."""
    sql = "SELECT * FROM results WHERE player = :player AND title = :title ORDER BY puzzle DESC LIMIT 1"
    row = await db.one(sql, player=player, title=slug)
    return result_of(row) if row else None


async def slugs_of(db: Session, player: int) -> list[str]:
    """Return the titles that a member has played, the most played first."""
    return await db.column(
        "SELECT title FROM results WHERE player = :player GROUP BY title ORDER BY count(*) DESC",
        player=player,
    )


async def slugs_since(db: Session, player: int, first: int = 0) -> list[str]:
    """Return the titles that a member has played since a day, the last played first."""
    return await db.column(
        """SELECT title FROM results WHERE player = :player AND puzzle >= :first
           GROUP BY title ORDER BY max(puzzle) DESC, title != :wordle, count(*) DESC""",
        player=player,
        first=first,
        wordle=WORDLE.slug,
    )


async def save(db: Session, key: Key, before: Result | None, result: Result | None) -> None:
    """Put a result, or none, in the place of the one that stood. Words go with the game that they made."""
    if result == before:
        return
    db.note(ResultChanged(key, is_new=before is None))
    if result is None:
        await words.delete(db, key)
        await db.run(f"DELETE FROM results WHERE {KEYED}", **key._asdict())
        return
    if before and (result.rows, result.score) != (before.rows, before.score):
        await words.swap(db, key, result.rows)
    elif before and result.hard != before.hard:
        await words.review_again(db, key)
    server, channel, message = result.link or (None, None, None)
    await db.put(
        "results",
        **columns(key.player, result),
        server=server,
        channel=channel,
        message=message,
    )
