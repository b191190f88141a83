"""The bot's own posts that are kept up to date. Each is queued again when something that it shows changes."""

import sqlite3
from dataclasses import dataclass, fields, replace
from typing import Any

from bot.database.changes import Lasting
from bot.database.session import Session
from bot.outbox.store import errands as outbox
from bot.outbox.store.errands import Queueable, QueuedErrand

DM_LANE = "dms"

_NAMED = "(kind, subject) = (:kind, :subject)"


@dataclass(frozen=True)
class PostRecord:
    """Where a kept post is on Discord and what it shows."""

    kind: str
    subject: str
    server: int | None = None
    channel: int | None = None
    player: int | None = None  # only of a DM
    message: int | None = None
    digest: str = ""  # of what it shows; until it has a message, of each text that was sent
    begun: float | None = None  # when it was first sent, while it is unknown whether that arrived
    # The days, game, challenge or race that it shows, by which a change finds it.
    first: int | None = None
    last: int | None = None
    game: int | None = None
    challenge: int | None = None
    race: int | None = None
    expires: float | None = None  # from then on it is no longer kept up to date
    to_bottom: bool = False  # it should become its channel's latest message
    replaced: int | None = None  # the message of the copy before this one

    @property
    def errand(self) -> QueuedErrand:
        """The errand that sends or edits this post."""
        lane = DM_LANE if self.player else f"posts:{self.channel}"
        return QueuedErrand(self.kind, self.subject, lane, self.server, self.channel, self.player)


class Postable(Queueable):
    """A kept post as a value, which a feature declares. A subclass in a cog draws it."""

    def record(self, server: int | None, channel: int | None, **shown: Any) -> PostRecord:
        """Return the post's record in a channel, with any further fields of `PostRecord`."""
        return PostRecord(self.name, self.subject, server, channel, **shown)


class OldCopy(Queueable, name="old-copy"):
    """The deletion of the earlier copy of a post that has moved down its channel."""

    message: int


class StrayCopy(Queueable, name="stray-copy"):
    """The search for a copy of a post that was sent without an answer, and then made again."""

    begun: float
    digest: str
    replaced: int
    kind: str
    of: str  # the post's subject


def _record(row: sqlite3.Row) -> PostRecord:
    """Build a post's record from its row."""
    return PostRecord(*(row[field.name] for field in fields(PostRecord)))


async def get(db: Session, kind: str, subject: str) -> PostRecord | None:
    """Return the record of a post by its stored kind and subject, if it is kept."""
    row = await db.one(f"SELECT * FROM posts WHERE {_NAMED}", kind=kind, subject=subject)
    return _record(row) if row else None


async def find(db: Session, post: Postable) -> PostRecord | None:
    """Return the record of a post, if it is kept."""
    return await get(db, post.name, post.subject)


async def in_message(db: Session, message: int) -> PostRecord | None:
    """Return the record of the kept post that a message is, if it is one."""
    row = await db.one("SELECT * FROM posts WHERE message = :message", message=message)
    return _record(row) if row else None


async def add(db: Session, record: PostRecord) -> None:
    """Queue a post. One that is known already isn't made twice, though a newer message takes its place."""
    known = await get(db, record.kind, record.subject)
    if known is None:
        await db.put("posts", **vars(record))
        if record.message:
            db.note(Lasting("posts", (record.kind, record.subject)))
    elif record.message and record.message != known.message:
        await _queue_search(db, known)
        await update(db, record)
    await outbox.queue(db, (known or record).errand)


async def update(db: Session, record: PostRecord) -> None:
    """Store how a post is on Discord, unless it was erased meanwhile. Of two copies, the older goes."""
    stored = await get(db, record.kind, record.subject)
    if stored is None:
        return
    before = stored.message or stored.replaced
    if before and record.message and record.message != before:
        older = min(before, record.message)
        await outbox.queue(
            db, OldCopy(older).in_lane(f"deletions:{stored.channel}", stored.server, stored.channel)
        )
        record = replace(record, replaced=older)
    if stored.message and record.message is None:
        await _queue_search(db, record)
        return
    if before and record.message and record.message < before:
        return
    if record.message is None or record.message != stored.message:  # it is being sent, or has arrived
        db.note(Lasting("posts", (record.kind, record.subject)))
    await db.run_on_row(
        f"""UPDATE posts SET channel = :channel, message = :message, digest = :digest, begun = :begun,
                             replaced = coalesce(:replaced, replaced)
            WHERE {_NAMED}""",
        **vars(record),
    )


async def _queue_search(db: Session, overtaken: PostRecord) -> None:
    """Queue a search for a copy that was being sent when a newer one took its place."""
    if overtaken.begun is None:
        return
    stray = StrayCopy(
        overtaken.begun, overtaken.digest, overtaken.replaced or 0, overtaken.kind, overtaken.subject
    )
    await outbox.queue(db, replace(overtaken.errand, kind=stray.name, subject=stray.subject))


async def bring_down(db: Session, post: Postable) -> None:
    """Have a post become its channel's latest message."""
    row = await db.one(
        f"UPDATE posts SET to_bottom = 1 WHERE {_NAMED} RETURNING *", kind=post.name, subject=post.subject
    )
    if row:
        await outbox.queue(db, _record(row).errand)


async def place(db: Session, record: PostRecord, below: int) -> None:
    """End a post's wish to be brought down, and have it sent anew if it is older than `below`."""
    await db.run(f"UPDATE posts SET to_bottom = 0 WHERE {_NAMED}", **vars(record))
    await db.run(
        f"""UPDATE posts SET replaced = message, message = NULL, digest = '' WHERE {_NAMED}
            AND message < :below""",
        **vars(record),
        below=below,
    )


async def forget(db: Session, record: PostRecord) -> None:
    """Stop keeping a post, unless a newer message has taken its place meanwhile."""
    await db.run(f"DELETE FROM posts WHERE {_NAMED} AND message IS :message", **vars(record))


async def forget_expired(db: Session, now: float) -> None:
    """Stop keeping the posts that have expired and have no errand queued."""
    await db.run(
        """DELETE FROM posts WHERE expires < :now AND (kind, subject) NOT IN (SELECT kind, subject
           FROM outbox)""",
        now=now,
    )


async def queue_edits(db: Session, rowids: list[int]) -> None:
    """Queue these posts again. One that Discord refused to take isn't posted out of the blue."""
    rows = await db.all(
        """SELECT * FROM posts WHERE rowid IN (SELECT value FROM json_each(:rowids))
           AND (coalesce(message, replaced) OR EXISTS (SELECT 1 FROM outbox WHERE kind = posts.kind
                                               AND subject = posts.subject AND due IS NOT NULL))""",
        rowids=rowids,
    )
    for row in rows:
        await outbox.queue(db, _record(row).errand)
