"""A connection that does quick work on the spot, and whatever may be slow in a thread of its own."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

_T = TypeVar("_T")

_BUSY_SECONDS = 2
_QUICK = 0.002  # seconds for which a query may hold up the event loop
_STEPS_BETWEEN_CHECKS = 1000


class Link:
    """A connection to the database, for one transaction at a time.

    Most statements take less time than the trip to a thread and back. So a query is begun on the event loop,
    and if it turns out to be slow it is stopped and asked again in the thread, on the same snapshot. A change
    can't be tried in that way, since stopping it would roll its transaction back.
    """

    def __init__(self, path: Path, may_write: bool) -> None:
        self._connection = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        self._connection.row_factory = sqlite3.Row
        self._connection.execute(f"PRAGMA query_only = {not may_write}")
        self._may_write = may_write
        self._thread = ThreadPoolExecutor(1)
        self._last_in_thread: Future[Any] | None = None

    async def fetch(self, sql: str, values: Mapping[str, object]) -> list[sqlite3.Row]:
        """Run any statement, and return its rows."""
        only_reads = not self._may_write or sql.startswith("SELECT")
        await asyncio.sleep(0)  # so that a long run of quick queries holds nobody up either
        # No wait may come between the check and the query: two threads on one connection can crash Python.
        if only_reads and self._is_free and (rows := self._fetch_if_quick(sql, values)) is not None:
            return rows
        return await self._in_thread(partial(self._fetch, sql, values))

    async def run_quick(self, sql: str, values: Mapping[str, object]) -> None:
        """Run a statement that can't be slow."""
        await asyncio.sleep(0)
        await self._in_turn(partial(self._fetch, sql, values))

    async def run_script(self, script: str) -> None:
        """Run several statements, after committing whatever is open."""
        await self._in_thread(partial(self._connection.executescript, script))

    async def begin(self) -> None:
        """Begin a transaction. The writer may have to wait for a lock."""
        if self._may_write:
            await self._in_thread(partial(self._fetch, "BEGIN IMMEDIATE", {}))
        else:
            await self._in_turn(partial(self._fetch, "BEGIN", {}))

    async def commit(self) -> None:
        """End the transaction. The writer waits for the disk."""
        await (self._in_thread if self._may_write else self._in_turn)(self._connection.commit)

    async def rollback(self) -> None:
        """Undo the transaction, if one is open."""
        await (self._in_thread if self._may_write else self._in_turn)(self._connection.rollback)

    async def close(self) -> None:
        """Close the connection, once its last statement has ended."""
        await self._in_thread(self._connection.close)
        self._thread.shutdown()

    @property
    def _is_free(self) -> bool:
        """Whether the thread has nothing left to do. Work runs on there after its caller is cancelled."""
        return self._last_in_thread is None or self._last_in_thread.done()

    def _fetch(self, sql: str, values: Mapping[str, object]) -> list[sqlite3.Row]:
        return self._connection.execute(sql, values).fetchall()

    def _fetch_if_quick(self, sql: str, values: Mapping[str, object]) -> list[sqlite3.Row] | None:
        """Return all rows of a query, or None if it takes too long."""
        deadline = time.perf_counter() + _QUICK
        self._connection.set_progress_handler(lambda: time.perf_counter() > deadline, _STEPS_BETWEEN_CHECKS)
        try:
            return self._fetch(sql, values)
        except sqlite3.OperationalError as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_INTERRUPT:
                raise
            return None
        finally:
            self._connection.set_progress_handler(None, 0)

    async def _in_turn(self, step: Callable[[], _T]) -> _T:
        """Take a quick step: at once, or else after what the thread has to do."""
        return step() if self._is_free else await self._in_thread(step)

    async def _in_thread(self, work: Callable[[], _T]) -> _T:
        """Do some work in the thread. It is done even if the caller is cancelled, as a rollback must be."""
        self._last_in_thread = submitted = self._thread.submit(work)
        return await asyncio.shield(asyncio.wrap_future(submitted))
