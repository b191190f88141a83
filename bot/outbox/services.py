"""The queue of errands and the records of kept posts, as the courier reads and keeps them."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.database.session import Session
from bot.database.shared_writes import SharedWrites
from bot.dates.puzzles import NEVER
from bot.outbox.store import errands as outbox
from bot.outbox.store import posts
from bot.outbox.store.errands import QueuedErrand, Refused
from bot.outbox.store.posts import PostRecord
from bot.service import Resources, Service

_FIRST_PAUSE = timedelta(seconds=30)
_LONGEST_PAUSE = timedelta(hours=1)
_REFUSALS_KEPT = timedelta(days=7)


class Outbox(Service):
    """Queues errands, notes how each went, and keeps the records of posts."""

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self._shared = SharedWrites(self._database)  # for the two writes that every post needs

    async def queue(self, errand: QueuedErrand) -> None:
        """Queue an errand to be done as soon as its lane allows."""
        async with self._database.write() as db:
            await outbox.queue(db, errand)

    async def queue_for_later(self, errand: QueuedErrand, due: datetime) -> None:
        """Queue an errand to be done at a later time."""
        async with self._database.write() as db:
            await outbox.queue_for_later(db, errand, due)

    async def redraw(self, kind: str, subject: str) -> None:
        """Queue an edit of a kept post, if it has been sent."""
        async with self._database.write() as db:
            record = await posts.get(db, kind, subject)
            if record and record.message:
                await outbox.queue(db, record.errand)

    async def wait_for_writes(self) -> None:
        """Wait until the database has caught up with what has been asked of it."""
        await self._database.wait_for_writes()

    async def lanes_with_work(self, now: datetime) -> tuple[list[str], datetime]:
        """Return the lanes that have work now, and when to look again."""
        async with self._database.read() as db:
            lanes = await outbox.lanes(db, now)
        return [lane for lane, due in lanes.items() if due <= now], min(lanes.values(), default=NEVER)

    async def next_in(self, lane: str, kinds: Collection[str]) -> QueuedErrand | None:
        """Return the next errand of these kinds that is due in a lane."""
        async with self._database.read() as db:
            return await outbox.next_in(db, lane, kinds, self._now())

    async def is_queued(self, errand: QueuedErrand) -> bool:
        """Return whether an errand is still in the outbox."""
        async with self._database.read() as db:
            return await outbox.is_queued(db, errand)

    async def finish(self, errand: QueuedErrand, record: PostRecord | None = None) -> None:
        """Take a done errand off the queue, and store its post's record if it changed that."""
        await self._shared.run(partial(_finish, errand=errand, record=record))

    async def put_off(self, errand: QueuedErrand, at_least: timedelta) -> None:
        """Try a failed errand again: at the next tick at first, and then after twice as long each time."""
        pause = (
            min(_FIRST_PAUSE * 2 ** (errand.attempts - 1), _LONGEST_PAUSE) if errand.attempts else timedelta()
        )
        async with self._database.write() as db:
            await outbox.put_off(db, errand, self._now() + max(pause, at_least))

    async def refuse(self, errand: QueuedErrand, reason: str, again_after: timedelta | None) -> None:
        """Give an errand up with a reason for the admins, for good or for a while."""
        now = self._now()
        async with self._database.write() as db:
            await outbox.refuse(db, errand, reason, now, now + again_after if again_after else None)

    async def refusals(self, server: int) -> list[Refused]:
        """Return what has been given up in a server, latest first."""
        async with self._database.read() as db:
            return await outbox.refusals(db, server)

    async def try_again(self, server: int) -> None:
        """Queue again the errands that were given up in a server."""
        async with self._database.write() as db:
            await outbox.try_again(db, server)

    async def tidy(self, now: datetime) -> datetime:
        """Forget old refusals and expired posts, and return when to do so again."""
        async with self._database.write() as db:
            await outbox.forget_refused(db, now - _REFUSALS_KEPT)
            await posts.forget_expired(db, now.timestamp())
        return now + timedelta(days=1)

    async def record_of(self, errand: QueuedErrand) -> PostRecord | None:
        """Return the record of the post that an errand is for, if it is kept."""
        async with self._database.read() as db:
            return await posts.get(db, errand.kind, errand.subject)

    async def keep(self, record: PostRecord, settles: QueuedErrand | None = None) -> None:
        """Queue a new post, or keep one up to date that an interaction made, and finish `settles`."""
        async with self._database.write() as db:
            await posts.add(db, record)
            if settles:
                await outbox.finish(db, settles)

    async def place(self, record: PostRecord, below: int) -> PostRecord | None:
        """Have a post sent anew if it is older than the message `below`, and return its record."""
        async with self._database.write() as db:
            await posts.place(db, record, below)
            return await posts.get(db, record.kind, record.subject)

    async def note(self, record: PostRecord) -> None:
        """Store how a post now is on Discord."""
        await self._shared.run(partial(posts.update, record=record))

    async def forget(self, record: PostRecord) -> None:
        """Stop keeping a post up to date."""
        async with self._database.write() as db:
            await posts.forget(db, record)

    async def redrawn(self, message: int, digest: str) -> None:
        """Note what a press has put on a post, and queue a check, since that may be out of date already."""
        async with self._database.write() as db:
            if record := await posts.in_message(db, message):
                await posts.update(db, replace(record, digest=digest))
                await outbox.queue(db, record.errand)


async def _finish(db: Session, errand: QueuedErrand, record: PostRecord | None) -> None:
    """Take a done errand off the queue, and store its post's record if there is one."""
    await outbox.finish(db, errand)
    if record and (stored := await posts.get(db, errand.kind, errand.subject)):
        # If a press has redrawn it meanwhile, it is unknown which edit landed last.
        was_pressed = bool(stored.message and stored.digest)
        await posts.update(db, replace(record, digest="") if was_pressed else record)
