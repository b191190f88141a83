"""Profiles, and who took part where."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import datetime
from operator import attrgetter
from typing import Any

from pydantic import TypeAdapter

from bot.database.changes import Lasting
from bot.database.session import Session
from bot.members.changes import MemberChanged, RankedChanged
from bot.members.rules import Player, Profile

_PROFILE = TypeAdapter(Profile)
_LASTING = attrgetter("tracked", "erased", "shows_words")  # what a restore must not undo


async def profile(db: Session, player: int) -> Profile:
    """Return a member's profile, which has the defaults if none is stored."""
    row = await db.one("SELECT * FROM players WHERE player = :player", player=player)
    if row is None:
        return Profile()
    return _PROFILE.validate_python({**row, "helped": json.loads(row["helped"])})


async def update(db: Session, player: int, **changes: Any) -> None:
    """Change some fields of a player's profile."""
    before = await profile(db, player)
    after = replace(before, **changes)
    if after == before:
        return
    await db.put("players", player=player, **asdict(after) | {"helped": list(after.helped)})
    if _LASTING(after) != _LASTING(before):
        db.note(Lasting("players", (player,)))
    if after.tracked != before.tracked:
        db.note(RankedChanged(player))
        await note_everywhere(db, player)


async def note_everywhere(db: Session, player: int) -> None:
    """Note that what counts of a player's has changed in each of their servers."""
    for server in await db.column("SELECT server FROM members WHERE player = :player", player=player):
        db.note(MemberChanged(server, player))


async def servers_of(db: Session, player: int) -> list[int]:
    """Return the servers that have the bot, and that a player took part in and isn't known to have left."""
    return await db.column(
        """SELECT server FROM members LEFT JOIN servers USING (server)
           WHERE player = :player AND NOT gone AND removed IS NULL""",
        player=player,
    )


async def took_part(db: Session, player: Player, day: int, rename: bool = True) -> None:
    """Note that a player took part in their server on a day.

    Old messages come without nicknames, so they pass `rename=False`.
    """
    if player.server is None:
        return
    member = {"server": player.server, "player": player.id}
    known = await db.one(
        "SELECT name, gone, since, own_since FROM members WHERE (server, player) = (:server, :player)",
        **member,
    )
    row: dict[str, Any] = dict(known or {"name": "", "gone": False, "since": day})
    if known is None or day < known["since"]:
        row["since"] = day
        db.note(MemberChanged(player.server, player.id))
    if row.get("own_since") is not None:
        row["own_since"] = min(row["own_since"], day)
    if player.name and rename:
        row["gone"] = False
    if player.name and (rename or not row["name"]):
        row["name"] = player.name
    if known is None or row != dict(known):
        await db.put("members", **member, **row)


async def backdate(db: Session, server: int, days: Mapping[int, int]) -> None:
    """Date members from the days on which an import shows them playing, where those are earlier."""
    rows = await db.all("SELECT player, since FROM members WHERE server = :server", server=server)
    for player, since in rows:
        if days.get(player, since) < since:
            await redate(db, server, player, days[player])


async def redate(db: Session, server: int, player: int, imported: int | None) -> None:
    """Date a member from their first imported day, or from their own first day if that is earlier."""
    member = {"server": server, "player": player}
    where = "(server, player) = (:server, :player)"
    known = await db.one(f"SELECT since, coalesce(own_since, since) FROM members WHERE {where}", **member)
    if known is None:
        return
    before, own = known
    since = own if imported is None else min(own, imported)
    if since != before:
        sql = f"UPDATE members SET since = :since, own_since = nullif(:own, :since) WHERE {where}"
        await db.run(sql, **member, since=since, own=own)
        db.note(MemberChanged(server, player))


async def names(db: Session, server: int) -> dict[int, str]:
    """Return the names, by id, of everyone who took part in a server and is tracked."""
    rows = await db.all(
        """SELECT player, name FROM members LEFT JOIN players USING (player)
           WHERE server = :server AND tracked IS NOT 0""",
        server=server,
    )
    return {row["player"]: row["name"] for row in rows}


async def is_hidden(db: Session, server: int | None, player: int) -> bool:
    """Return whether an admin has left a member out of a server's tables."""
    sql = "SELECT 1 FROM hidden WHERE (server, player) = (:server, :player)"
    return bool(await db.value(sql, server=server, player=player))


async def bearers(db: Session, server: int, name: str) -> set[int]:
    """Return the members of a server who go by a name. A stand-in is none."""
    return set(
        await db.column(
            "SELECT player FROM members WHERE server = :server AND name = :name AND player > 0",
            server=server,
            name=name,
        )
    )


async def gone(db: Session, server: int) -> set[int]:
    """Return those who took part in a server and have left it."""
    return set(await db.column("SELECT player FROM members WHERE server = :server AND gone", server=server))


async def looked_up_since(db: Session, server: int, moment: datetime) -> set[int]:
    """Return the members of a server whom Discord has been asked about since a moment."""
    return set(
        await db.column(
            "SELECT player FROM members WHERE server = :server AND looked_up > :moment",
            server=server,
            moment=moment.timestamp(),
        )
    )


async def note_looked_up(db: Session, server: int, player: int, name: str | None, now: datetime) -> None:
    """Store a member's name as Discord has just given it, or with None that they have left."""
    await db.run(
        "UPDATE members SET name = coalesce(:name, name), gone = :name IS NULL, "
        "looked_up = :now WHERE server = :server AND player = :player",
        server=server,
        player=player,
        name=name,
        now=now.timestamp(),
    )


async def showing_words(db: Session, server: int) -> set[int]:
    """Return the members of a server who let friends see their words."""
    return set(
        await db.column(
            "SELECT player FROM members JOIN players USING (player) WHERE server = :server AND shows_words",
            server=server,
        )
    )
