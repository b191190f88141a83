"""Periodic work. Each job runs as a task of its own, so a slow or failing one delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeAlias

from bot.rules.calendar import Clock
from bot.services.timers import NEVER, Timer
from bot.store.database import StorageError
from bot.ui.delivery import DISCORD_FAILURES

_log = logging.getLogger(__name__)

Job: TypeAlias = Callable[[datetime], Awaitable[None]]  # called at every tick


@dataclass(frozen=True, eq=False)
class Timed:
    """A job that sleeps until its timer is due. Its work returns when it is next wanted."""

    work: Callable[[datetime], Awaitable[datetime]]
    timer: Timer = field(default_factory=Timer)

    async def __call__(self, now: datetime) -> None:
        if self.timer.due > now:
            return
        self.timer.due = NEVER  # before the work, so that a wake-up during it isn't lost
        again = now  # if it fails
        try:
            again = await self.work(now)
        finally:
            self.timer.wake(again)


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

    def start(self, now: datetime) -> list[asyncio.Task[None]]:
        """Start each job that isn't still running."""
        started = {job: asyncio.create_task(attempt(job, now)) for job in self.jobs if self._is_idle(job)}
        self._running = {job: task for job, task in self._running.items() if not task.done()} | started
        return list(started.values())

    async def run(self, clock: Clock, longest_pause: float) -> None:
        while True:
            now = clock()
            self.start(now)
            dues = [job.timer.due for job in self.jobs if isinstance(job, Timed) and job.timer.due > now]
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
