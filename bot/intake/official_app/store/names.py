"""The plain names in the official app's summaries, and whose they are."""

import hashlib

from bot.database.changes import Lasting
from bot.database.session import Session
from bot.members.rules import Player
from bot.results.rules.reports import Origin, Report, Source
from bot.results.rules.results import Result
from bot.results.store.reports import origin_of


async def add(db: Session, origin: Origin, name: str, result: Result, player: int | None) -> None:
    """Store the result that a summary gives under a plain name, with its owner if known."""
    row = {"score": result.score, "player": player} | ({"grid": " ".join(result.rows)} if result.rows else {})
    await db.put("named", server=origin.server, name=name, message=origin.id, **row)


async def decided_names(db: Session, message: int) -> dict[str, int | None]:
    """A summary's names that were given to a player, or that an admin took off one."""
    rows = await db.all(
        "SELECT name, player FROM named WHERE message = :message AND (player OR released)", message=message
    )
    return {row["name"]: row["player"] for row in rows}


async def has_name(db: Session, message: int, name: str) -> bool:
    """Return whether a name is stored for a summary."""
    return bool(
        await db.value(
            "SELECT 1 FROM named WHERE message = :message AND name = :name", message=message, name=name
        )
    )


async def listed(db: Session, server: int, waiting: bool) -> list[str]:
    """The names that wait to be claimed, or those that were given to someone; commonest first."""
    return await db.column(
        """SELECT name FROM named WHERE server = :server AND (player IS NULL) = :waiting
           GROUP BY name ORDER BY count(*) DESC""",
        server=server,
        waiting=waiting,
    )


async def unclaimed_on(db: Session, server: int, puzzle: int) -> dict[str, int | None]:
    """The names that wait in a day's summaries, with their scores, best first."""
    rows = await db.all(
        """SELECT name, score FROM summaries CROSS JOIN named USING (message)
           WHERE (summaries.server, puzzle) = (:server, :puzzle) AND player IS NULL
           ORDER BY score NULLS LAST, name""",
        server=server,
        puzzle=puzzle,
    )
    return dict(map(tuple, rows))


async def claimant(db: Session, server: int, name: str) -> int | None:
    """Return the member who has claimed a name."""
    player: int | None = await db.value(
        "SELECT player FROM claims WHERE server = :server AND name = :name", server=server, name=name
    )
    return player


async def waiting(db: Session, server: int, name: str) -> list[Report]:
    """Return the reports that wait under an unclaimed name."""
    rows = await db.all(
        """SELECT summaries.*, score, grid FROM named JOIN summaries USING (message)
           WHERE named.server = :server AND name = :name AND player IS NULL""",
        server=server,
        name=name,
    )
    return [
        Report(
            Result(row["puzzle"], row["score"], rows=tuple(row["grid"].split())),
            origin_of(row),
            by_summary=True,
        )
        for row in rows
    ]


async def claim(db: Session, server: int, name: str, player: int, mend: int | None = None) -> None:
    """Record that a member has claimed a name, or was given it by a line of the server's log."""
    await db.put("claims", server=server, name=name, player=player, mend=mend)


async def given_by(db: Session, server: int, name: str) -> int | None:
    """Return the line of a server's log that gave a name to its member, if they didn't claim it."""
    mend: int | None = await db.value(
        "SELECT mend FROM claims WHERE server = :server AND name = :name", server=server, name=name
    )
    return mend


async def holders(db: Session, server: int, name: str) -> list[int]:
    """Return the members who have claimed a name, or have been credited with it."""
    return await db.column(
        """SELECT player FROM claims WHERE server = :server AND name = :name
           UNION SELECT player FROM named WHERE server = :server AND name = :name AND player IS NOT NULL""",
        server=server,
        name=name,
    )


async def take_back(db: Session, server: int, name: str, player: int) -> list[tuple[int, int]]:
    """Make a name wait as if a member had never had it. Returns each (puzzle, message) that they lose."""
    rows = await db.all(
        """UPDATE named SET player = NULL WHERE (server, name, player) = (:server, :name, :player)
           RETURNING (SELECT puzzle FROM summaries WHERE summaries.message = named.message), message""",
        server=server,
        name=name,
        player=player,
    )
    await db.run("DELETE FROM claims WHERE server = :server AND name = :name", server=server, name=name)
    return [(puzzle, message) for puzzle, message in rows]


