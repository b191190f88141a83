"""Each player's working board, and the last few that were replaced."""

import hashlib
from dataclasses import replace
from datetime import UTC, datetime
from sqlite3 import Row

from bot.database.session import Session
from bot.wordle.notation import write_turns
from bot.working_boards.rules import WorkingBoard
from solver import Turn, WordSet

_BETWEEN_BOARDS = "/"
_REPLACED_KEPT = 10  # for each player


async def get(db: Session, player: int) -> WorkingBoard | None:
    """Read a player's working board, whatever day it is from."""
    row = await db.one("SELECT * FROM boards WHERE player = :player", player=player)
    return replace(_board(row), replaced=row["replaced"]) if row else None


async def put(db: Session, player: int, working: WorkingBoard) -> None:
    """Save a player's working board in place of their last."""
    await db.put("boards", player=player, replaced=working.replaced, **_columns(working))


async def get_replaced(db: Session, player: int, digest: str) -> WorkingBoard | None:
    """Read a board that `keep_replaced` kept, unless it has been dropped or erased."""
    row = await db.one(
        "SELECT * FROM replaced_boards WHERE (player, digest) = (:player, :digest)",
        player=player,
        digest=digest,
    )
    return _board(row) if row else None


async def keep_replaced(db: Session, player: int, working: WorkingBoard) -> str:
    """Keep a board for Undo, and return its digest, which unlike a number can never name another board."""
    game = f"{_written(working)} {working.hard} {working.word_set}"
    digest = hashlib.sha256(game.encode()).hexdigest()[:16]
    await db.run(
        "DELETE FROM replaced_boards WHERE player = :player AND rowid NOT IN ("
        "SELECT rowid FROM replaced_boards WHERE player = :player AND digest != :digest "
        "ORDER BY rowid DESC LIMIT :others)",
        player=player,
        digest=digest,
        others=_REPLACED_KEPT - 1,
    )
    await db.put("replaced_boards", player=player, digest=digest, **_columns(working))
    return digest


def _board(row: Row) -> WorkingBoard:
    boards = tuple(map(_turns, row["turns"].split(_BETWEEN_BOARDS)))
    touched = datetime.fromtimestamp(row["touched"], UTC)
    return WorkingBoard(boards, touched, bool(row["hard"]), WordSet(row["words"]))


def _turns(written: str) -> tuple[Turn, ...]:
    """Read stored turns, which unlike typed ones may go on after an all-green row."""
    tokens = written.split()
    return tuple(map(Turn, tokens[::2], tokens[1::2]))


def _columns(working: WorkingBoard) -> dict[str, object]:
    return {
        "turns": _written(working),
        "hard": working.hard,
        "touched": working.touched.timestamp(),
        "words": working.word_set.value,
    }


def _written(working: WorkingBoard) -> str:
    return _BETWEEN_BOARDS.join(map(write_turns, working.boards))
