"""What only a shared game has: who started it, its last move, and how much its post has shown."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.database.session import Session
from bot.play.changes import GameChanged


@dataclass(frozen=True)
class SharedState:
    """The state of a shared game's post."""

    moved: datetime
    shown: int  # guesses
    notice: str | None
    post: int | None  # its live copy's message
    is_kept: bool  # whether the bot can redraw it unasked


async def get(db: Session, game_id: int) -> SharedState:
    """Return the state of a shared game's post."""
    [row] = await db.all(
        """SELECT moved, shown, notice, coalesce(message, replaced), kind IS NOT NULL
           FROM games LEFT JOIN posts ON game = id WHERE id = :id""",
        id=game_id,
    )
    moved, shown, notice, post, is_kept = row
    return SharedState(datetime.fromtimestamp(moved, UTC), shown, notice, post, bool(is_kept))


async def note_move(db: Session, game_id: int, now: datetime) -> None:
    """Note the time of a move, which clears the notice."""
    await db.update("games", game_id, moved=now.timestamp(), notice=None)


async def note_shown(db: Session, game_id: int, guesses: int) -> None:
    """Note how many guesses the post has shown."""
    await db.run("UPDATE games SET shown = max(shown, :guesses) WHERE id = :id", guesses=guesses, id=game_id)


async def set_notice(db: Session, game_id: int, notice: str) -> None:
    """Have the post say why a typed guess wasn't played."""
    await db.update("games", game_id, notice=notice)
    db.note(GameChanged(game_id))


async def add_starter(db: Session, game_id: int, player: int) -> None:
    """Note that a player opened the game with `/play`."""
    await db.put("starters", game_id=game_id, player=player)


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
