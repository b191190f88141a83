"""What only a shared game has: who started it, its last move, and how much its post has shown."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.database.session import Session
from bot.play.changes import GameChanged


@dataclass(frozen=True)
class SharedState:
    """The state of a shared game's post."""

    moved: datetime
    shown: int  # of the guesses made
    notice: str | None
    offered: str | None  # a typed word that would spend the last turn
    post: int | None  # its live copy's message
    is_kept: bool  # whether the bot can redraw it unasked


async def get(db: Session, game_id: int) -> SharedState:
    """Return the state of a shared game's post."""
    [row] = await db.all(
        """SELECT moved, shown, notice, offered, coalesce(message, replaced), kind IS NOT NULL
           FROM games LEFT JOIN posts ON game = id WHERE id = :id""",
        id=game_id,
    )
    moved, shown, notice, offered, post, is_kept = row
    return SharedState(datetime.fromtimestamp(moved, UTC), shown, notice, offered, post, bool(is_kept))


async def note_shown(db: Session, game_id: int, guesses: int) -> None:
    """Note how many guesses the post has shown."""
    await db.run("UPDATE games SET shown = max(shown, :guesses) WHERE id = :id", guesses=guesses, id=game_id)


async def set_notice(db: Session, game_id: int, notice: str, offered: str | None) -> None:
    """Have the post say why a typed guess wasn't played, and perhaps offer to play it."""
    await db.update("games", game_id, notice=notice, offered=offered)
    db.note(GameChanged(game_id))


async def add_starter(db: Session, game_id: int, player: int) -> None:
    """Note that a player opened the game with `/play`."""
    await db.put("starters", game_id=game_id, player=player)


async def note_began(db: Session, game_id: int, player: int) -> None:
    """Note whose `/play` dealt the board."""
    await db.put("starters", game_id=game_id, player=player, began=True)


async def began(db: Session, game_id: int, player: int) -> bool:
    """Return whether a player's `/play` dealt the board."""
    sql = "SELECT began FROM starters WHERE game_id = :id AND player = :player"
    return bool(await db.value(sql, id=game_id, player=player))


async def is_playing(db: Session, game_id: int, player: int) -> bool:
    """Return whether a player started the game, or has guessed in it."""
    return bool(
        await db.value(
            """SELECT 1 FROM starters WHERE game_id = :id AND player = :player
               UNION ALL SELECT 1 FROM guesses WHERE game_id = :id AND player = :player""",
            id=game_id,
            player=player,
        )
    )


async def drop_notices(db: Session, server: int) -> None:
    """Take the notice off each of a server's shared boards."""
    await db.run(
        """UPDATE games SET notice = NULL, offered = NULL
           WHERE id IN (SELECT game FROM posts WHERE server = :server) AND notice IS NOT NULL""",
        server=server,
    )
