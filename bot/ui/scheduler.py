"""Periodic work. Each job runs as a task of its own, so a slow or failing one delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Set
from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from bot.rules.calendar import AT_ONCE, NEVER, Clock
from bot.store.changes import Change
from bot.store.database import StorageError
from bot.ui.delivery import DISCORD_FAILURES

_log = logging.getLogger(__name__)

Job: TypeAlias = Callable[[datetime], Awaitable[None]]  # called at every tick


@dataclass(eq=False)
class Timed:
    """A job that sleeps until it is due, or a change wakes it. Its work returns when it is next wanted."""

    work: Callable[[datetime], Awaitable[datetime]]
    wakes_on: tuple[type[Change], ...] = ()
    due: datetime = AT_ONCE  # after a start, the database may hold work of any age
    _last_run: datetime = AT_ONCE

    async def __call__(self, now: datetime) -> None:
        if self._last_run <= now < self.due:  # after a clock that was wrong, its time may be too
            return
        self._last_run = now
        self.due = NEVER  # before the work, so that a change during it isn't lost
        again = now  # if it fails
        try:
            again = await self.work(now)
        finally:
            self.due = min(self.due, again)


class Scheduler:
    def __init__(self) -> None:
        self.jobs: list[Job] = []
        self._running: dict[Job, asyncio.Task[None]] = {}

    def add(self, job: Job) -> None:
        self.jobs.append(job)

    async def remove(self, job: Job) -> None:
        self.jobs.remove(job)
        if task := self._running.get(job):
            task.cancel()
            await asyncio.wait([task])

    async def stop(self) -> None:
        for job in list(self.jobs):
            await self.remove(job)

    def wake(self, changes: Set[Change]) -> None:
        for job in self.jobs:
            if isinstance(job, Timed) and any(isinstance(change, job.wakes_on) for change in changes):
                job.due = AT_ONCE

    def start(self, now: datetime) -> list[asyncio.Task[None]]:
        """Start each job that isn't still running."""
        started = {job: asyncio.create_task(attempt(job, now)) for job in self.jobs if self._is_idle(job)}
        self._running = {job: task for job, task in self._running.items() if not task.done()} | started
        return list(started.values())

    async def run(self, clock: Clock, longest_pause: float) -> None:
        while True:
            now = clock()
            self.start(now)
            dues = [job.due for job in self.jobs if isinstance(job, Timed) and job.due > now]
            await asyncio.sleep(min(longest_pause, (min(dues, default=NEVER) - now).total_seconds()))

    def _is_idle(self, job: Job) -> bool:
        return job not in self._running or self._running[job].done()


async def attempt(job: Job, now: datetime) -> None:
    try:
        await job(now)
    except (StorageError, *DISCORD_FAILURES) as error:
        _log.warning("A periodic job will be tried again: %s", error)
    except Exception:
        _log.exception("A periodic job failed, and will be tried again.")
