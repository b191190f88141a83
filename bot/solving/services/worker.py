"""What runs inside a solver's process. It imports little, since every process pays for that."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from typing import TypeVar

import solver
from bot.concurrency import heap, scratch
from bot.language import Language, speaking

_T = TypeVar("_T")
_LONG_JOB = 0.03  # seconds of CPU


def prepare(niceness: int, tables: int | None, scratch_prefix: str) -> None:
    """Set up a new solver process: its signals, its priority, its tables and its word lists."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    threading.Thread(target=_exit_with_parent, args=(scratch_prefix,), daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    solver.share_tables(tables)
    solver.candidates(solver.Position(familiar=True))  # loads the words


def work(language: Language, job: Callable[[], _T]) -> _T:
    """Run a job in the language of its request, which doesn't reach another process by itself."""
    started = time.process_time()
    try:
        with speaking(language):
            return job()
    finally:
        if time.process_time() - started > _LONG_JOB:  # a quick one has freed too little to be worth it
            heap.give_back()


def _exit_with_parent(scratch_prefix: str) -> None:
    """Wait for the parent process to end, and then end this one.

    After a kill -9 nobody is left to stop this process, or to remove the parent's temporary folders.
    """
    if parent := multiprocessing.parent_process():
        parent.join()
        scratch.remove_folders(scratch_prefix)
        os._exit(0)
