"""Join words to the Wordle result whose grid they fit."""

from bot.database.session import Session
from bot.dates.puzzles import live_puzzles
from bot.results.rules.ledger import Key
from bot.results.rules.results import Result
from bot.results.rules.words import Grid, Words, result_misfit
from bot.results.store import results, words
from bot.working_boards import store as boards

_RECENT = 7  # results that words may be for


async def join(
    db: Session, player: int, found: Words, grid: Grid, live: range, oldest: int = 0
) -> Result | None:
    """Give words to the player's latest result with this grid, and return it.

    Another game can have the same grid, so only a live result's words are replaced.
    """
    for result in await results.latest_wordles(db, player, _RECENT):
        if result.rows == grid and result.puzzle >= oldest:
            is_joined = await join_to(db, player, result, found, may_replace=result.puzzle in live)
            return result if is_joined else None
    return None


async def join_to(db: Session, player: int, result: Result, found: Words, may_replace: bool = False) -> bool:
    """Give words to one result if they fit it, and return whether they were stored."""
    if result_misfit(found, result):
        return False
    key = Key.of(player, result)
    known = await words.get(db, key)
    if known and not may_replace and not _are_one_game(known, found):
        return False
    await words.put(db, key, found, result.rows)
    return True


def _are_one_game(known: Words, found: Words) -> bool:
    """Return whether two records of words have the same guesses and no conflicting answer."""
    answers = {known.answer, found.answer} - {None}
    return known.guesses == found.guesses and len(answers) <= 1


async def take_from_board(db: Session, player: int, result: Result) -> None:
    """Give a new result the words of the player's working board, if that has the same grid."""
    board = await boards.get(db, player)
    if board is None or not board.turns or not board.variant.is_classic:
        return
    if board.grid == result.rows and result.puzzle in live_puzzles(board.touched):
        await join_to(db, player, result, Words.of(board.guesses, board.grid))
