"""Who won each season, and who wears the role. Champions are revised when what counts in a season changes."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.database.session import Session
from bot.dates.periods import SEASONS, Length, Span
from bot.members.changes import MemberChanged
from bot.outbox.store import errands as outbox
from bot.results.rules.ledger import Key
from bot.results.store.ledger import Scope
from bot.standings import store
from bot.standings.champions.changes import ChampionsChanged
from bot.standings.champions.errands import MoveRole
from bot.standings.rules.ranking import days_dropped
from bot.titles import Title, title_of

_SEASON = "(server, title, length, last) = (:server, :title, :length, :last)"

# A mended result counts even in a season that ended before its member joined.
_SINCE = "iif(members.server IN (SELECT server FROM mends), 0, since)"


async def seasons_won(db: Session, server: int, player: int, title: Title) -> list[Span]:
    """Return the seasons that a player has won in a title, oldest first."""
    rows = await db.all(
        """SELECT length, last FROM champions WHERE (server, title, player) = (:server, :title, :player)
           ORDER BY last""",
        server=server,
        title=title.slug,
        player=player,
    )
    return [Span.around(Length(length), last) for length, last in rows]


async def of_season(db: Session, server: int, title: Title, season: Span) -> dict[int, int]:
    """Return a season's champions, each with their points."""
    rows = await db.all(
        f"SELECT player, points FROM champions WHERE {_SEASON}", **_season(server, title, season)
    )
    return dict(map(tuple, rows))


async def within(db: Session, scope: Scope, length: Length) -> dict[Span, list[int]]:
    """Return the champions of each season of a length that ended in the scope's days, oldest first."""
    rows = await scope.query(
        db,
        """SELECT last, player FROM champions WHERE (server, title, length) = (:server, :title, :length)
           AND last >= :start AND last < :stop ORDER BY last""",
        length=length,
    )
    found = defaultdict(list)
    for last, player in rows:
        found[Span.around(length, last)].append(player)
    return dict(found)


async def closed_until(db: Session, server: int) -> int:
    """Return the last day whose seasons have their champions stored, or -1."""
    closed: int | None = await db.value("SELECT closed FROM servers WHERE server = :server", server=server)
    return -1 if closed is None else closed


async def close(db: Session, server: int, until: int) -> None:
    """Store the champions of the seasons that have ended since the last time, up to this day."""
    closed = await closed_until(db, server)
    if until <= closed:
        return
    played = await db.all(
        """SELECT title, min(iif(entered, puzzle, max(puzzle, since))), max(puzzle)
           FROM members CROSS JOIN server_results USING (server, player)
           WHERE members.server = :server AND puzzle >= :start AND NOT late GROUP BY title""",
        server=server,
        start=Span.around(Length.YEAR, closed + 1).first - 7,  # a week may begin in the year before
    )
    for slug, first, last in played:
        title = title_of(slug)
        start = max(first, closed + 1)
        for season in _seasons_of(range(start, until + 1)):
            if season.first <= last and season.last <= until:
                await _put(db, server, title, season, await _points(db, server, title, season))
    if await db.value("SELECT 1 FROM members WHERE server = :server", server=server):  # or it was just purged
        await db.put("servers", server=server, closed=until)


async def revise(db: Session, keys: Collection[Key], members: Collection[MemberChanged]) -> None:
    """Bring the closed seasons into line with changes to these results and members."""
    touched: dict[tuple[int, str, Span], set[int]] = defaultdict(set)
    for server, closed, since, player, slug, puzzle in await _in_closed_days(db, keys, members):
        for season in _seasons_of([puzzle]):
            if since <= season.last <= closed:
                touched[server, slug, season].add(player)
    for member in members:  # after an erasure, no result says where they had won
        won = await db.all(
            "SELECT title, length, last FROM champions WHERE (server, player) = (:server, :player)",
            **vars(member),
        )
        for slug, length, last in won:
            touched[member.server, slug, Span.around(Length(length), last)].add(member.player)
    for (server, slug, season), players in touched.items():
        await _revise_season(db, server, title_of(slug), season, players)


