"""Each player's working board."""

from datetime import UTC, datetime

from bot.database.session import Session
from bot.wordle.notation import write_turns
from bot.working_boards.rules import Board
from solver import Turn, WordSet

_BETWEEN_SIDES = "/"


async def get(db: Session, player: int) -> Board | None:
    row = await db.one("SELECT * FROM boards WHERE player = :player", player=player)
    if row is None:
        return None
    first, *others = map(_turns, row["turns"].split(_BETWEEN_SIDES))
    touched = datetime.fromtimestamp(row["touched"], UTC)
    return Board(first, touched, bool(row["hard"]), WordSet(row["words"]), tuple(others))


def _turns(written: str) -> tuple[Turn, ...]:
    """Not as typed text is read: a board that is being corrected may go on after an all-green row."""
    tokens = written.split()
    return tuple(map(Turn, tokens[::2], tokens[1::2]))


async def put(db: Session, player: int, board: Board) -> None:
    await db.put(
        "boards",
        player=player,
        turns=_BETWEEN_SIDES.join(map(write_turns, board.sides)),
        hard=board.hard,
        touched=board.touched.timestamp(),
        words=board.words.value,
    )
