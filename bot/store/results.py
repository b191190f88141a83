"""Pasted results: the reports as they came, and the result that stands."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from bot.rules.posts import Origin, Report, Source, standing
from bot.rules.records import Record, Result
from bot.store import recaps, words
from bot.store.database import Session


class Key(NamedTuple):
    """What there is one result for."""

    player: int
    title: str
    puzzle: int

    @classmethod
    def of(cls, player: int, result: Result) -> "Key":
        return cls(player, result.title, result.puzzle)


_KEYED = "WHERE (player, title, puzzle) = (?1, ?2, ?3)"


def _result(row: sqlite3.Row) -> Result:
    return Result(
        row["puzzle"],
        row["score"],
        bool(row["hard"]),
        tuple(row["grid"].split()),
        bool(row["late"]),
        link=(row["server"], row["channel"], row["message"]) if row["channel"] else None,
        title=row["title"],
        number=row["number"],
        lost=bool(row["lost"]),
        changed=bool(row["changed"]),
    )


def _standing(row: sqlite3.Row) -> Result:
    return replace(_result(row), assisted=bool(row["assisted"]))


def origin_of(row: sqlite3.Row) -> Origin:
    return Origin(row["message"], datetime.fromtimestamp(row["created"], UTC), row["server"], row["channel"])


def _columns(player: int, result: Result) -> dict[str, object]:
    return {
        "player": player,
        "title": result.title,
        "puzzle": result.puzzle,
        "score": result.score,
        "hard": result.hard,
        "grid": " ".join(result.rows),
        "late": result.late,
        "number": result.number,
        "lost": result.lost,
        "changed": result.changed,
    }


async def get(db: Session, key: Key) -> Result | None:
    row = await db.one(f"SELECT * FROM results {_KEYED}", *key)
    return _standing(row) if row else None


async def of_player(db: Session, player: int, title: str) -> list[Result]:
    rows = await db.all("SELECT * FROM results WHERE player = ? AND title = ? ORDER BY puzzle", player, title)
    return list(map(_standing, rows))


async def latest(db: Session, player: int, most: int) -> list[Result]:
    """Of Wordle, newest first."""
    rows = await db.all(
        "SELECT * FROM results WHERE player = ? AND title = ? ORDER BY puzzle DESC LIMIT ?",
        player,
        Record.WORDLE,
        most,
    )
    return list(map(_standing, rows))


async def of_players(db: Session, players: Sequence[int], title: str, puzzle: int) -> dict[int, Result]:
    rows = await db.all(
        "SELECT * FROM results WHERE player IN (SELECT value FROM json_each(?)) AND title = ? AND puzzle = ?",
        json.dumps(players),
        title,
        puzzle,
    )
    return {row["player"]: _standing(row) for row in rows}


async def mark_assisted(db: Session, key: Key) -> None:
    await db.run(f"UPDATE results SET assisted = 1 {_KEYED}", *key)


async def is_frozen(db: Session, key: Key) -> bool:
    return key.title == Record.WORDLE and await words.is_frozen(db, key.player, key.puzzle)


async def titles_of(db: Session, player: int) -> list[str]:
    """Most played first."""
    return await db.column(
        "SELECT title FROM results WHERE player = ? GROUP BY title ORDER BY count(*) DESC", player
    )


async def numbered(db: Session, player: int, title: str, number: int) -> int | None:
    """The puzzle under which a printed number stands."""
    puzzle: int | None = await db.value(
        "SELECT puzzle FROM reports WHERE player = ? AND title = ? AND number = ?", player, title, number
    )
    return puzzle


async def reports(db: Session, key: Key) -> list[Report]:
    rows = await db.all(f"SELECT * FROM reports {_KEYED}", *key)
    return [
        Report(_result(row), origin_of(row), bool(row["by_summary"]), Source(row["source"])) for row in rows
    ]


async def reported_in(db: Session, message: int, by_summary: bool = False) -> list[Key]:
    rows = await db.all(
        "SELECT player, title, puzzle FROM reports WHERE message = ? AND by_summary = ?", message, by_summary
    )
    return [Key(*row) for row in rows]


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
        source=report.source,
    )
    return await settle(db, Key.of(player, report.result)) or report.result


async def drop_report(db: Session, key: Key, message: int) -> None:
    await db.run(f"DELETE FROM reports {_KEYED} AND message = ?4", *key, message)
    await settle(db, key)


async def prefer(db: Session, key: Key, message: int) -> None:
    """Make one of a person's reports their correction, in place of any earlier one."""
    await db.run(
        f"UPDATE reports SET source = ?4 {_KEYED} AND source = ?5", *key, Source.SHARE, Source.CORRECTION
    )
    await db.run(
        f"UPDATE reports SET source = ?4, changed = 1 {_KEYED} AND message = ?5",
        *key,
        Source.CORRECTION,
        message,
    )
    await settle(db, key)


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
        await settle(db, Key(player, Record.WORDLE, puzzle))


async def _lift_strikes(db: Session, message: int, puzzle: int) -> list[sqlite3.Row]:
    """Take the strikes off a summary's misdated results. One that is on a person's own paste stays."""
    return await db.all(
        """DELETE FROM strikes WHERE record = ?3
           AND (player, puzzle) IN (SELECT player, puzzle FROM reports WHERE message = ?1 AND puzzle != ?2)
           AND NOT EXISTS (SELECT 1 FROM reports WHERE NOT by_summary
                           AND (player, title, puzzle) = (strikes.player, strikes.record, strikes.puzzle))
           RETURNING server, player""",
        message,
        puzzle,
        Record.WORDLE,
    )


async def remove(db: Session, key: Key) -> None:
    """Remove a result for good."""
    await db.run(
        f"INSERT OR IGNORE INTO removals SELECT player, title, puzzle, message FROM reports {_KEYED}", *key
    )
    await settle(db, key)
    await db.run(f"DELETE FROM reports {_KEYED}", *key)


async def is_removed(db: Session, key: Key) -> bool:
    return bool(await db.value(f"SELECT 1 FROM removals {_KEYED}", *key))


async def settle(db: Session, key: Key) -> Result | None:
    """Derive the result again. The reactions on its pastes, and recaps, may then be out of date."""
    await db.run(f"UPDATE pastes SET stale = 1 WHERE message IN (SELECT message FROM reports {_KEYED})", *key)
    await recaps.outdate(db, key.player, key.puzzle)
    found = [] if await is_removed(db, key) else await reports(db, key)
    result = standing(found) if found else None
    if key.title == Record.WORDLE:
        await words.keep_only_for(db, key.player, key.puzzle, result.rows if result else ())
    if result is None:
        await db.run(f"DELETE FROM results {_KEYED}", *key)
        return None
    server, channel, message = result.link or (None, None, None)
    await db.put("results", **_columns(key.player, result), server=server, channel=channel, message=message)
    return result
