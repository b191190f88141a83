"""Profiles, and who took part where."""

from dataclasses import asdict, replace
from typing import Any

from bot.rules.players import Level, Palette, Player, Profile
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
    )


async def update(db: Session, player: int, **changes: Any) -> None:
    """Change some fields of a player's profile."""
    await db.put("players", player=player, **asdict(replace(await profile(db, player), **changes)))


async def took_part(db: Session, player: Player, rename: bool = True) -> None:
    """Old messages come without nicknames, so they pass `rename=False`."""
    if player.server is not None:
        await db.run(
            """INSERT INTO members VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?3
               WHERE name != ?3 AND ?3 != '' AND (?4 OR name = '')""",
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
