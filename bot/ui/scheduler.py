"""Periodic work. Each job runs as a task of its own, so a slow or failing one delays no other."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from bot.database.changes import Change
from bot.database.connection import StorageError
from bot.dates.puzzles import AT_ONCE, NEVER, Clock
from bot.settings import SetupError
from bot.ui.failures import DISCORD_FAILURES

_log = logging.getLogger(__name__)

Job: TypeAlias = Callable[[datetime], Awaitable[None]]  # called at every tick


@dataclass(eq=False)
class Timed:
    """A job that sleeps until it is due, or a change wakes it. Its work returns when it is next wanted."""

    work: Callable[[datetime], Awaitable[datetime]]
    wakes_on: tuple[type[Change], ...] = ()
    is_prompt: bool = False  # a change starts it at once, and not at the next tick
    due: datetime = AT_ONCE  # after a start, the database may hold work of any age
    _last_run: datetime = AT_ONCE

    async def __call__(self, now: datetime) -> None:
        """Do the work if it is due."""
        if self._last_run <= now < self.due:  # after a clock that was wrong, its time may be too
            return
        self._last_run = now
        self.due = NEVER  # before the work, so that a change during it isn't lost
        again = now  # if it fails
        try:
            again = await self.work(now)
        finally:
            self.due = min(self.due, again)

    @property
    def set_time(self) -> datetime:
        """The time set for a run between ticks. A job that failed or has more to do waits for a tick."""
        if self.due == AT_ONCE:
            return AT_ONCE if self.is_prompt else NEVER
        return self.due if self.due > self._last_run else NEVER


class Scheduler:
    """Runs the periodic jobs, never two runs of one job at once."""

    def __init__(self) -> None:
        self.jobs: list[Job] = []
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._stirred = asyncio.Event()
        self._fault: BaseException | None = None

    def add(self, job: Job) -> None:
        """Run a job from the next tick on."""
        self.jobs.append(job)

    async def remove(self, job: Job) -> None:
        """Stop running a job, and cancel it if it is under way."""
        self.jobs.remove(job)
        if task := self._running.get(job):
            task.cancel()
            await asyncio.wait([task])

    async def stop(self) -> None:
        """Remove every job."""
        for job in list(self.jobs):
            await self.remove(job)

    def wake(self, changes: Set[Change]) -> None:
        """Make due the jobs that wait for any of these changes."""
        for job in self.jobs:
            if isinstance(job, Timed) and any(isinstance(change, job.wakes_on) for change in changes):
                job.due = AT_ONCE
                self._stirred.set()

    def start(self, now: datetime, jobs: Sequence[Job] | None = None) -> list[asyncio.Task[None]]:
        """Start each job, or each of these, that isn't still running."""
        idle = [job for job in (self.jobs if jobs is None else jobs) if self._is_idle(job)]
        started = {job: asyncio.create_task(attempt(job, now)) for job in idle}
        self._running = {job: task for job, task in self._running.items() if not task.done()} | started
        return list(started.values())

    async def run(self, clock: Clock, tick_seconds: float) -> None:
        """Run the jobs as they fall due, until cancelled or until one of them raises `SetupError`."""
        next_tick = 0.0
        while not self._fault:
            self._stirred.clear()
            now = clock()
            is_tick = time.monotonic() >= next_tick
            if is_tick:
                next_tick = time.monotonic() + tick_seconds
            on_time = [job for job in self._idle_timed() if job.set_time <= now]
            for task in self.start(now, None if is_tick else on_time):
                task.add_done_callback(self._note_end)
            earliest = min((job.set_time for job in self._idle_timed()), default=NEVER)
            with suppress(TimeoutError):
                async with asyncio.timeout(
                    min(next_tick - time.monotonic(), (earliest - now).total_seconds())
                ):
                    await self._stirred.wait()
        raise self._fault

    def _note_end(self, task: asyncio.Task[None]) -> None:
        """Keep the first error of a job that has ended, and wake the scheduler."""
        if not task.cancelled():
            self._fault = self._fault or task.exception()
        self._stirred.set()  # it may have set a time

    def _idle_timed(self) -> list[Timed]:
        """Return the timed jobs that aren't running."""
        return [job for job in self.jobs if isinstance(job, Timed) and self._is_idle(job)]

    def _is_idle(self, job: Job) -> bool:
        return job not in self._running or self._running[job].done()


async def attempt(job: Job, now: datetime) -> None:
    """Run a job once, and log any failure that a later try may cure."""
    try:
        await job(now)
    except SetupError:
        raise  # only the operator can mend it
    except (StorageError, *DISCORD_FAILURES) as error:
        _log.warning("A periodic job will be tried again: %s", error)
    except Exception:
        _log.exception("A periodic job failed, and will be tried again.")
