"""The servers in which a player opened each of the bot's games. Only those servers count or show it."""

from datetime import datetime

from bot.database.session import Session
from bot.play.rules.games import Game


async def note(db: Session, game: Game, server: int, player: int, now: datetime) -> bool:
    """Note that a player opened a game in a server. Returns whether that is the first time."""
    where = {"game_id": game.id, "server": server, "player": player}
    is_known = await db.value(
        "SELECT 1 FROM played_in WHERE (game_id, server, player) = (:game_id, :server, :player)", **where
    )
    await db.put("played_in", **where, opened=now.timestamp())
    return not is_known


async def servers_of(db: Session, game_id: int) -> list[int]:
    """Return the servers in which a game was opened."""
    return await db.column("SELECT DISTINCT server FROM played_in WHERE game_id = :id", id=game_id)


async def games_of(db: Session, server: int, player: int) -> set[int]:
    """Return the ids of the games that a player opened in a server."""
    return set(
        await db.column(
            "SELECT game_id FROM played_in WHERE player = :player AND server = :server",
            server=server,
            player=player,
        )
    )


async def last_server(db: Session, daily: Game) -> int | None:
    """Return the server in which a daily's player last opened a daily of its language."""
    server: int | None = await db.value(
        """SELECT played_in.server FROM played_in CROSS JOIN games ON id = game_id
           WHERE played_in.player = :player AND opened IS NOT NULL
             AND puzzle IS NOT NULL AND word_set = :word_set
           ORDER BY opened DESC, game_id DESC LIMIT 1""",
        player=daily.player,
        word_set=daily.variant.word_set,
    )
    return server
