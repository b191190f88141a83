"""The scores that go into a server's tables."""

import json
from collections.abc import Mapping

from bot.rules.records import Record
from bot.rules.tables import LOSS, Score
from bot.store.database import Session

_ASSISTED = {Record.WORDLE: "FALSE", Record.DAILY: "assisted"}


def _counted(record: Record) -> str:
    """The FROM and WHERE of the scores that count. CROSS JOIN starts from a server's members."""
    table, finished = ("results", "NOT late") if record is Record.WORDLE else ("games", "ended")
    return f"""FROM members LEFT JOIN players USING (player) CROSS JOIN {table} AS played USING (player)
               WHERE tracked IS NOT 0 AND {finished} AND NOT EXISTS (
                   SELECT 1 FROM strikes WHERE (server, record, player, puzzle)
                                             = (members.server, '{record}', played.player, played.puzzle))"""


async def scores(db: Session, server: int, record: Record, puzzles: range) -> list[Score]:
    rows = await db.all(
        f"""SELECT player, puzzle, coalesce(score, {LOSS}), {_ASSISTED[record]} {_counted(record)}
            AND members.server = ? AND puzzle >= ? AND puzzle < ?""",
        server,
        puzzles.start,
        puzzles.stop,
    )
    return [Score(*row) for row in rows]


async def having_scores(db: Session, puzzles: Mapping[int, int]) -> list[int]:
    """Of some servers, each with a puzzle, those in which it has a score. One query serves them all."""
    theirs = "AND members.server = CAST(wanted.key AS INTEGER) AND puzzle = wanted.value"
    any_score = " OR ".join(f"EXISTS (SELECT 1 {_counted(record)} {theirs})" for record in Record)
    return await db.column(
        f"SELECT CAST(key AS INTEGER) FROM json_each(?) AS wanted WHERE {any_score}", json.dumps(puzzles)
    )


async def set_struck(
    db: Session, server: int, record: Record, player: int, puzzle: int, struck: bool
) -> None:
    if struck:
        await db.put("strikes", server=server, record=record, player=player, puzzle=puzzle)
    else:
        await db.run(
            "DELETE FROM strikes WHERE (server, record, player, puzzle) = (?, ?, ?, ?)",
            server,
            record,
            player,
            puzzle,
        )
