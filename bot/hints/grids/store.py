"""The bot's own Wordle, from a server's grids."""

from bot.database.session import Session
from bot.hints.changes import BotPlayed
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


async def word(db: Session, server: int, puzzle: int) -> str | None:
    """Read the word that the bot played against on a server's day."""
    found: str | None = await db.value(
        "SELECT word FROM bot_games WHERE (server, puzzle) = (:server, :puzzle)", server=server, puzzle=puzzle
    )
    return found


async def put(db: Session, server: int, puzzle: int, grid: Grid, basis: str, word: str | None) -> None:
    """Save the bot's game for a server's day."""
    await db.put("bot_games", server=server, puzzle=puzzle, grid=" ".join(grid), basis=basis, word=word)
    db.note(BotPlayed(server, puzzle))
