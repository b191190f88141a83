"""Servers' settings, and the end of their data."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import Any

from pydantic import TypeAdapter

from bot.database.session import Session, moment_of
from bot.dates.counted import CountedDays
from bot.language import Language
from bot.servers.changes import PostsLanguageChanged, RulesChanged, ServerChanged
from bot.servers.rules import Server

_OF_PLAYERS = ("reports", "results")
_SERVER = TypeAdapter(Server)
_SETS = ("channels", "excluded", "games", "last_seasons")
_IN_JSON = (*_SETS, "taught", "crowned", "retired", "last_channels", "languages", "calendars")


def _server(row: sqlite3.Row) -> Server:
    """Build a server's settings from their row."""
    stored = {**row, **{column: json.loads(row[column]) for column in _IN_JSON if row[column]}}
    return _SERVER.validate_python(stored | {"id": stored["server"], "day_zeros": stored["calendars"]})


async def get(db: Session, server: int) -> Server:
    """Return a server's settings, which are the defaults if none are stored."""
    row = await db.one("SELECT * FROM servers WHERE server = :server", server=server)
    return _server(row) if row else Server(server)


async def update(db: Session, server_id: int, **changes: Any) -> Server:
    """Change some of a server's settings, and return them all."""
    before = await get(db, server_id)
    server = replace(before, **changes)
    if _rules(server) != _rules(before):
        db.note(RulesChanged(server.id))
    if server.posts_language is not before.posts_language:
        db.note(PostsLanguageChanged(server.id, server.posts_language))
    row = _SERVER.dump_python(server, mode="json") | {"last_channels": _last_channels(before, server)}
    row["server"] = row.pop("id")
    row["calendars"] = row.pop("day_zeros")
    for column in _IN_JSON:
        if row[column] is not None:
            row[column] = json.dumps(sorted(row[column]) if column in _SETS else row[column])
    await db.put("servers", **row)
    db.note(ServerChanged(server.id))
    return server


def _rules(server: Server) -> tuple[object, ...]:
    """Return the settings that a server's posts depend on."""
    return server.games, server.taught, server.languages, server.ranks_assisted, set(server.crowned)


def _last_channels(before: Server, server: Server) -> dict[str, int]:
    """Return the channel last used for each kind of post, even if it is now off."""
    channels = {
        "recap": server.recap_channel or before.recap_channel,
        "daily": server.daily_channel or before.daily_channel,
    }
    return {**server.last_channels, **{kind: each for kind, each in channels.items() if each}}


async def taught_slugs(db: Session) -> set[str]:
    """Return the slugs of the games that any server has taught, or that a departed server's members hold."""
    return set(
        await db.column(
            """SELECT key FROM servers, json_each(calendars)
               UNION SELECT title FROM reports WHERE server IS NULL AND title LIKE '%/%'"""
        )
    )


async def rank_assisted(db: Session, server: int, ranked: bool, since: int) -> None:
    """Set whether a server ranks assisted results, from a puzzle on."""
    await db.run(
        "DELETE FROM assist_rules WHERE server = :server AND since > :since", server=server, since=since
    )
    await db.put("assist_rules", server=server, since=since, ranked=ranked)
    await update(db, server, ranks_assisted=ranked)


async def counted_days(db: Session, server: int | None) -> CountedDays:
    """Return which days count in a server. With no server, all do."""
    rows = await db.all(
        "SELECT since, weekdays_only FROM day_rules WHERE server = :server ORDER BY since", server=server
    )
    return CountedDays(tuple((since, bool(only)) for since, only in rows))


async def count_weekdays(db: Session, server: int, only: bool, since: int) -> None:
    """Set whether a server counts only weekdays, from a puzzle on."""
    await db.run(
        "DELETE FROM day_rules WHERE server = :server AND since > :since", server=server, since=since
    )
    await db.put("day_rules", server=server, since=since, weekdays_only=only)
    await update(db, server, weekdays_only=only)
    db.note(RulesChanged(server))


async def with_members(db: Session) -> list[int]:
    """Return the servers that have members."""
    return await db.column("SELECT DISTINCT server FROM members")


async def calendars(db: Session) -> list[tuple[int, str | None, int, int | None]]:
    """Return each server that has members or an open cup, with its zone, last closed day and cup's day."""
    rows = await db.all(
        """SELECT server, timezone, coalesce(closed, -1), day
           FROM (SELECT server FROM members UNION SELECT server FROM cups WHERE stage = 'open')
           LEFT JOIN servers USING (server)
           LEFT JOIN (SELECT server, day FROM cups WHERE stage = 'open') USING (server)"""
    )
    return list(map(tuple, rows))


async def by_schedule(db: Session) -> list[Iterator[Server]]:
    """Group the servers whose recaps and champions' posts fall due alike.

    Settings are built as they are taken, so a group that has nothing due costs only its first.
    """
    rows = await db.all(
        """SELECT *, json_array(timezone, recap_hour, recap_channel > 0, recapped, crowned) AS schedule
           FROM servers WHERE (recap_channel OR crowned != '{}') AND removed IS NULL
           ORDER BY schedule, server"""
    )
    return [map(_server, list(alike)) for _, alike in groupby(rows, itemgetter("schedule"))]


async def with_daily_post(db: Session) -> list[Server]:
    """Return the servers that want the daily's post."""
    return list(map(_server, await db.all("SELECT * FROM servers WHERE daily_channel AND removed IS NULL")))


async def removals(db: Session) -> dict[int, datetime | None]:
    """Return when each server removed the bot, or None for one that has it."""
    return {
        server: moment_of(removed) for server, removed in await db.all("SELECT server, removed FROM servers")
    }


async def set_removed(db: Session, server: int, moment: datetime | None) -> None:
    """Store when a server removed the bot, or with None that it has the bot again."""
    await db.put("servers", server=server, removed=moment.timestamp() if moment else None)
    db.note(ServerChanged(server))


async def purge(db: Session, server: int) -> None:
    """Delete a server's data. Results belong to their players, so they stay, without their links."""
    db.note(PostsLanguageChanged(server, Language.ENGLISH))
    for table in _OF_PLAYERS:
        await db.run(
            f"""UPDATE {table} SET server = NULL, channel = NULL
                WHERE server = :server AND player IN (SELECT player FROM members WHERE server = :server)""",
            server=server,
        )
    for table in await db.tables_with("server"):
        if table not in _OF_PLAYERS:
            await db.run(f"DELETE FROM {table} WHERE server = :server", server=server)
