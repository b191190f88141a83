"""The one worker that brings Discord into line with the database.

Each lane of the outbox, such as one channel's posts, has a task of its own while it has work. So a server
that is slow or failing delays no other.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Set
from datetime import datetime, timedelta
from typing import ClassVar, TypeVar

from cachetools import LRUCache

from bot.database.changes import Change
from bot.database.connection import StorageError
from bot.dates.puzzles import AT_ONCE, Clock
from bot.errors import Refusal
from bot.language import Language, speaking, translatable
from bot.outbox.changes import Queued, QueuedForLater
from bot.outbox.services import Outbox
from bot.outbox.store.errands import Queueable, QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.speaking.services import Languages
from bot.ui.dependencies import may_take_services
from bot.ui.failures import DISCORD_FAILURES, advice_on, is_final, pause_after
from bot.ui.host import Host
from bot.ui.languages import load
from bot.ui.pacing import Pace
from bot.ui.scheduler import Timed

_log = logging.getLogger(__name__)
_T = TypeVar("_T")

PATIENCE = 30  # seconds, for one request

_MOST_ATTEMPTS = 30  # which take about a day
_DRAWN_AT_ONCE = 3  # posts of one kind
_LANES_PACED = 10_000


class Errand(Queueable):
    """Queued work that brings one thing on Discord into line with the database.

    It may be run again at any point. Its fields are the subject that it is queued under.
    """

    # Both are marked with `translatable`, and `/setup show` words them.
    what: ClassVar[str]
    needs: ClassVar[str] = translatable(
        "I need the **View Channel** and **Send Messages** permissions there."
    )
    again_after_refusal: ClassVar[timedelta | None] = None

    @may_take_services
    async def run(self, queued: QueuedErrand) -> PostRecord | None:
        """Do the work, and return the record of its post if it changed one."""
        raise NotImplementedError


class Courier:
    """Runs queued errands, at a pace that Discord accepts."""

    def __init__(self, host: Host, outbox: Outbox, languages: Languages, clock: Clock) -> None:
        self.kinds: dict[str, type[Errand]] = {}
        self.job = Timed(self._sweep, wakes_on=(QueuedForLater,))
        self._host = host
        self._now = clock
        self._outbox = outbox
        self._languages = languages
        self._lanes: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._is_stopped = False
        # Discord takes 50 requests a second in all, and about five posts or edits in five seconds
        # in a channel. The margin is for requests that a pause bunches up on their way. Posts take less
        # CPU in groups than if the bot woke for each.
        self.overall_pace = Pace(time.monotonic, at_once=6, apart=1 / 30, together=6)
        self._paces: LRUCache[str, Pace] = LRUCache(_LANES_PACED)
        self.drawing: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_DRAWN_AT_ONCE))

    def add(self, kind: type[Errand]) -> None:
        """Start running the queued errands of a kind."""
        self.kinds[kind.name] = kind
        self.job.due = AT_ONCE

    def remove(self, kind: type[Errand]) -> None:
        """Stop running errands of a kind, which then stay queued."""
        del self.kinds[kind.name]

    def wake(self, changes: Set[Change]) -> None:
        """Start the lanes in which a commit has queued errands."""
        for change in changes:
            if isinstance(change, Queued):
                self._start(change.lane)

    async def finish(self) -> None:
        """Wait until every lane has done what it can for now."""
        while self._lanes:
            await asyncio.wait(list(self._lanes.values()))

    async def stop(self) -> None:
        """Cancel every lane's work. An errand that is cut short stays queued."""
        self._is_stopped = True
        for task in self._lanes.values():
            task.cancel()
        await asyncio.gather(*self._lanes.values(), return_exceptions=True)

    def pace_of(self, lane: str) -> Pace:
        """Return the pace of one lane's posts and edits."""
        if lane not in self._paces:
            self._paces[lane] = Pace(lambda: self._now().timestamp(), at_once=2, apart=1.3)
        return self._paces[lane]

    async def request(self, make: Callable[[], Awaitable[_T]]) -> _T:
        """Make an errand's request to Discord, at the overall pace and within a time limit."""
        await self.overall_pace.take()
        async with asyncio.timeout(PATIENCE):
            return await make()

    async def _sweep(self, now: datetime) -> datetime:
        """Start each lane that has errands due, and return when to look again."""
        lanes, again = await self._outbox.lanes_with_work(now)
        for lane in lanes:
            self._start(lane)
        return again

    def _start(self, lane: str) -> None:
        """Wake a lane, starting its task if none is running."""
        self._woken.add(lane)
        if lane not in self._lanes and not self._is_stopped:
            self._lanes[lane] = asyncio.create_task(self._work(lane))

    async def _work(self, lane: str) -> None:
        """Run a lane's errands in order until none is left or one must wait."""
        try:
            while lane in self._woken:
                self._woken.remove(lane)
                while queued := await self._outbox.next_in(lane, self.kinds):
                    if not await self._attempt(queued):
                        self.job.due = AT_ONCE
                        return
        except StorageError as error:
            _log.warning("The outbox waits for the database: %s", error)
            self.job.due = AT_ONCE
        finally:
            del self._lanes[lane]

    async def _attempt(self, queued: QueuedErrand) -> bool:
        """Run an errand once, and return whether its lane can go on."""
        if queued.server and not self._host.is_ready() and self._host.get_guild(queued.server) is None:
            return False
        kind = self.kinds[queued.kind]
        language = self._language_of(queued)
        try:
            await load(language)
            with speaking(language):
                record = await self._host.dependencies.bind(kind.parse(queued.subject).run)(queued)
        except StorageError:
            raise
        except Exception as error:
            return await self._failed(kind, queued, error)
        await self._outbox.finish(queued, record)
        return True

    def _language_of(self, queued: QueuedErrand) -> Language:
        """Return the language of an errand: the member's for a DM, and otherwise the server's posts'."""
        if queued.player:
            return self._languages.of_member(queued.player)
        return self._languages.of_posts(queued.server) if queued.server else Language.ENGLISH

    async def _failed(self, kind: type[Errand], queued: QueuedErrand, error: Exception) -> bool:
        """Give up a failed errand or put it off, and return whether its lane may go on."""
        where = f"{queued.kind} in server {queued.server}" if queued.server else f"{queued.kind} in a DM"
        if is_final(error) or queued.attempts >= _MOST_ATTEMPTS:
            _log.warning("A %s was refused, and is given up: %s", where, error)
            await self._outbox.refuse(queued, advice_on(error, kind.needs), kind.again_after_refusal)
            self.job.due = AT_ONCE
            return True
        if isinstance(error, (Refusal, *DISCORD_FAILURES)):
            _log.warning("A %s will be tried again: %r", where, error)
        else:
            _log.error("A %s failed, and will be tried again.", where, exc_info=error)
        await self._outbox.put_off(queued, pause_after(error))
        return False
