"""The official app's summaries, and which puzzle each is about."""

import json
import sqlite3
from collections.abc import Mapping

from bot.rules.posts import Origin, Source
from bot.rules.summaries import Dating
from bot.store.database import Session

_LATELY = 3  # days


async def get(db: Session, message: int) -> tuple[int, Dating] | None:
    """Its puzzle as it stands, and its dating as it was when it was read."""
    row = await db.one("SELECT * FROM summaries WHERE message = ?", message)
    return (row["puzzle"], _dating(row)) if row else None


async def before(db: Session, origin: Origin) -> Dating | None:
    """The channel's previous summary."""
    row = await db.one(
        """SELECT * FROM summaries WHERE server = ? AND channel = ? AND message < ?
           ORDER BY message DESC LIMIT 1""",
        origin.server,
        origin.channel,
        origin.id,
    )
    return _dating(row) if row else None


def _dating(row: sqlite3.Row) -> Dating:
    tally = {offset: (pastes, calendar) for offset, pastes, calendar in json.loads(row["tally"])}
    return Dating(row["run"], row["streak"], tally)


async def put(db: Session, origin: Origin, dating: Dating) -> None:
    await db.put(
        "summaries",
        message=origin.id,
        server=origin.server,
        channel=origin.channel,
        created=origin.created.timestamp(),
        puzzle=dating.puzzle,
        run=dating.run,
        streak=dating.streak,
        tally=json.dumps([(offset, *votes) for offset, votes in dating.tally.items()]),
    )


async def redate_run(db: Session, origin: Origin, dating: Dating) -> list[tuple[int, int]]:
    """Give the run's earlier summaries its present offset. Returns each (message, puzzle) that changed."""
    rows = await db.all(
        """UPDATE summaries SET puzzle = streak + ?1
           WHERE server = ?2 AND channel = ?3 AND message >= ?4 AND message < ?5 AND puzzle != streak + ?1
           RETURNING message, puzzle""",
        dating.offset,
        origin.server,
        origin.channel,
        dating.run,
        origin.id,
    )
    return [(row["message"], row["puzzle"]) for row in rows]


async def shift_rest_of_run(db: Session, origin: Origin, run: int, days: int) -> list[tuple[int, int]]:
    """Move the run's later summaries. Returns each (message, puzzle)."""
    rows = await db.all(
        """UPDATE summaries SET puzzle = puzzle + ?
           WHERE server = ? AND channel = ? AND run = ? AND message > ?
           RETURNING message, puzzle""",
        days,
        origin.server,
        origin.channel,
        run,
        origin.id,
    )
    return [(row["message"], row["puzzle"]) for row in rows]


async def is_awaited(db: Session, player: int, last_puzzle: int) -> bool:
    """Whether the player's last result came from the app, and its server has had no later summary."""
    return bool(
        await db.value(
            """SELECT 1 FROM reports WHERE (player, title, puzzle) = (?1, 'wordle', ?2)
               AND (by_summary OR source IN (?3, ?4))
               AND NOT EXISTS (SELECT 1 FROM summaries WHERE server = reports.server AND puzzle > ?2)""",
            player,
            last_puzzle,
            Source.LIVE,
            Source.AVATAR,
        )
    )


async def expected(db: Session, puzzles: Mapping[int, int]) -> set[int]:
    """Of some servers, each with a puzzle, those that had a summary lately but have none for it yet."""
    return set(
        await db.column(
            f"""SELECT CAST(key AS INTEGER) FROM json_each(?) AS wanted
                WHERE (SELECT max(puzzle) FROM summaries WHERE server = CAST(key AS INTEGER))
                      BETWEEN wanted.value - {_LATELY} AND wanted.value - 1""",
            json.dumps(puzzles),
        )
    )
