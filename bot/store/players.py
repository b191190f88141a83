"""Profiles, and who took part where."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from bot.rules.players import Level, Palette, Player, Profile
from bot.rules.posts import Source
from bot.store.database import Session


async def profile(db: Session, player: int) -> Profile:
    row = await db.one("SELECT * FROM players WHERE player = ?", player)
    if row is None:
        return Profile()
    return Profile(
        palette=Palette(row["palette"]),
        level=Level(row["level"]),
        tracked=bool(row["tracked"]),
        erased=row["erased"],
        barred_until=row["barred_until"],
        game_id=row["game_id"],
        on_board=bool(row["on_board"]),
        familiar=bool(row["familiar"]),
        shows_words=None if row["shows_words"] is None else bool(row["shows_words"]),
    )


async def update(db: Session, player: int, **changes: Any) -> None:
    """Change some fields of a player's profile."""
    await db.put("players", player=player, **asdict(replace(await profile(db, player), **changes)))


async def took_part(db: Session, player: Player, rename: bool = True) -> None:
    """Old messages come without nicknames, so they pass `rename=False`."""
    if player.server is not None:
        await db.run(
            """INSERT INTO members (server, player, name) VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET name = ?3, gone = gone AND NOT ?4
               WHERE ?3 != '' AND (name = '' OR (?4 AND (name != ?3 OR gone)))""",
            player.server,
            player.id,
            player.name,
            rename,
        )


async def names(db: Session, server: int) -> dict[int, str]:
    """Everyone who took part in a server and is tracked."""
    rows = await db.all(
        """SELECT player, name FROM members LEFT JOIN players USING (player)
           WHERE server = ? AND tracked IS NOT 0""",
        server,
    )
    return {row["player"]: row["name"] for row in rows}


async def bearers(db: Session, server: int, name: str) -> set[int]:
    return set(await db.column("SELECT player FROM members WHERE server = ? AND name = ?", server, name))


async def app_players(db: Session, server: int, since: int, most: int) -> list[Player]:
    """The tracked members who are likeliest to be in the app: first those seen there since a puzzle."""
    rows = await db.all(
        """SELECT player, name FROM members LEFT JOIN players USING (player)
           WHERE server = ?1 AND tracked IS NOT 0
           ORDER BY (SELECT max(puzzle) FROM reports WHERE player = members.player AND title = 'wordle'
                     AND puzzle >= ?2 AND (by_summary OR source IN (?4, ?5))) DESC LIMIT ?3""",
        server,
        since,
        most,
        Source.LIVE,
        Source.AVATAR,
    )
    return [Player(row["player"], row["name"], server) for row in rows]


async def gone(db: Session, server: int) -> set[int]:
    return set(await db.column("SELECT player FROM members WHERE server = ? AND gone", server))


async def looked_up_since(db: Session, server: int, moment: datetime) -> set[int]:
    return set(
        await db.column(
            "SELECT player FROM members WHERE server = ? AND looked_up > ?", server, moment.timestamp()
        )
    )


async def note_looked_up(db: Session, server: int, player: int, name: str | None, now: datetime) -> None:
    """With no name, they have left."""
    await db.run(
        "UPDATE members SET name = coalesce(?3, name), gone = ?3 IS NULL, "
        "looked_up = ?4 WHERE server = ?1 AND player = ?2",
        server,
        player,
        name,
        now.timestamp(),
    )


async def role_wearers(db: Session, server: int) -> dict[int, int]:
    """The role that each was given."""
    rows = await db.all("SELECT player, wears_role FROM members WHERE server = ? AND wears_role", server)
    return {row["player"]: row["wears_role"] for row in rows}


async def set_role(db: Session, server: int, player: int, role: int | None) -> None:
    await db.run("UPDATE members SET wears_role = ? WHERE server = ? AND player = ?", role, server, player)


async def showing_words(db: Session, server: int) -> set[int]:
    return set(
        await db.column(
            "SELECT player FROM members JOIN players USING (player) WHERE server = ? AND shows_words", server
        )
    )
