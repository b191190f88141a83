"""The official app's summaries, the plain names in them, and who claimed those."""

import json

from bot.rules.posts import Origin, Report
from bot.rules.records import Result
from bot.rules.summaries import Dating
from bot.store.database import Session
from bot.store.results import origin_of


async def is_known(db: Session, message: int) -> bool:
    return bool(await db.value("SELECT 1 FROM summaries WHERE message = ?", message))


async def before(db: Session, origin: Origin) -> Dating | None:
    """The channel's previous summary."""
    row = await db.one(
        """SELECT * FROM summaries WHERE server = ? AND channel = ? AND message < ?
           ORDER BY message DESC LIMIT 1""",
        origin.server,
        origin.channel,
        origin.id,
    )
    if row is None:
        return None
    tally = {offset: (pastes, calendar) for offset, pastes, calendar in json.loads(row["tally"])}
    return Dating(row["run"], row["streak"], tally)


async def put(db: Session, origin: Origin, dating: Dating) -> None:
    await db.put(
        "summaries",
        message=origin.id,
        server=origin.server,
        channel=origin.channel,
        created=origin.created.timestamp(),
        puzzle=dating.puzzle,
        run=dating.run,
        streak=dating.streak,
        tally=json.dumps([(offset, *votes) for offset, votes in dating.tally.items()]),
    )


async def redate_run(db: Session, origin: Origin, dating: Dating) -> list[tuple[int, int]]:
    """Give the run's earlier summaries its present offset. Returns each (message, puzzle) that changed."""
    rows = await db.all(
        """UPDATE summaries SET puzzle = streak + ?1
           WHERE server = ?2 AND channel = ?3 AND message >= ?4 AND message < ?5 AND puzzle != streak + ?1
           RETURNING message, puzzle""",
        dating.offset,
        origin.server,
        origin.channel,
        dating.run,
        origin.id,
    )
    return [(row["message"], row["puzzle"]) for row in rows]


async def add_name(db: Session, origin: Origin, name: str, score: int | None, player: int | None) -> None:
    await db.put("named", server=origin.server, name=name, message=origin.id, score=score, player=player)


async def decided_names(db: Session, message: int) -> dict[str, int | None]:
    """A summary's names that were given to a player, or that an admin took off one."""
    rows = await db.all("SELECT name, player FROM named WHERE message = ? AND (player OR released)", message)
    return {row["name"]: row["player"] for row in rows}


async def has_name(db: Session, message: int, name: str) -> bool:
    return bool(await db.value("SELECT 1 FROM named WHERE message = ? AND name = ?", message, name))


async def names(db: Session, server: int, waiting: bool) -> list[str]:
    """The names that wait to be claimed, or those that were given to someone; commonest first."""
    return await db.column(
        """SELECT name FROM named WHERE server = ? AND (player IS NULL) = ?
           GROUP BY name ORDER BY count(*) DESC""",
        server,
        waiting,
    )


async def claimant(db: Session, server: int, name: str) -> int | None:
    player: int | None = await db.value(
        "SELECT player FROM claims WHERE server = ? AND name = ?", server, name
    )
    return player


async def claim(db: Session, server: int, name: str, player: int) -> list[Report]:
    """Returns the reports that were waiting under the name."""
    rows = await db.all(
        """SELECT summaries.*, score FROM named JOIN summaries USING (message)
           WHERE named.server = ? AND name = ? AND player IS NULL""",
        server,
        name,
    )
    await db.run(
        "UPDATE named SET player = ? WHERE server = ? AND name = ? AND player IS NULL", player, server, name
    )
    await db.put("claims", server=server, name=name, player=player)
    return [Report(Result(row["puzzle"], row["score"]), origin_of(row), by_summary=True) for row in rows]


async def release(db: Session, server: int, name: str) -> list[tuple[int, int, int]]:
    """Make a name wait again. Returns each (player, puzzle, message) that it had been credited as."""
    rows = await db.all(
        """SELECT player, puzzle, message FROM named JOIN summaries USING (message)
           WHERE named.server = ? AND name = ? AND player IS NOT NULL""",
        server,
        name,
    )
    await db.run("UPDATE named SET player = NULL, released = 1 WHERE server = ? AND name = ?", server, name)
    await db.run("DELETE FROM claims WHERE server = ? AND name = ?", server, name)
    return [(row["player"], row["puzzle"], row["message"]) for row in rows]
