"""Each player's working board."""

from datetime import UTC, datetime

from bot.database.session import Session
from bot.wordle.notation import write_turns
from bot.working_boards.rules import WorkingBoard
from solver import Turn, WordSet

_BETWEEN_BOARDS = "/"


async def get(db: Session, player: int) -> WorkingBoard | None:
    """Read a player's working board, whatever day it is from."""
    row = await db.one("SELECT * FROM boards WHERE player = :player", player=player)
    if row is None:
        return None
    boards = tuple(map(_turns, row["turns"].split(_BETWEEN_BOARDS)))
    touched = datetime.fromtimestamp(row["touched"], UTC)
    return WorkingBoard(boards, touched, bool(row["hard"]), WordSet(row["words"]))


def _turns(written: str) -> tuple[Turn, ...]:
    """Read stored turns, which unlike typed ones may go on after an all-green row."""
    tokens = written.split()
    return tuple(map(Turn, tokens[::2], tokens[1::2]))


async def put(db: Session, player: int, working: WorkingBoard) -> None:
    """Save a player's working board in place of their last."""
    await db.put(
        "boards",
        player=player,
        turns=_BETWEEN_BOARDS.join(map(write_turns, working.boards)),
        hard=working.hard,
        touched=working.touched.timestamp(),
        words=working.word_set.value,
    )
