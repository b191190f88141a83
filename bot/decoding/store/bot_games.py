"""The bot's own Wordle, from a server's grids."""

from bot.database.session import Session
from bot.decoding.changes import DayChanged
from bot.results.rules.words import Grid


async def get(db: Session, server: int, puzzle: int) -> tuple[Grid, str]:
    """Read the bot's grid for a server's day, and the digest of what it was played from.

    Both are empty if it hasn't played.
    """
    row = await db.one(
        "SELECT grid, basis FROM bot_games WHERE (server, puzzle) = (:server, :puzzle)",
        server=server,
        puzzle=puzzle,
    )
    return (tuple(row["grid"].split()), row["basis"]) if row else ((), "")


async def word(db: Session, server: int, puzzle: int) -> tuple[str | None, bool]:
    """Read the word that the bot played against on a server's day, and whether it was decoded."""
    row = await db.one(
        "SELECT word, is_decoded FROM bot_games WHERE (server, puzzle) = (:server, :puzzle)",
        server=server,
        puzzle=puzzle,
    )
    return (row["word"], bool(row["is_decoded"])) if row else (None, False)


async def put(
    db: Session, server: int, puzzle: int, grid: Grid, basis: str, word: str | None, is_decoded: bool
) -> None:
    """Save the bot's game for a server's day."""
    game = {"grid": " ".join(grid), "basis": basis, "word": word, "is_decoded": is_decoded}
    await db.put("bot_games", server=server, puzzle=puzzle, **game)
    db.note(DayChanged(server, puzzle))
