"""The queue of errands. Each names a thing to bring into line on Discord, and never holds its content."""

import sqlite3
from collections.abc import Collection
from dataclasses import dataclass, fields
from datetime import UTC, datetime, timedelta

from bot.database.session import Session
from bot.named import Named
from bot.outbox.changes import Queued, QueuedForLater

_NAMED = "(kind, subject) = (:kind, :subject)"
_OF_KINDS = "kind IN (SELECT value FROM json_each(:kinds))"
_LONGEST_DELAY = timedelta(days=2)  # any later time was set while the clock was wrong
_IS_DUE = "due IS NOT NULL AND due NOT BETWEEN :soon AND :latest"


@dataclass(frozen=True)
class QueuedErrand:
    """An errand's row in the outbox."""

    kind: str  # the name of its errand
    subject: str  # that errand's fields
    lane: str
    server: int | None = None
    channel: int | None = None
    player: int | None = None
    urgency: int = 0
    revision: int = 0
    attempts: int = 0


class Queueable(Named):
    """An errand as a value, which a feature declares and queues. A subclass in a cog carries it out."""

    @property
    def subject(self) -> str:
        """The errand's fields, as the outbox stores them."""
        return ":".join(self._texts())

    def in_lane(
        self, lane: str, server: int | None, channel: int | None = None, urgency: int = 0
    ) -> QueuedErrand:
        """Return the errand's row in the outbox. A lane's errands are done one at a time."""
        return QueuedErrand(self.name, self.subject, lane, server, channel, urgency=urgency)


@dataclass(frozen=True)
class Refused:
    """Errands that were given up for one reason."""

    kind: str
    channel: int | None
    reason: str
    times: int


def _errand(row: sqlite3.Row) -> QueuedErrand:
    """Build a queued errand from its row."""
    return QueuedErrand(*(row[field.name] for field in fields(QueuedErrand)))


def _window(now: datetime) -> dict[str, float]:
    """Return the timestamps of just after now and of the longest delay, as SQL parameters."""
    return {"soon": now.timestamp() + 0.001, "latest": (now + _LONGEST_DELAY).timestamp()}


async def queue(db: Session, errand: QueuedErrand) -> None:
    """Queue an errand, once however often it is asked for.

    One that is backing off keeps its time, and one that was refused is tried anew.
    """
    await db.run_on_row(
        """INSERT INTO outbox (kind, subject, lane, server, channel, player, urgency)
           VALUES (:kind, :subject, :lane, :server, :channel, :player, :urgency)
           ON CONFLICT DO UPDATE SET revision = revision + 1, due = iif(refusal IS NULL, due, 0),
                                     attempts = iif(refusal IS NULL, attempts, 0)""",
        **vars(errand),
    )
    db.note(Queued(errand.lane))


async def queue_for_later(db: Session, errand: QueuedErrand, due: datetime) -> None:
    """Queue an errand for a later time, unless it is queued already."""
    await db.run(
        """INSERT OR IGNORE INTO outbox (kind, subject, lane, server, channel, due)
           VALUES (:kind, :subject, :lane, :server, :channel, :due)""",
        **vars(errand),
        due=due.timestamp(),
    )
    db.note(QueuedForLater())


async def is_queued(db: Session, errand: QueuedErrand) -> bool:
    """Return whether an errand is still in the outbox."""
    return bool(await db.value(f"SELECT 1 FROM outbox WHERE {_NAMED}", **vars(errand)))


async def next_in(db: Session, lane: str, kinds: Collection[str], now: datetime) -> QueuedErrand | None:
    """Return the next errand of these kinds that is due in a lane."""
    row = await db.one(
        f"""SELECT * FROM outbox WHERE lane = :lane AND {_IS_DUE} AND {_OF_KINDS}
            ORDER BY attempts, urgency DESC, rowid LIMIT 1""",
        lane=lane,
        kinds=list(kinds),
        **_window(now),
    )
    return _errand(row) if row else None


async def lanes(db: Session, now: datetime) -> dict[str, datetime]:
    """Return each lane with the time at which it next has work."""
    rows = await db.all(
        f"SELECT lane, min(iif({_IS_DUE}, 0, due)) FROM outbox WHERE due IS NOT NULL GROUP BY lane",
        **_window(now),
    )
    return {lane: datetime.fromtimestamp(due, UTC) for lane, due in rows}


async def finish(db: Session, errand: QueuedErrand) -> None:
    """Take a done errand off the queue, unless it has been queued again since it was read."""
    await db.run_on_row(f"DELETE FROM outbox WHERE {_NAMED} AND revision = :revision", **vars(errand))
    await db.run_on_row(f"UPDATE outbox SET attempts = 0, refusal = NULL WHERE {_NAMED}", **vars(errand))


async def put_off(db: Session, errand: QueuedErrand, until: datetime) -> None:
    """Delay a failed errand, and the rest of its lane, which would most likely fail in the same way."""
    await db.run(f"UPDATE outbox SET attempts = attempts + 1 WHERE {_NAMED}", **vars(errand))
    await db.run(
        """UPDATE outbox SET due = :until WHERE lane = :lane AND due IS NOT NULL
           AND (refusal IS NULL OR due < :until)""",
        until=until.timestamp(),
        lane=errand.lane,
    )


async def refuse(
    db: Session, errand: QueuedErrand, reason: str, now: datetime, again: datetime | None
) -> None:
    """Give an errand up with a reason, for good or until `again`."""
    await db.run(
        f"""UPDATE outbox SET refusal = :reason, refused = :now, attempts = 0,
            due = iif(revision = :revision, :again, 0) WHERE {_NAMED}""",
        **vars(errand),
        reason=reason,
        now=now.timestamp(),
        again=again.timestamp() if again else None,
    )


async def refusals(db: Session, server: int) -> list[Refused]:
    """Return what has been given up in a server, latest first."""
    rows = await db.all(
        """SELECT kind, channel, refusal, count(*) FROM outbox WHERE server = :server AND refusal IS NOT NULL
           GROUP BY kind, channel, refusal ORDER BY max(refused) DESC""",
        server=server,
    )
    return [Refused(*row) for row in rows]


async def try_again(db: Session, server: int) -> None:
    """Queue again the errands that were given up in a server."""
    lanes = await db.column(
        """UPDATE outbox SET due = 0, refusal = NULL WHERE server = :server AND refusal IS NOT NULL
           RETURNING lane""",
        server=server,
    )
    for lane in lanes:
        db.note(Queued(lane))


async def forget_refused(db: Session, before: datetime) -> None:
    """Delete the errands that were given up for good before a moment."""
    await db.run("DELETE FROM outbox WHERE due IS NULL AND refused < :before", before=before.timestamp())
