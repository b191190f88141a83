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
        game_id=row["game_id"],
        on_board=bool(row["on_board"]),
    )


async def update(db: Session, player: int, **changes: Any) -> None:
    """Change some fields of a player's profile."""
    fields = asdict(replace(await profile(db, player), **changes))
    await db.run(
        f"INSERT OR REPLACE INTO players (player, {', '.join(fields)}) VALUES (?{', ?' * len(fields)})",
        player,
        *fields.values(),
    )


async def took_part(db: Session, player: Player) -> None:
    if player.server is not None:
        await db.run("INSERT OR REPLACE INTO members VALUES (?, ?, ?)", player.server, player.id, player.name)
