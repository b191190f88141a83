"""What members bring to a server from elsewhere: their choice to, and each report that came by it."""

from collections.abc import Collection
from datetime import datetime
from enum import StrEnum

from bot.database.changes import Lasting
from bot.database.session import Session
from bot.members import store as players
from bot.outbox.store import errands as outbox
from bot.results.errands import MemberCheck
from bot.results.rules.ledger import Key
from bot.results.rules.reports import Source
from bot.results.store import server_results
from bot.results.store.results import KEYED
from bot.servers import store as servers

HOSTED = 0  # in place of a message, for a daily that the bot hosted

_OF_MEMBER = "(server, player) = (:server, :player)"


class State(StrEnum):
    """How far a brought report has come."""

    WAITING = "waiting"  # Discord has yet to say that its owner is still a member
    COUNTED = "counted"
    INHERITED = "inherited"  # the server showed it before servers were kept apart


async def choices(db: Session, player: int) -> dict[int, bool]:
    """Return whether a member brings their results, for each server about which they have chosen."""
    rows = await db.all(
        "SELECT server, since IS NOT NULL FROM bringers WHERE player = :player", player=player
    )
    return {server: bool(brings) for server, brings in rows}


async def start(db: Session, server: int, player: int, since: int, now: datetime) -> None:
    """Bring a member's results from this day on. Those that they have already wait for `admit`."""
    await db.put("bringers", server=server, player=player, since=since, chosen=now.timestamp())
    db.note(Lasting("bringers", (player, server)))
    await db.run(
        """INSERT OR IGNORE INTO brought
           SELECT player, title, puzzle, :server, message, :state FROM reports
           WHERE player = :player AND puzzle >= :since AND server IS NOT :server AND source != :mended""",
        mended=Source.MENDED,
        server=server,
        player=player,
        since=since,
        state=State.WAITING,
    )


async def chose_before(db: Session, server: int, player: int, moment: datetime) -> bool:
    """Return whether a member brings their results by a choice that they made before a moment."""
    sql = f"SELECT 1 FROM bringers WHERE {_OF_MEMBER} AND since IS NOT NULL AND chosen < :moment"
    return bool(await db.value(sql, server=server, player=player, moment=moment.timestamp()))


async def decline(db: Session, server: int, player: int) -> None:
    """Note that a member doesn't want their results brought to a server."""
    await db.put("bringers", server=server, player=player, since=None)
    db.note(Lasting("bringers", (player, server)))


async def stop(db: Session, server: int, player: int, today: int) -> list[Key]:
    """Bring no more, and take back what is of today or still waits. Returns the results to settle again."""
    await db.run(f"UPDATE bringers SET since = NULL WHERE {_OF_MEMBER}", server=server, player=player)
    db.note(Lasting("bringers", (player, server)))
    rows = await db.all(
        f"""DELETE FROM brought WHERE {_OF_MEMBER}
            AND (state = :waiting OR state = :counted AND puzzle >= :today)
            RETURNING player, title, puzzle""",
        server=server,
        player=player,
        today=today,
        waiting=State.WAITING,
        counted=State.COUNTED,
    )
    return list({Key(*row) for row in rows})


async def admit(db: Session, server: int, player: int) -> list[Key]:
    """Count what waited for a member to be found in a server. Returns the results to settle again."""
    rows = await db.all(
        f"""UPDATE brought SET state = :counted WHERE {_OF_MEMBER} AND state = :waiting
            RETURNING player, title, puzzle""",
        server=server,
        player=player,
        waiting=State.WAITING,
        counted=State.COUNTED,
    )
    return list({Key(*row) for row in rows})


async def carry(db: Session, key: Key, message: int, source: int | None) -> None:
    """Take a report to each other server that its owner brings their results to."""
    chosen = await db.column(
        """SELECT server FROM bringers LEFT JOIN servers USING (server)
           WHERE player = :player AND since <= :puzzle AND server IS NOT :source AND removed IS NULL""",
        player=key.player,
        puzzle=key.puzzle,
        source=source,
    )
    for server in chosen:
        await add(db, server, key, message)


async def add(db: Session, server: int, key: Key, message: int) -> None:
    """Bring one report. It counts once Discord has said that its owner is still a member."""
    is_new = await db.all(
        """INSERT OR IGNORE INTO brought VALUES (:player, :title, :puzzle, :server, :message, :state)
           RETURNING 1""",
        server=server,
        **key._asdict(),
        message=message,
        state=State.WAITING,
    )
    if is_new:
        await outbox.queue(db, MemberCheck(server).in_lane(f"members:{server}", server))


async def forget(db: Session, key: Key, message: int) -> None:
    """Forget where a report was brought, since it is gone."""
    await db.run(
        f"DELETE FROM brought WHERE {KEYED} AND message = :message", **key._asdict(), message=message
    )


async def move(db: Session, key: Key, message: int, puzzle: int) -> None:
    """Follow a report to another day."""
    await db.run(
        f"UPDATE OR REPLACE brought SET puzzle = :day WHERE {KEYED} AND message = :message",
        **key._asdict(),
        message=message,
        day=puzzle,
    )


async def of_key(db: Session, key: Key) -> dict[int, dict[int, State]]:
    """Return the reports of one result that other servers count, by server and then by message."""
    rows = await db.all(
        f"SELECT server, message, state FROM brought WHERE {KEYED} AND state != :waiting",
        **key._asdict(),
        waiting=State.WAITING,
    )
    found: dict[int, dict[int, State]] = {}
    for server, message, state in rows:
        found.setdefault(server, {})[message] = State(state)
    return found


async def waiting_in(db: Session, server: int) -> list[int]:
    """Return the members whose results wait for Discord to say that they are still in a server."""
    return await db.column(
        """SELECT DISTINCT player FROM brought INDEXED BY brought_waiting
           WHERE server = :server AND state = 'waiting'""",
        server=server,
    )


async def owners_on(db: Session, server: int, puzzle: int) -> list[int]:
    """Return the members, not known to have left, who brought a result of this day. Longest unseen first."""
    return await db.column(
        """SELECT player FROM members WHERE server = :server AND NOT gone AND EXISTS (
               SELECT 1 FROM brought
               WHERE (server, player, puzzle, state) = (:server, members.player, :puzzle, :counted))
           ORDER BY looked_up""",
        server=server,
        puzzle=puzzle,
        counted=State.COUNTED,
    )


async def owners_gone(db: Session, server: int, slug: str, puzzle: int) -> set[int]:
    """Return those who brought their result for a puzzle, and have since left the server."""
    return set(
        await db.column(
            """SELECT player FROM members CROSS JOIN server_results USING (server, player)
               WHERE server = :server AND gone AND title = :title AND puzzle = :puzzle AND is_brought""",
            server=server,
            title=slug,
            puzzle=puzzle,
        )
    )


async def servers_of(db: Session, key: Key) -> list[int]:
    """Return the servers that a result was brought to, whether or not they count it yet."""
    return await db.column(f"SELECT DISTINCT server FROM brought WHERE {KEYED}", **key._asdict())


async def servers_missing(db: Session, player: int, keys: Collection[Key]) -> list[int]:
    """Return a member's servers that would count one of these results, if they chose to bring it."""
    chosen = await choices(db, player)
    unasked = [
        await servers.get(db, server)
        for server in await players.servers_of(db, player)
        if server not in chosen
    ]
    missing = []
    for key in keys:
        having = {*await server_results.by_server(db, key), *await servers_of(db, key)}
        missing += [server.id for server in unasked if server.tracks(key.title) and server.id not in having]
    return list(dict.fromkeys(missing))
