"""Imported results, a batch to a statement. Each is a patch of its import's line in the log of mends."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from bot.database.session import Session
from bot.results.changes import ResultChanged
from bot.results.rules.ledger import Key
from bot.results.rules.mended import Effect
from bot.results.rules.results import Result
from bot.results.store import results

_COLUMNS = list(results.columns(0, Result(0, None)))
_NAMES = ", ".join(_COLUMNS)
_VALUES = ", ".join(f"json_extract(value, '$[{place}]')" for place in range(len(_COLUMNS)))
_KEY = "json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')"
_IS_KEY = f"(player, title, puzzle) = ({_KEY})"


class Entry(NamedTuple):
    """An imported result, with where it came from."""

    player: int
    result: Result
    mend: int
    sender: int
    sent: datetime | None = None  # as its file had it; this is never stored

    @property
    def key(self) -> Key:
        """Whose result it is, and for which puzzle."""
        return Key.of(self.player, self.result)


async def closed(db: Session, server: int, keys: Sequence[Key]) -> set[Key]:
    """Return the keys that no import may fill: removed by their member, given away, or imported already."""
    rows = await db.all(
        f"""SELECT {_KEY} FROM json_each(:keys)
            WHERE EXISTS (SELECT 1 FROM removals WHERE {_IS_KEY}) OR EXISTS (
                SELECT 1 FROM mended_results CROSS JOIN mends ON mends.id = mend
                WHERE {_IS_KEY} AND server = :server AND undone IS NULL AND effect IN (:imported, :taken))""",
        server=server,
        keys=list(keys),
        imported=Effect.IMPORTED,
        taken=Effect.TAKEN,
    )
    return {Key(*row) for row in rows}


async def standing(db: Session, server: int, keys: Sequence[Key]) -> dict[Key, Result]:
    """Return the results that a server has for some keys."""
    rows = await db.all(
        f"""SELECT server_results.*, NULL AS channel FROM json_each(:keys)
            CROSS JOIN server_results ON server = :server AND {_IS_KEY}""",
        server=server,
        keys=list(keys),
    )
    return {Key(row["player"], row["title"], row["puzzle"]): results.result_of(row) for row in rows}


async def _entangled(db: Session, server: int, keys: Sequence[Key]) -> set[Key]:
    """Return the keys on which a report, a hosted game or another of the server's mends has a say."""
    rows = await db.all(
        f"""SELECT {_KEY} FROM json_each(:keys)
            WHERE EXISTS (SELECT 1 FROM reports WHERE {_IS_KEY})
               OR EXISTS (SELECT 1 FROM results WHERE {_IS_KEY})
               OR EXISTS (SELECT 1 FROM mended_results CROSS JOIN mends ON mends.id = mend
                          WHERE {_IS_KEY} AND server = :server AND undone IS NULL)""",
        server=server,
        keys=list(keys),
    )
    return {Key(*row) for row in rows}


async def add(db: Session, server: int, entries: Sequence[Entry]) -> set[Key]:
    """Store imported results. Those that are alone stand at once, and the rest are returned to be settled."""
    entangled = await _entangled(db, server, [entry.key for entry in entries])
    rows = {
        each.key: [*results.columns(each.player, each.result).values(), each.mend, each.sender]
        for each in entries
    }
    await db.run(
        f"""INSERT INTO mended_results ({_NAMES}, mend, sender, effect)
            SELECT {_VALUES}, json_extract(value, '$[#-2]'), json_extract(value, '$[#-1]'), :effect
            FROM json_each(:rows)""",
        rows=list(rows.values()),
        effect=Effect.IMPORTED,
    )
    alone = [key for key in rows if key not in entangled]
    await db.run(
        f"""INSERT INTO server_results ({_NAMES}, server, has_words)
            SELECT {_VALUES}, :server, 0 FROM json_each(:rows)""",
        rows=[rows[key] for key in alone],
        server=server,
    )
    for key in alone:
        db.note(ResultChanged(key, is_new=True))
    return entangled


async def delete(db: Session, server: int, entries: Sequence[Entry]) -> set[Key]:
    """Delete imported results. Those that were alone go at once, and the rest are returned to be settled."""
    await db.run(
        f"""DELETE FROM mended_results WHERE (player, title, puzzle, mend, effect) IN (
                SELECT {_KEY}, json_extract(value, '$[3]'), :effect FROM json_each(:rows))""",
        rows=[(*entry.key, entry.mend) for entry in entries],
        effect=Effect.IMPORTED,
    )
    keys = [entry.key for entry in entries]
    entangled = await _entangled(db, server, keys)
    alone = [key for key in keys if key not in entangled]
    await db.run(
        f"""DELETE FROM server_results WHERE (server, player, title, puzzle) IN (
                SELECT :server, {_KEY} FROM json_each(:keys))""",
        server=server,
        keys=alone,
    )
    for key in alone:
        db.note(ResultChanged(key))
    return entangled


async def of_mend(db: Session, mend: int, most: int) -> list[Entry]:
    """Return some of the results that an import brought."""
    return await _entries(db, "mend = :mend", mend=mend, most=most)


async def of_sender(db: Session, sender: int, but_not: int | None, most: int) -> list[Entry]:
    """Return some of a sender's results, leaving out those that one player has."""
    return await _entries(
        db, "sender = :sender AND player IS NOT :player", sender=sender, player=but_not, most=most
    )


async def _entries(db: Session, condition: str, **values: object) -> list[Entry]:
    """Return the newest imported results that meet a condition.

    Taken in that order, a batch touches few seasons, and only the last changes a member's first day.
    """
    rows = await db.all(
        f"SELECT *, NULL AS channel FROM mended_results WHERE {condition} ORDER BY puzzle DESC LIMIT :most",
        **values,
    )
    return [Entry(row["player"], results.result_of(row), row["mend"], row["sender"]) for row in rows]


async def first_day(db: Session, server: int, player: int) -> int | None:
    """Return the first day on which a player has an imported result that was in time."""
    day: int | None = await db.value(
        """SELECT min(puzzle) FROM mended_results CROSS JOIN mends ON id = mend
           WHERE player = :player AND server = :server AND effect = :effect AND NOT late""",
        server=server,
        player=player,
        effect=Effect.IMPORTED,
    )
    return day


async def played_beside(db: Session, sender: int, player: int) -> bool:
    """Return whether one file had both a sender and a player's other name playing the same puzzle."""
    return bool(
        await db.value(
            """SELECT 1 FROM mended_results AS theirs
               CROSS JOIN mended_results AS own USING (title, puzzle, mend)
               WHERE theirs.sender = :sender AND own.player = :player AND own.sender != :sender LIMIT 1""",
            sender=sender,
            player=player,
        )
    )


async def hand_over_mends(db: Session, server: int, keys: Sequence[Key], player: int) -> None:
    """Let the strikes and corrections of some imported results follow them to another player."""
    of_server = "mend IN (SELECT id FROM mends WHERE server = :server)"
    for table, title in (("mended_results", "title"), ("mended_members", "title"), ("strikes", "record")):
        await db.run(
            f"""UPDATE OR IGNORE {table} SET player = :player
                WHERE (player, {title}, puzzle) IN (SELECT {_KEY} FROM json_each(:keys)) AND +{of_server}""",
            server=server,
            keys=list(keys),
            player=player,
        )


async def hinted_days(db: Session, players: list[int]) -> set[tuple[int, int]]:
    """Return each player and day for which one of these players has had a hint."""
    sql = "SELECT player, puzzle FROM hinted WHERE player IN (SELECT value FROM json_each(:players))"
    return set(map(tuple, await db.all(sql, players=players)))
