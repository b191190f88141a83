"""The scores that go into a server's tables."""

from bot.rules.records import Record
from bot.rules.tables import LOSS, Score
from bot.store.database import Session

# A daily that was begun and left until its date passed is a loss.
_COUNTED = {
    Record.WORDLE: ("results", "0", "NOT late"),
    Record.DAILY: (
        "games",
        "assisted",
        "(ended OR puzzle < ?5 AND EXISTS (SELECT 1 FROM guesses WHERE game_id = id))",
    ),
}


async def scores(db: Session, server: int, record: Record, puzzles: range, first_live: int) -> list[Score]:
    """CROSS JOIN starts from the members, so other servers cost nothing."""
    table, assisted, counted = _COUNTED[record]
    rows = await db.all(
        f"""SELECT player, puzzle, coalesce(score, {LOSS}), {assisted}
            FROM members LEFT JOIN players USING (player) CROSS JOIN {table} AS played USING (player)
            WHERE members.server = ?1 AND tracked IS NOT 0 AND puzzle >= ?3 AND puzzle < ?4 AND {counted}
              AND NOT EXISTS (SELECT 1 FROM strikes WHERE (server, record, player, puzzle)
                                                        = (?1, ?2, played.player, played.puzzle))""",
        *(server, record, puzzles.start, puzzles.stop, *[first_live] * (record is Record.DAILY)),
    )
    return [Score(*row) for row in rows]


async def set_struck(
    db: Session, server: int, record: Record, player: int, puzzle: int, struck: bool
) -> None:
    if struck:
        await db.put("strikes", server=server, record=record, player=player, puzzle=puzzle)
    else:
        await db.run(
            "DELETE FROM strikes WHERE (server, record, player, puzzle) = (?, ?, ?, ?)",
            *(server, record, player, puzzle),
        )