async def set_tie(db: Session, server: int, name: str, player: int, barred: bool | None) -> None:
    """Tie a member to a name, bar them from it, or with None do neither."""
    tie = {"server": server, "name": name, "player": player}
    if barred is None:
        await db.run("DELETE FROM ties WHERE (server, name, player) = (:server, :name, :player)", **tie)
    else:
        await db.put("ties", **tie, barred=barred)


async def release(db: Session, server: int, name: str) -> list[tuple[int, int, int]]:
    """Make a name wait again. Returns each (player, puzzle, message) that it had been credited as."""
    rows = await db.all(
        """SELECT player, puzzle, message FROM named JOIN summaries USING (message)
           WHERE named.server = :server AND name = :name AND player IS NOT NULL""",
        server=server,
        name=name,
    )
    for player in {row["player"] for row in rows}:
        await db.put("ties", server=server, name=name, player=player, barred=True)
    await db.run(
        "UPDATE named SET player = NULL, released = 1 WHERE server = :server AND name = :name",
        server=server,
        name=name,
    )
    await db.run("DELETE FROM claims WHERE server = :server AND name = :name", server=server, name=name)
    return [(row["player"], row["puzzle"], row["message"]) for row in rows]


async def tie(db: Session, server: int, name: str, player: int) -> bool:
    """Record that a live message showed a member under a name, and return whether that is new."""
    return bool(
        await db.all(
            "INSERT OR IGNORE INTO ties VALUES (:server, :name, :player, 0) RETURNING 1",
            server=server,
            name=name,
            player=player,
        )
    )


async def untie(db: Session, player: int) -> None:
    """Forget the names that live messages tied to a person. Those that an admin barred stay."""
    await db.run("DELETE FROM ties WHERE player = :player AND NOT barred", player=player)


async def tied(db: Session, server: int, name: str, barred: bool = False) -> set[int]:
    """Return the members whom live messages tied to a name, or those whom an admin took it off."""
    return set(
        await db.column(
            "SELECT player FROM ties WHERE (server, name, barred) = (:server, :name, :barred)",
            server=server,
            name=name,
            barred=barred,
        )
    )


async def keep_unread(db: Session, player: int) -> None:
    """Remember a person's names by their hashes alone."""
    rows = await db.all(
        """SELECT server, name FROM claims WHERE player = :player
           UNION SELECT server, name FROM ties WHERE player = :player AND NOT barred""",
        player=player,
    )
    for server, name in rows:
        await keep_name_unread(db, server, name, player)


async def keep_name_unread(db: Session, server: int, name: str, player: int) -> None:
    """Remember a name by its hash alone, so that its results are skipped."""
    await db.put("unread_names", server=server, digest=_digest(server, name), player=player)
    db.note(Lasting("players", (player,)))


async def read_again(db: Session, player: int) -> None:
    """Stop skipping the results under a person's names."""
    await db.run("DELETE FROM unread_names WHERE player = :player", player=player)


async def unread_bearer(db: Session, server: int, name: str) -> int | None:
    """Return the person for whom a name's results are skipped."""
    player: int | None = await db.value(
        "SELECT player FROM unread_names WHERE server = :server AND digest = :digest",
        server=server,
        digest=_digest(server, name),
    )
    return player


def _digest(server: int, name: str) -> str:
    """Hash a name with its server."""
    return hashlib.sha256(f"{server} {name}".encode()).hexdigest()


async def app_players(db: Session, server: int, since: int, most: int) -> list[Player]:
    """Return the tracked members likeliest to be in the app, first those seen there since a puzzle."""
    rows = await db.all(
        """SELECT player, name FROM members LEFT JOIN players USING (player)
           WHERE server = :server AND tracked IS NOT 0
           ORDER BY (SELECT max(puzzle) FROM reports WHERE player = members.player AND title = 'wordle'
                     AND puzzle >= :since AND reports.server = :server
                     AND (by_summary OR source IN (:live, :avatar))) DESC LIMIT :most""",
        server=server,
        since=since,
        most=most,
        live=Source.LIVE,
        avatar=Source.AVATAR,
    )
    return [Player(row["player"], row["name"], server) for row in rows]
