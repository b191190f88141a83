"""The bot's own Wordle, from a server's grids."""

from dataclasses import dataclass, field

from bot.database.session import Session
from bot.decoding.changes import DayChanged
from bot.results.rules.words import Grid


@dataclass(frozen=True)
class BotGame:
    """The bot's game on a server's day. It is empty until the bot has played."""

    grid: Grid = ()
    basis: str = ""  # the digest of what it was played from
    word: str | None = field(default=None, repr=False)
    is_decoded: bool = False  # the word is only the bot's own reading


async def get(db: Session, server: int, puzzle: int) -> BotGame:
    """Read the bot's game for a server's day."""
    row = await db.one(
        "SELECT * FROM bot_games WHERE (server, puzzle) = (:server, :puzzle)", server=server, puzzle=puzzle
    )
    if row is None:
        return BotGame()
    return BotGame(tuple(row["grid"].split()), row["basis"], row["word"], bool(row["is_decoded"]))


async def put(db: Session, server: int, puzzle: int, game: BotGame) -> None:
    """Save the bot's game for a server's day."""
    row = vars(game) | {"grid": " ".join(game.grid)}
    await db.put("bot_games", server=server, puzzle=puzzle, **row)
    db.note(DayChanged(server, puzzle))
