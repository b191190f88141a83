"""Cups and their teams."""

import sqlite3
from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from datetime import UTC

from bot.cups.changes import CupChanged
from bot.cups.errands import CupPost
from bot.cups.rules.cups import Cup, Stage
from bot.cups.rules.teams import deal, joined
from bot.database.session import Session
from bot.dates.counted import WEEKEND
from bot.dates.puzzles import hour_on
from bot.members import store as members
from bot.members.changes import MemberChanged
from bot.members.rules import is_stand_in
from bot.outbox.store import posts
from bot.results.changes import ResultsMoved
from bot.results.rules.ledger import Key
from bot.results.store import ledger
from bot.results.store.ledger import Scope
from bot.standings import store as standings
from bot.titles import title_of

_DAYS_OF_FORM = 28
_DAYS_KEPT_TRUE = 14  # after its last


def _cup(row: sqlite3.Row) -> Cup:
    """Build a cup from its row."""
    cup = Cup(*(row[field.name] for field in fields(Cup)))
    return replace(cup, stage=Stage(cup.stage))


async def get(db: Session, server: int, cup: int) -> Cup | None:
    """Return one of a server's cups."""
    row = await db.one("SELECT * FROM cups WHERE (server, id) = (:server, :cup)", server=server, cup=cup)
    return _cup(row) if row else None


async def current(db: Session, server: int) -> Cup | None:
    """Return a server's open cup or its draft. It never has both."""
    row = await db.one("SELECT * FROM cups WHERE server = :server AND stage != 'over'", server=server)
    return _cup(row) if row else None


async def on_day(db: Session, server: int, puzzle: int) -> Cup | None:
    """Return the latest cup that has a day among its own."""
    row = await db.one(
        """SELECT * FROM cups WHERE server = :server AND stage != 'draft' AND :puzzle BETWEEN first AND last
           ORDER BY id DESC""",
        server=server,
        puzzle=puzzle,
    )
    return _cup(row) if row else None


async def finished(db: Session, server: int) -> list[Cup]:
    """Return the cups that a server has finished, latest first."""
    rows = await db.all(
        "SELECT * FROM cups WHERE server = :server AND stage = 'over' AND first <= last ORDER BY id DESC",
        server=server,
    )
    return list(map(_cup, rows))


async def add(db: Session, cup: Cup) -> Cup:
    """Store a cup under a new id, and return it."""
    await db.put("cups", **vars(cup) | {"id": None})
    return replace(cup, id=await db.value("SELECT last_insert_rowid()"))


async def save(db: Session, cup: Cup) -> None:
    """Store a cup as it now is."""
    await db.put("cups", **vars(cup))
    db.note(CupChanged(cup.id))


async def team_of(db: Session, cup: Cup) -> dict[int, int]:
    """Return the team of each member of a cup who is in the server's tables."""
    rows = await db.all(
        f"""SELECT player, team FROM cup_teams WHERE (server, cup) = (:server, :cup)
            AND {ledger.is_in_tables(":server", "cup_teams.player")}""",
        server=cup.server,
        cup=cup.id,
    )
    return dict(map(tuple, rows))


async def put_in_teams(db: Session, cup: Cup, teams: Mapping[int, int]) -> None:
    """Put each of these members in their team."""
    for player, team in teams.items():
        await db.put("cup_teams", server=cup.server, cup=cup.id, player=player, team=team)
        db.note(CupChanged(cup.id))


async def deal_teams(db: Session, cup: Cup, today: int) -> None:
    """Replace a cup's teams by even ones, of those who have lately played its game."""
    await db.run("DELETE FROM cup_teams WHERE (server, cup) = (:server, :cup)", server=cup.server, cup=cup.id)
    if not cup.teams:
        return
    lately = Scope(cup.server, title_of(cup.title), range(today - _DAYS_OF_FORM, today + 1))
    gone = await members.gone(db, cup.server)
    strengths = {
        entry.player: (entry.figure or 0) / entry.games
        for entry in await standings.points(db, lately, dropped=0)
        if entry.games and entry.player not in gone
    }
    await put_in_teams(db, cup, deal(strengths, cup.teams))


async def first_played(db: Session, cup: Cup, players: tuple[int, ...] | None = None) -> dict[int, int]:
    """Return the first of a cup's days on which each member has a result that counts, earliest first."""
    scope = Scope(cup.server, title_of(cup.title), cup.days, joined_by=cup.last, players=players)
    rows = await scope.query(db, "SELECT player, min(puzzle) FROM counted GROUP BY player ORDER BY 2, 1")
    return dict(map(tuple, rows))


async def admit(db: Session, cup: Cup, players: tuple[int, ...] | None = None) -> None:
    """Give a team to everyone, or to those of these players, who has played in a cup without one."""
    teams = await team_of(db, cup)
    newcomers = [player for player in await first_played(db, cup, players) if player not in teams]
    await put_in_teams(db, cup, joined(teams, newcomers, cup.teams))


