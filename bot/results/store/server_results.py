"""The result that stands for a member in each server."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.database.session import Session
from bot.results.changes import ResultChanged
from bot.results.rules.ledger import Key
from bot.results.rules.mended import patched
from bot.results.rules.reports import alike
from bot.results.rules.results import Result
from bot.results.store import patches, results
from bot.results.store.results import KEYED

# With these columns, a row reads like one of `results`. A server is never told where else a share was posted.
COLUMNS = "results.*, NULL AS channel"
TABLE = "server_results AS results"


@dataclass(frozen=True)
class ServerResult:
    """A member's result as one server has it."""

    result: Result
    has_words: bool  # it is the game in the member's own record, so the words stored with that fit it
    is_brought: bool  # nothing of it was posted or played in the server


def _server_result(row: sqlite3.Row) -> ServerResult:
    """Build a server's result from its row."""
    return ServerResult(results.result_of(row), bool(row["has_words"]), bool(row["is_brought"]))


async def get(db: Session, server: int | None, key: Key) -> Result | None:
    """Return the result that stands in a server. Outside any server, that is the member's own."""
    if server is None:
        return await results.get(db, key)
    found = (await by_server(db, key)).get(server)
    return found.result if found else None


async def by_server(db: Session, key: Key) -> dict[int, ServerResult]:
    """Return what each server has for one member and puzzle."""
    rows = await db.all(f"SELECT {COLUMNS} FROM {TABLE} WHERE {KEYED}", **key._asdict())
    return {row["server"]: _server_result(row) for row in rows}


async def of_players(
    db: Session, server: int, players: Sequence[int], slug: str, puzzle: int
) -> dict[int, Result]:
    """Return these members' results for one puzzle, by member."""
    rows = await db.all(
        f"""SELECT {COLUMNS} FROM {TABLE}
            WHERE server = :server AND player IN (SELECT value FROM json_each(:players))
              AND title = :title AND puzzle = :puzzle""",
        server=server,
        players=list(players),
        title=slug,
        puzzle=puzzle,
    )
    return {row["player"]: results.result_of(row) for row in rows}


async def given_to(db: Session, player: int) -> list[Result]:
    """Return what any server's admins entered or imported for a member, by title and then by puzzle."""
    rows = await db.all(
        f"""SELECT {COLUMNS} FROM {TABLE}
            WHERE player = :player
              AND (entered OR (title, puzzle) NOT IN (
                  SELECT own.title, own.puzzle FROM results AS own WHERE own.player = :player
              ))
            ORDER BY title, puzzle""",
        player=player,
    )
    return list(map(results.result_of, rows))


async def slugs_of(db: Session, server: int, player: int) -> list[str]:
    """Return the titles in which a server has a member's results, the last played first."""
    return await db.column(
        """SELECT title FROM server_results WHERE server = :server AND player = :player
           GROUP BY title ORDER BY max(puzzle) DESC, title != 'wordle', count(*) DESC""",
        server=server,
        player=player,
    )


async def save(db: Session, key: Key, reported: Mapping[int, ServerResult]) -> None:
    """Store what was reported to each server, under its admins' mends. Any other loses its result."""
    standing = await _mended(db, key, reported)
    before = await by_server(db, key)
    for server in before.keys() - standing.keys():
        db.note(ResultChanged(key))
        await db.run(
            f"DELETE FROM server_results WHERE server = :server AND {KEYED}", server=server, **key._asdict()
        )
    for server, found in standing.items():
        if replace(found, result=replace(found.result, link=None)) == before.get(server):
            continue
        db.note(ResultChanged(key, is_new=server not in before))
        await db.put(
            "server_results",
            server=server,
            **results.columns(key.player, found.result),
            has_words=found.has_words,
            is_brought=found.is_brought,
            entered=found.result.entered,
        )


async def _mended(db: Session, key: Key, reported: Mapping[int, ServerResult]) -> dict[int, ServerResult]:
    """Return a result as it stands in each server once the admins' mends are applied."""
    standing = dict(reported)
    for server, in_force in (await patches.of_key(db, key)).items():
        under = reported.get(server)
        result = patched(under.result if under else None, in_force)
        if result and not (under and result == under.result):
            has_words = bool(under and under.has_words and alike(result, under.result))
            standing[server] = ServerResult(result, has_words, is_brought=False)
    return standing


async def day_of_number(db: Session, server: int, player: int, slug: str, number: int) -> int | None:
    """Return the latest day on which a server has a member's share with this printed number."""
    puzzle: int | None = await db.value(
        """SELECT max(puzzle) FROM server_results
           WHERE (server, player, title, number) = (:server, :player, :title, :number)""",
        server=server,
        player=player,
        title=slug,
        number=number,
    )
    return puzzle
