"""One spawned solver process, started when it is needed and replaced when it dies or hangs."""

import asyncio
import logging
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from contextvars import Context
from typing import Any, TypeVar

from bot.concurrency import scratch
from bot.errors import Refusal
from bot.language import tr
from bot.solving.services import worker
from bot.solving.services.tables_file import tables_file

_T = TypeVar("_T")
_log = logging.getLogger(__name__)
LONGEST_REST = 60.0  # seconds
_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # Windows has no SIGKILL


class SolverProcess:
    """A process that runs one job at a time, and is killed if a job outlasts its patience.

    It starts with its first job. It stops to give its memory back after a rest, unless it is kept ready.
    """

    def __init__(self, patience: float, niceness: int) -> None:
        self._is_kept_ready = False
        self._resting: asyncio.TimerHandle | None = None
        self._patience = patience
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    @property
    def is_started(self) -> bool:
        """Whether a job would find a process there."""
        return self._executor is not None

    async def keep_ready(self) -> None:
        """Start the process now, and never stop it for want of work."""
        self._is_kept_ready = True
        self._end_rest()
        await self._start()

    async def run(self, job: Callable[[], _T]) -> _T:
        """Run a job, and return its answer."""
        self._end_rest()
        try:
            return await self._attempt(job)
        finally:
            if not self._is_kept_ready:
                # Outside the request's context, or the sandbox would wait for the rest to end.
                self._resting = Context().run(asyncio.get_running_loop().call_later, LONGEST_REST, self.stop)

    def _end_rest(self) -> None:
        if self._resting:
            self._resting.cancel()

    async def _attempt(self, job: Callable[[], _T]) -> _T:
        """Run a job, and once more in a new process if this one has died."""
        for _ in range(2):
            try:
                executor = await self._start()
                async with asyncio.timeout(self._patience):
                    return await asyncio.get_running_loop().run_in_executor(executor, job)
            except BrokenProcessPool:
                _log.warning("A solver process died; starting another.")
                self._pid = None  # already reaped, so the number may be someone else's by now
                self.stop()
            except TimeoutError:
                _log.warning("A solver process hung; starting another.")
                self.stop()
                break
        raise Refusal(tr("The solver stopped before it had an answer. It has been restarted, so try again."))

    async def _start(self) -> ProcessPoolExecutor:
        """Start the process unless it is running, and return its executor."""
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            given: tuple[Any, ...] = (self._niceness, tables_file(), scratch.PREFIX)
            self._executor = ProcessPoolExecutor(1, context, worker.prepare, given)
            self._pid = await asyncio.get_running_loop().run_in_executor(self._executor, os.getpid)
        return self._executor

    def stop(self) -> None:
        """Kill the process, if there is one."""
        self._end_rest()
        if self._pid is not None:
            with suppress(ProcessLookupError):
                os.kill(self._pid, _KILL)  # it holds no state, and may be stuck
        if self._executor is not None:
            self._executor.shutdown(wait=self._pid is not None, cancel_futures=True)
        self._executor = None
        self._pid = None
