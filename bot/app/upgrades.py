"""What an upgrade derives in Python, after its SQL and in the same transaction."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo

from bot.app.features import before_commit
from bot.database.session import Session
from bot.dates.puzzles import puzzle_at
from bot.members.changes import MemberChanged
from bot.play.store import games
from bot.results.changes import PasteChanged, ResultChanged
from bot.results.rules.ledger import Key, first_open_day
from bot.results.store import reports
from bot.servers import store as servers
from bot.standings.champions import store as champions

_LEDGER = 8  # the version that needs all this


async def backfill(db: Session, version: int, default_zone: tzinfo) -> None:
    """Derive what a database lacks that had this version, which is 0 for a new one."""
    if not 0 < version < _LEDGER:
        return
    zones: dict[int | None, tzinfo] = defaultdict(lambda: default_zone)
    for server, name in await db.all("SELECT server, timezone FROM servers WHERE timezone IS NOT NULL"):
        zones[server] = ZoneInfo(name)
    await _store_dailies(db)
    db.changes.clear()  # they counted before, so nothing that is posted shows them wrongly
    await _undo_talk(db)
    await _date_members(db, zones)
    await _note_doubtful_marks(db)
    await before_commit(db)
    await _close_seasons(db)


async def _store_dailies(db: Session) -> None:
    """Store each hosted daily game as a result, with its review."""
    for player in await db.column("SELECT DISTINCT player FROM games WHERE puzzle IS NOT NULL"):
        for game in await games.of_player(db, player):
            await games.save_result(db, game)
    await db.run(
        """UPDATE words SET skill = games.skill, luck = games.luck, reviewed = games.reviewed FROM games
           WHERE title = 'daily' AND (words.player, words.puzzle) = (games.player, games.puzzle)"""
    )


async def _undo_talk(db: Session) -> None:
    """Settle again each result that lacks a grid although one of its reports has one.

    A score without a grid used to displace a share that had one.
    """
    rows = await db.all(
        """SELECT DISTINCT player, title, puzzle FROM results CROSS JOIN reports USING (player, title, puzzle)
           WHERE results.grid = '' AND reports.grid != ''"""
    )
    for row in rows:
        await reports.settle(db, Key(*row))


async def _date_members(db: Session, zones: Mapping[int | None, tzinfo]) -> None:
    """Set the day from which each member's results count in each server.

    That is the day of their first message there. Dailies name no server, so they go to a member's first one.
    """
    firsts: dict[int, dict[int, int]] = defaultdict(dict)  # by player and server
    reported = await db.all(
        """SELECT player, server, min(created), min(puzzle) FILTER (WHERE by_summary) FROM reports
           WHERE server IS NOT NULL GROUP BY player, server"""
    )
    for player, server, created, summarised in reported:
        day = puzzle_at(datetime.fromtimestamp(created, UTC), zones[server])
        firsts[player][server] = day if summarised is None else min(day, summarised)
    dailies = await db.all("SELECT player, min(puzzle) FROM games WHERE puzzle IS NOT NULL GROUP BY player")
    first_daily = dict(map(tuple, dailies))
    for server, player in await db.all("SELECT server, player FROM members"):
        here = firsts[player].get(server)
        days = [] if here is None else [here]
        if player in first_daily and (here is None or here == min(firsts[player].values())):
            days.append(first_daily[player])
        await db.run(
            "UPDATE members SET since = :since WHERE (server, player) = (:server, :player)",
            since=min(days, default=0),
            server=server,
            player=player,
        )


async def _note_doubtful_marks(db: Session) -> None:
    """Note as changed all that may have left a paste with the wrong reaction."""
    for message in await db.column("SELECT message FROM were_stale"):
        db.note(PasteChanged(message))
    for row in await db.all("SELECT player, record, puzzle FROM strikes"):
        db.note(ResultChanged(Key(*row)))
    for server, player in await db.all("SELECT server, player FROM hidden"):
        db.note(MemberChanged(server, player))


async def _close_seasons(db: Session) -> None:
    """Close the seasons that had ended by the last result, leaving the rest to the running bot."""
    latest = await db.value("SELECT max(puzzle) FROM results WHERE NOT late")
    if latest is None:
        return
    for server in await servers.with_members(db):
        await champions.close(db, server, first_open_day(latest) - 1)
