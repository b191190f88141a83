"""Pasted Wordle results: the reports as they came, and the result that stands."""

import sqlite3
from datetime import UTC, datetime

from bot.rules.posts import Origin, Report, standing
from bot.rules.records import Record, Result
from bot.store.database import Session


def _result(row: sqlite3.Row) -> Result:
    link = (row["server"], row["channel"], row["message"]) if row["channel"] else None
    return Result(
        row["puzzle"],
        row["score"],
        bool(row["hard"]),
        tuple(row["grid"].split()),
        bool(row["late"]),
        link=link,
    )


def origin_of(row: sqlite3.Row) -> Origin:
    return Origin(row["message"], datetime.fromtimestamp(row["created"], UTC), row["server"], row["channel"])


def _columns(player: int, result: Result) -> dict[str, object]:
    return {
        "player": player,
        "puzzle": result.puzzle,
        "score": result.score,
        "hard": result.hard,
        "grid": " ".join(result.rows),
        "late": result.late,
    }


async def get(db: Session, player: int, puzzle: int) -> Result | None:
    row = await db.one("SELECT * FROM results WHERE player = ? AND puzzle = ?", player, puzzle)
    return _result(row) if row else None


async def of_player(db: Session, player: int) -> list[Result]:
    return list(map(_result, await db.all("SELECT * FROM results WHERE player = ? ORDER BY puzzle", player)))


async def reports(db: Session, player: int, puzzle: int) -> list[Report]:
    rows = await db.all("SELECT * FROM reports WHERE player = ? AND puzzle = ?", player, puzzle)
    return [Report(_result(row), origin_of(row), bool(row["by_summary"])) for row in rows]


async def reported_in(db: Session, message: int, by_summary: bool = False) -> list[tuple[int, int]]:
    """Each (player, puzzle) that a message reports."""
    rows = await db.all(
        "SELECT player, puzzle FROM reports WHERE message = ? AND by_summary = ?", message, by_summary
    )
    return [(row["player"], row["puzzle"]) for row in rows]


async def add_report(db: Session, player: int, report: Report) -> Result:
    """Returns the result that then stands."""
    origin = report.origin
    await db.put(
        "reports",
        **_columns(player, report.result),
        message=origin.id,
        server=origin.server,
        channel=origin.channel,
        created=origin.created.timestamp(),
        by_summary=report.by_summary,
    )
    return await _settle(db, player, report.result.puzzle) or report.result


async def drop_report(db: Session, player: int, puzzle: int, message: int) -> None:
    await db.run(
        "DELETE FROM reports WHERE player = ? AND puzzle = ? AND message = ?", player, puzzle, message
    )
    await _settle(db, player, puzzle)


async def move_reports(db: Session, moves: list[tuple[int, int]]) -> None:
    """Give each (message, puzzle) summary its puzzle. Removals and strikes move with their reports."""
    touched, strikes = set(), []
    for message, puzzle in moves:
        strikes += [(*row, puzzle) for row in await _lift_strikes(db, message, puzzle)]
    for message, puzzle in moves:
        for table in ("reports", "removals"):
            where = "WHERE message = ?1 AND puzzle != ?2"
            for player, old in await db.all(f"SELECT player, puzzle FROM {table} {where}", message, puzzle):
                touched |= {(player, old), (player, puzzle)}
            await db.run(f"UPDATE {table} SET puzzle = ?2 {where}", message, puzzle)
    for server, player, puzzle in strikes:
        await db.put("strikes", server=server, record=Record.WORDLE, player=player, puzzle=puzzle)
    for player, puzzle in touched:
        await _settle(db, player, puzzle)


async def _lift_strikes(db: Session, message: int, puzzle: int) -> list[sqlite3.Row]:
    """Take the strikes off a summary's misdated results. One that is on a person's own paste stays."""
    return await db.all(
        """DELETE FROM strikes WHERE record = ?3
           AND (player, puzzle) IN (SELECT player, puzzle FROM reports WHERE message = ?1 AND puzzle != ?2)
           AND NOT EXISTS (SELECT 1 FROM reports WHERE (player, puzzle) = (strikes.player, strikes.puzzle)
                                                   AND NOT by_summary)
           RETURNING server, player""",
        message,
        puzzle,
        Record.WORDLE,
    )


async def remove(db: Session, player: int, puzzle: int) -> None:
    """Remove a result for good."""
    where = "WHERE player = ? AND puzzle = ?"
    await db.run(
        f"INSERT OR IGNORE INTO removals SELECT player, puzzle, message FROM reports {where}", player, puzzle
    )
    for table in ("reports", "results"):
        await db.run(f"DELETE FROM {table} {where}", player, puzzle)


async def is_removed(db: Session, player: int, puzzle: int) -> bool:
    return bool(await db.value("SELECT 1 FROM removals WHERE player = ? AND puzzle = ?", player, puzzle))


async def _settle(db: Session, player: int, puzzle: int) -> Result | None:
    if not (found := await reports(db, player, puzzle)) or await is_removed(db, player, puzzle):
        await db.run("DELETE FROM results WHERE player = ? AND puzzle = ?", player, puzzle)
        return None
    result = standing(found)
    server, channel, message = result.link or (None, None, None)
    await db.put("results", **_columns(player, result), server=server, channel=channel, message=message)
    return result