async def _in_closed_days(
    db: Session, keys: Collection[Key], members: Collection[MemberChanged]
) -> list[tuple[int, int, int, int, str, int]]:
    """Return the changed results and members that bear on days which a server has closed."""
    rows = await db.all(
        f"""SELECT server, closed, {_SINCE}, player, json_extract(value, '$[1]'), json_extract(value, '$[2]')
           AS puzzle
           FROM json_each(:keys) CROSS JOIN members ON player = json_extract(value, '$[0]')
           CROSS JOIN servers USING (server) WHERE puzzle BETWEEN 0 AND closed
           UNION ALL
           SELECT members.server, closed, {_SINCE}, player, title, puzzle
           FROM json_each(:members) CROSS JOIN members
               ON (members.server, player) = (json_extract(value, '$[0]'), json_extract(value, '$[1]'))
           CROSS JOIN servers USING (server) CROSS JOIN server_results USING (server, player)
           WHERE puzzle BETWEEN 0 AND closed""",
        keys=list(keys),
        members=[(member.server, member.player) for member in members],
    )
    return list(map(tuple, rows))


async def _revise_season(db: Session, server: int, title: Title, season: Span, players: set[int]) -> None:
    """Revise a season for some players. The rest are summed only if a champion has lost points."""
    reigning = await of_season(db, server, title, season)
    revised = await _points(db, server, title, season, tuple(players))
    if any(revised.get(player, 0) < reigning[player] for player in players & reigning.keys()):
        await _put(db, server, title, season, await _points(db, server, title, season))
    elif max(revised.values(), default=0) >= max(reigning.values(), default=1):
        await _put(db, server, title, season, reigning | revised)


async def _points(
    db: Session, server: int, title: Title, season: Span, players: tuple[int, ...] | None = None
) -> dict[int, int]:
    """Return the points of each player who scored in a season."""
    scope = replace(Scope.of(server, title, season, today=season.last + 1), players=players)
    entries = await store.points(db, scope, days_dropped(len(await scope.days_that_count(db))))
    return {entry.player: int(entry.figure) for entry in entries if entry.figure}


async def _put(db: Session, server: int, title: Title, season: Span, points: dict[int, int]) -> None:
    """Store those with the most points as a season's champions, in place of any before."""
    key = _season(server, title, season)
    db.note(ChampionsChanged(server))
    await db.run(f"DELETE FROM champions WHERE {_SEASON}", **key)
    best = max(points.values(), default=0)
    for player in points:
        if points[player] == best:
            await db.put("champions", **key, player=player, points=best)


def _season(server: int, title: Title, season: Span) -> dict[str, object]:
    """Return the columns that identify a season in the table of champions."""
    return {"server": server, "title": title.slug, "length": season.length, "last": season.last}


def _seasons_of(days: Iterable[int]) -> set[Span]:
    """Return every week, month and year that holds one of the days."""
    return {Span.around(length, day) for day in days for length in SEASONS}


class Wearer(NamedTuple):
    """A member with a champion's role from the bot, which takes the role from nobody else."""

    server: int
    player: int
    role: int


async def wearers(db: Session, server: int) -> dict[Wearer, bool]:
    """Return those who were given the role in a server, each with whether Discord has confirmed it."""
    rows = await db.all("SELECT player, role, confirmed FROM wearers WHERE server = :server", server=server)
    return {Wearer(server, player, role): bool(confirmed) for player, role, confirmed in rows}


async def put_wearer(db: Session, wearer: Wearer, confirmed: bool) -> None:
    """Store that a member has the role, or may have."""
    await db.put("wearers", **wearer._asdict(), confirmed=confirmed)


async def delete_wearer(db: Session, wearer: Wearer) -> None:
    """Store that a member no longer has the role."""
    await db.run(
        "DELETE FROM wearers WHERE (server, player, role) = (:server, :player, :role)", **wearer._asdict()
    )


async def queue_roles(db: Session, servers: Collection[int]) -> None:
    """Queue the errand that moves the role, in those of these servers that have one, or had.

    An errand that is under way counts too, since it may be about to give a role that was just switched off.
    """
    with_role = await db.column(
        """SELECT value FROM json_each(:servers)
           WHERE EXISTS (SELECT 1 FROM servers WHERE server = value AND crown_role)
              OR EXISTS (SELECT 1 FROM wearers WHERE server = value)
              OR EXISTS (SELECT 1 FROM outbox WHERE kind = :kind AND subject = CAST(value AS TEXT))""",
        servers=list(servers),
        kind=MoveRole.name,
    )
    for server in with_role:
        await outbox.queue(db, MoveRole(server).in_lane(f"roles:{server}", server))