async def hand_over_places(db: Session, moved: ResultsMoved) -> None:
    """Give a name's place in each team to its new holder, unless they have played for a team themselves."""
    rows = await db.all(
        """SELECT cups.*, team FROM cup_teams CROSS JOIN cups ON cups.id = cup
           WHERE (cup_teams.server, player) = (:server, :former)""",
        server=moved.server,
        former=moved.former,
    )
    for row in rows:
        cup = _cup(row)
        days = {key.puzzle for key in moved.keys if key.title == cup.title and key.puzzle in cup.days}
        if not (days or is_stand_in(moved.former)):  # the place is the member's own, and not the name's
            continue
        has_no_team = moved.heir not in await team_of(db, cup)
        if has_no_team or (days and await _days_played(db, cup, moved.heir) <= days):
            await put_in_teams(db, cup, {moved.heir: row["team"]})
        if not await _days_played(db, cup, moved.former):
            await db.run(
                "DELETE FROM cup_teams WHERE (server, cup, player) = (:server, :cup, :former)",
                server=cup.server,
                cup=cup.id,
                former=moved.former,
            )
            db.note(CupChanged(cup.id))


async def _days_played(db: Session, cup: Cup, player: int) -> set[int]:
    """Return the days of a cup on which a member has a result that counts."""
    scope = Scope(cup.server, title_of(cup.title), cup.days, players=(player,))
    return {puzzle for [puzzle] in await scope.query(db, "SELECT puzzle FROM counted")}


async def lacking_teams(
    db: Session, keys: Collection[Key], changed: Collection[MemberChanged]
) -> list[tuple[Cup, tuple[int, ...]]]:
    """Return the team cups that these results and members bear on, each with those who have no team in it."""
    rows = await db.all(
        """WITH touched (server, player, title, puzzle) AS (
               SELECT server, player, json_extract(value, '$[1]'), json_extract(value, '$[2]')
               FROM json_each(:keys) CROSS JOIN members ON player = json_extract(value, '$[0]')
               UNION ALL
               SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), NULL, NULL
               FROM json_each(:members))
           SELECT cups.*, group_concat(DISTINCT player) AS players FROM touched CROSS JOIN cups USING (server)
           WHERE teams AND stage != 'draft'
             AND (puzzle IS NULL OR touched.title = cups.title AND puzzle BETWEEN first AND last)
             AND NOT EXISTS (SELECT 1 FROM cup_teams
                             WHERE (server, cup, player) = (cups.server, cups.id, touched.player))
           GROUP BY cups.id""",
        keys=list(keys),
        members=[(member.server, member.player) for member in changed],
    )
    return [(_cup(row), tuple(map(int, row["players"].split(",")))) for row in rows]


async def announce(db: Session, cup: Cup, today: int) -> None:
    """Give a cup that has opened its post, and a team to those who have played in it already."""
    await db.update("cups", cup.id, day=today)
    if cup.teams:
        await admit(db, cup)
    expires = hour_on(cup.last + 1 + _DAYS_KEPT_TRUE, 0, UTC).timestamp()
    # From day 0, since handicaps draw on the days before the cup.
    record = CupPost(cup.server, cup.id).record(
        cup.server, cup.channel, first=0, last=cup.last, expires=expires
    )
    await posts.add(db, record)


async def turn_day(db: Session, server: int, today: int) -> None:
    """Bring a server's open cup to a new day. One that is over is closed, and repeats if anyone played."""
    cup = await current(db, server)
    if cup is None or cup.stage is not Stage.OPEN:
        return
    await db.update("cups", cup.id, day=today)
    db.note(CupChanged(cup.id))
    if today <= cup.last:
        return
    await save(db, replace(cup, stage=Stage.OVER))
    if not (cup.repeats and await first_played(db, cup)):
        return
    following = cup.repeat
    while following.last < today:  # the bot was away for the whole of it
        following = following.repeat
    following = await add(db, following)
    if cup.picked:
        await put_in_teams(db, following, await team_of(db, cup))
    else:
        await deal_teams(db, following, today)
    await announce(db, following, today)


async def posts_of(db: Session, cups: Collection[int]) -> list[int]:
    """Return the rowids of these cups' posts, and of their last days' recaps, which name the winners."""
    rows = await db.all(
        "SELECT server, id FROM cups WHERE id IN (SELECT value FROM json_each(:cups))", cups=list(cups)
    )
    return await db.column(
        """SELECT rowid FROM posts WHERE kind = :kind AND subject IN (SELECT value FROM json_each(:subjects))
           UNION ALL
           SELECT posts.rowid FROM json_each(:cups) CROSS JOIN cups ON cups.id = value
           CROSS JOIN posts USING (server)
           WHERE posts.first = posts.last AND posts.last BETWEEN cups.last - :weekend AND cups.last""",
        weekend=len(WEEKEND),  # which may not count, and then has no recap
        cups=list(cups),
        kind=CupPost.name,
        subjects=[CupPost(*row).subject for row in rows],
    )


async def of_members(db: Session, changed: Collection[MemberChanged]) -> list[int]:
    """Return the cups in which these members have a team."""
    return await db.column(
        """SELECT cup FROM json_each(:members) CROSS JOIN cup_teams
           ON (server, player) = (json_extract(value, '$[0]'), json_extract(value, '$[1]'))""",
        members=[(member.server, member.player) for member in changed],
    )


async def of_player(db: Session, player: int) -> list[int]:
    """Return the cups in which a player has a team, in any server."""
    return await db.column("SELECT cup FROM cup_teams WHERE player = :player", player=player)
