"""A server's log of mends: who did what, to whom."""

import sqlite3
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.database.session import Session, moment_of
from bot.mending.rules import Holding, Kind, Mend
from bot.results.rules.ledger import Key
from bot.results.rules.mended import Effect
from bot.results.store import results

_HOLDING = TypeAdapter(Holding)
_LINES = """SELECT *, (SELECT player FROM menders WHERE mend = id AND NOT undid) AS admin,
                      (SELECT player FROM menders WHERE mend = id AND undid) AS undone_by
            FROM mends WHERE server = :server"""


class MovedName(NamedTuple):
    """A name that a line gave to a member, or took off one."""

    player: int
    name: str
    is_given: bool
    holding: Holding


async def add(db: Session, server: int, kind: Kind, admin: int, now: datetime, members: int = 1) -> int:
    """Add a line that concerns so many members, and return its id."""
    mend: int = await db.value(
        "INSERT INTO mends VALUES (NULL, :server, :kind, :now, NULL, :members) RETURNING id",
        server=server,
        kind=kind,
        now=now.timestamp(),
        members=members,
    )
    await db.put("menders", mend=mend, undid=False, player=admin)
    return mend


async def add_member(
    db: Session, mend: int, player: int, title: str | None = None, puzzle: int | None = None
) -> None:
    """Store whom a line hid, or whose result it struck."""
    await db.put("mended_members", mend=mend, player=player, title=title, puzzle=puzzle)


async def add_name(db: Session, mend: int, moved: MovedName) -> None:
    """Store that a line gave a name to a member, or took it off one."""
    holding = _HOLDING.dump_json(moved.holding).decode()
    await db.put("mended_names", mend=mend, **moved._asdict() | {"holding": holding})


async def count_imported(db: Session, mend: int, more: int) -> None:
    """Add to the number of results that an import has brought."""
    sql = "INSERT INTO imports VALUES (:mend, :more) ON CONFLICT DO UPDATE SET results = results + :more"
    await db.run(sql, mend=mend, more=more)


async def delete(db: Session, mend: int) -> None:
    """Delete a line that turned out to change nothing."""
    await db.run("DELETE FROM mends WHERE id = :mend", mend=mend)


async def set_undone(db: Session, mend: int, admin: int, now: datetime) -> None:
    """Take a line out of force."""
    await db.update("mends", mend, undone=now.timestamp())
    await db.put("menders", mend=mend, undid=True, player=admin)


async def get(db: Session, server: int, mend: int) -> Mend | None:
    """Return one of a server's lines."""
    row = await db.one(f"{_LINES} AND id = :mend", server=server, mend=mend)
    return await _mend(db, row) if row else None


async def count(db: Session, server: int) -> int:
    """Return how many lines a server's log has."""
    lines: int = await db.value("SELECT count(*) FROM mends WHERE server = :server", server=server)
    return lines


async def latest(db: Session, server: int, skip: int, most: int) -> list[Mend]:
    """Return some of a server's lines, newest first."""
    rows = await db.all(
        f"{_LINES} ORDER BY id DESC LIMIT :most OFFSET :skip", server=server, skip=skip, most=most
    )
    return [await _mend(db, row) for row in rows]


async def keys_of(db: Session, mend: int) -> list[Key]:
    """Return the results that a line patches."""
    sql = "SELECT DISTINCT player, title, puzzle FROM mended_results WHERE mend = :mend"
    return [Key(*row) for row in await db.all(sql, mend=mend)]


async def is_overlaid(db: Session, server: int, mend: int) -> bool:
    """Return whether a later line that is in force patches one of the same results."""
    sql = """SELECT 1 FROM mended_results AS own
             CROSS JOIN mended_results AS later USING (player, title, puzzle)
             CROSS JOIN mends ON mends.id = later.mend
             WHERE own.mend = :mend AND later.mend > :mend AND later.sender IS NULL
               AND server = :server AND undone IS NULL"""
    return bool(await db.value(sql, server=server, mend=mend))


async def names_of(db: Session, mend: int) -> list[MovedName]:
    """Return what a line did with a name, the giving first."""
    rows = await db.all("SELECT * FROM mended_names WHERE mend = :mend ORDER BY is_given DESC", mend=mend)
    return [
        MovedName(row["player"], row["name"], bool(row["is_given"]), _HOLDING.validate_json(row["holding"]))
        for row in rows
    ]


async def _mend(db: Session, row: sqlite3.Row) -> Mend:
    """Build a line of the log from its row, with the details of its kind of mend."""
    kind = Kind(row["kind"])
    line = Mend(
        row["id"], kind, row["admin"], moment_of(row["made"]), moment_of(row["undone"]), row["undone_by"]
    )
    match kind:
        case Kind.IMPORT:
            brought = await db.value("SELECT results FROM imports WHERE mend = :mend", mend=line.id)
            return replace(line, results=brought or 0)
        case Kind.STRIKE | Kind.HIDE:
            return await _with_member(db, line)
        case Kind.GIVE_NAME | Kind.TAKE_NAME:
            return await _with_names(db, line, row["members"])
        case Kind.ENTER | Kind.CORRECT | Kind.ADMIT | Kind.GIVE:
            return await _with_results(db, line, row["members"])


async def _with_member(db: Session, line: Mend) -> Mend:
    """Add to a line of the log the member who was struck or hidden.

    A strike or a hiding that is in force outlasts an erasure, and so can still be undone.
    """
    row = await db.one(
        """SELECT player, record, puzzle FROM strikes WHERE mend = :mend
           UNION ALL SELECT player, NULL, NULL FROM hidden WHERE mend = :mend
           UNION ALL SELECT player, title, puzzle FROM mended_members WHERE mend = :mend""",
        mend=line.id,
    )
    if row is None:
        return replace(line, is_erased=True)
    return replace(line, player=row["player"], title=row["record"], puzzle=row["puzzle"])


async def _with_names(db: Session, line: Mend, members: int) -> Mend:
    """Add to a line of the log the name that was moved, and the members concerned."""
    moves = await names_of(db, line.id)
    for moved in reversed(moves):
        line = replace(line, name=moved.name, results=len(moved.holding.messages))
        is_giver = line.kind is Kind.GIVE_NAME and not moved.is_given
        line = replace(line, giver=moved.player) if is_giver else replace(line, player=moved.player)
    return replace(line, is_erased=len(moves) < members)


async def _with_results(db: Session, line: Mend, members: int) -> Mend:
    """Add to a line of the log the results that were changed, and whose they are."""
    rows = await db.all("SELECT *, NULL AS channel FROM mended_results WHERE mend = :mend", mend=line.id)
    for row in rows:
        line = replace(line, title=row["title"], puzzle=row["puzzle"])
        if row["effect"] == Effect.TAKEN:
            line = replace(line, giver=row["player"])
        elif row["effect"] == Effect.FORMER:
            line = replace(line, before=results.result_of(row))
        else:
            line = replace(line, player=row["player"], after=results.result_of(row))
    return replace(line, is_erased=len({row["player"] for row in rows}) < members)
