"""The official app's summaries, and which puzzle each is about."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.database.session import Session
from bot.intake.changes import SummaryAdded
from bot.intake.official_app.rules import Dating
from bot.results.rules.ledger import Key
from bot.results.rules.reports import Origin, Source
from bot.results.store import moves, reports
from bot.results.store.moves import Redating

_LATELY = 3  # days


class StoredSummary(NamedTuple):
    """A summary's puzzle as it stands, and its dating as it was when it was read."""

    puzzle: int
    dating: Dating


async def get(db: Session, message: int) -> StoredSummary | None:
    """Return a summary, if it has been read."""
    row = await db.one("SELECT * FROM summaries WHERE message = :message", message=message)
    return StoredSummary(row["puzzle"], _dating(row)) if row else None


async def before(db: Session, origin: Origin) -> Dating | None:
    """Return the dating of the previous summary in a message's channel."""
    row = await db.one(
        """SELECT * FROM summaries WHERE server = :server AND channel = :channel AND message < :origin
           ORDER BY message DESC LIMIT 1""",
        server=origin.server,
        channel=origin.channel,
        origin=origin.id,
    )
    return _dating(row) if row else None


def _dating(row: sqlite3.Row) -> Dating:
    """Build the evidence of a summary's date from its row."""
    tally = {offset: (pastes, calendar) for offset, pastes, calendar in json.loads(row["tally"])}
    return Dating(row["run"], row["streak"], tally)


async def put(db: Session, origin: Origin, dating: Dating) -> None:
    """Store a summary with its dating."""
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
    db.note(SummaryAdded())


async def redate_run(db: Session, origin: Origin, dating: Dating) -> dict[int, int]:
    """Give the run's earlier summaries its present offset. Returns the new puzzles, by message."""
    rows = await db.all(
        """UPDATE summaries SET puzzle = streak + :offset
           WHERE server = :server AND channel = :channel AND message >= :run AND message < :origin
           AND puzzle != streak + :offset
           RETURNING message, puzzle""",
        offset=dating.offset,
        server=origin.server,
        channel=origin.channel,
        run=dating.run,
        origin=origin.id,
    )
    return dict(map(tuple, rows))


async def shift_rest_of_run(db: Session, origin: Origin, run: int, days: int) -> dict[int, int]:
    """Move the run's later summaries. Returns their new puzzles, by message."""
    rows = await db.all(
        """UPDATE summaries SET puzzle = puzzle + :days
           WHERE server = :server AND channel = :channel AND run = :run AND message > :origin
           RETURNING message, puzzle""",
        days=days,
        server=origin.server,
        channel=origin.channel,
        run=run,
        origin=origin.id,
    )
    return dict(map(tuple, rows))


async def move_reports(db: Session, puzzles: Mapping[int, int]) -> None:
    """Give each summary's results its puzzle. `puzzles` is by message."""
    redatings = []
    for message, puzzle in puzzles.items():
        misdated = "message = :message AND puzzle != :puzzle"
        for row in await db.all(f"SELECT * FROM reports WHERE {misdated}", message=message, puzzle=puzzle):
            report = reports.report_of(row)
            moved = replace(report, result=replace(report.result, puzzle=puzzle))
            redatings.append(Redating(Key.of(row["player"], report.result), message, puzzle, moved))
        removed = await db.all(
            f"SELECT player, title, puzzle FROM removals WHERE {misdated}", message=message, puzzle=puzzle
        )
        redatings += [Redating(Key(*row), message, puzzle, None) for row in removed]
    await moves.move(db, redatings)


async def is_awaited(db: Session, player: int, last_puzzle: int) -> bool:
    """Whether the player's last result came from the app, and its server has had no later summary."""
    return bool(
        await db.value(
            """SELECT 1 FROM reports WHERE (player, title, puzzle) = (:player, 'wordle', :last_puzzle)
               AND (by_summary OR source IN (:live, :avatar))
               AND NOT EXISTS (SELECT 1 FROM summaries WHERE server = reports.server
               AND puzzle > :last_puzzle)""",
            player=player,
            last_puzzle=last_puzzle,
            live=Source.LIVE,
            avatar=Source.AVATAR,
        )
    )


async def expected(db: Session, puzzles: Mapping[int, int]) -> set[int]:
    """Return the servers that had a summary lately, but have none yet for the puzzle given for each."""
    return set(
        await db.column(
            f"""SELECT CAST(key AS INTEGER) FROM json_each(:puzzles) AS wanted
                WHERE (SELECT max(puzzle) FROM summaries WHERE server = CAST(key AS INTEGER))
                      BETWEEN wanted.value - {_LATELY} AND wanted.value - 1""",
            puzzles=json.dumps(puzzles),
        )
    )
