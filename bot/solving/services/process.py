"""One spawned solver process, replaced when it dies or hangs."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

import solver
from bot.errors import Refusal
from bot.language import tr

_T = TypeVar("_T")
_log = logging.getLogger(__name__)
_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # Windows has no SIGKILL


def _prepare(niceness: int) -> None:
    """Set up a new solver process: its signals, its priority and its word lists."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    solver.candidates(solver.Position(familiar=True))  # loads the words


def _exit_with_parent() -> None:
    """Wait for the parent process to end, and then end this one.

    After a kill -9 nobody is left to stop this process.
    """
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class SolverProcess:
    """A process that runs one job at a time, and is killed if a job outlasts its patience."""

    def __init__(self, patience: float, niceness: int) -> None:
        self._patience = patience
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def run(self, job: Callable[[], _T]) -> _T:
        """Run a job, and once more in a new process if this one has died."""
        for _ in range(2):
            try:
                executor = await self.start()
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

    async def start(self) -> ProcessPoolExecutor:
        """Start the process unless it is running, and return its executor."""
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(1, context, _prepare, (self._niceness,))
            self._pid = await asyncio.get_running_loop().run_in_executor(self._executor, os.getpid)
        return self._executor

    def stop(self) -> None:
        """Kill the process, if there is one."""
        if self._pid is not None:
            with suppress(ProcessLookupError):
                os.kill(self._pid, _KILL)  # it holds no state, and may be stuck
        if self._executor is not None:
            self._executor.shutdown(wait=self._pid is not None, cancel_futures=True)
        self._executor = None
        self._pid = None
