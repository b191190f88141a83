"""Each player's working board."""

from datetime import UTC, datetime

from bot.rules.boards import Board
from bot.rules.typed import read_turns, write_turns
from bot.store.session import Session


async def get(db: Session, player: int) -> Board | None:
    row = await db.one("SELECT * FROM boards WHERE player = :player", player=player)
    if row is None:
        return None
    turns = read_turns(row["turns"]) if row["turns"] else ()
    return Board(turns, datetime.fromtimestamp(row["touched"], UTC), bool(row["hard"]))


async def put(db: Session, player: int, board: Board) -> None:
    await db.run(
        "INSERT OR REPLACE INTO boards VALUES (:player, :turns, :hard, :touched)",
        player=player,
        turns=write_turns(board.turns),
        hard=board.hard,
        touched=board.touched.timestamp(),
    )
