"""Join words, and the mark of a hint, to the Wordle result whose grid they fit."""

from datetime import datetime

from bot.rules.calendar import live_puzzles
from bot.rules.records import Result
from bot.rules.words import Grid, Words, misfit
from bot.store import boards, recaps, results, words
from bot.store.database import Session
from bot.store.results import Key

_RECENT = 7  # results that words may be for


async def join(db: Session, player: int, found: Words, grid: Grid, oldest: int = 0) -> Result | None:
    """Give words to the player's latest result with this grid, and return it."""
    alike = (
        each
        for each in await results.latest(db, player, _RECENT)
        if each.rows == grid and each.puzzle >= oldest
    )
    if (result := next(alike, None)) and await join_to(db, player, result, found):
        return result
    return None


async def join_to(db: Session, player: int, result: Result, found: Words) -> bool:
    if not result.rows or misfit(found, result.rows):
        return False
    await words.put(db, player, result.puzzle, found, result.rows)
    await recaps.outdate(db, player, result.puzzle)
    return True


async def take_from_board(db: Session, player: int, result: Result, posted: datetime) -> None:
    """What the player's working board tells of a result that has just come."""
    if any(hint.helped(result, posted) for hint in await words.hints(db, player)):
        await results.mark_assisted(db, Key.of(player, result))
    board = await boards.get(db, player)
    if (
        board
        and result.puzzle in live_puzzles(board.touched)
        and board.grid == result.rows
        and not await words.get(db, player, result.puzzle)
    ):
        await join_to(db, player, result, Words.of(board.guesses, board.grid))
