"""The SQLite file: one writer behind a lock, and a few read-only connections beside it."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Set
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.database import copies, logbook, meta
from bot.database.changes import Change, DamageSuspected, Erased, Lasting
from bot.database.damage import is_damage
from bot.database.link import Link
from bot.database.migrate import checked_version, migrate
from bot.database.session import Session
from bot.settings import SetupError

_log = logging.getLogger(__name__)

_OLDEST_SQLITE = (3, 37)  # for STRICT tables
_READERS = 3


class StorageError(Exception):
    """SQLite couldn't do its job (a full disk, a lock held elsewhere). The transaction was rolled back."""


class _Connections:
    """Lends each connection to one transaction at a time."""

    def __init__(self, on_damage: Callable[[], None]) -> None:
        self._on_damage = on_damage
        self._idle: list[Link] = []
        self._available = asyncio.Semaphore(0)

    def add(self, connection: Link) -> None:
        self._idle.append(connection)
        self._available.release()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        await self._available.acquire()
        connection = self._idle.pop()
        try:
            try:
                # BEGIN is inside the try: a cancelled one still runs, and must be rolled back.
                await connection.begin()
                yield Session(connection)
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                self._on_damage()
            elif not isinstance(error, sqlite3.OperationalError):
                raise
            raise StorageError(str(error)) from error
        finally:
            self.add(connection)

    async def wait_for_turn(self) -> None:
        """Wait until those who have asked for a connection so far have had it."""
        async with self._available:
            pass

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, and return False if a long read or a full disk was in the way."""
        await self._available.acquire()
        connection = self._idle.pop()
        try:
            [(is_busy, _, _)] = await connection.fetch("PRAGMA wal_checkpoint(TRUNCATE)", {})
        except sqlite3.OperationalError:
            return False
        finally:
            self.add(connection)
        return not is_busy


@dataclass(frozen=True)
class Hooks:
    """What the features add to the database's work. Each runs inside the transaction."""

    before_commit: Callable[[Session], Awaitable[None]]
    after_upgrade: Callable[[Session, int], Awaitable[None]]  # with the version that the file had
    catch_up: Callable[[Session, logbook.Facts], Awaitable[None]]  # with what the file has missed


class Database:
    """The SQLite file, which lends out transactions and publishes what they changed."""

    def __init__(self, path: Path, hooks: Hooks) -> None:
        self.path = path
        self._hooks = hooks
        self._subscribers: list[Callable[[Set[Change]], None]] = []
        self._writer = _Connections(self._suspect_damage)
        self._readers = _Connections(self._suspect_damage)
        self._opened = AsyncExitStack()
        self._is_open = False
        self._log_has_erased_data = False
        self._unlogged: set[Lasting] = set()
        self._recorder = logbook.Recorder(path)
        self._logging = asyncio.Lock()
        self._logbook_is_failing = False

    async def open(self) -> None:
        """Create or migrate the file, once. A failure closes everything, or the exit would hang."""
        try:
            if not self._is_open:
                await self._open()
                self._is_open = True
        except BaseException as error:
            await self.close()
            if isinstance(error, OSError | sqlite3.Error):
                cause = error.strerror if isinstance(error, OSError) else error
                raise SetupError(
                    f"The database {self.path} can't be used ({cause}): "
                    "set TILEWISE_DATABASE to a file that this user may write."
                ) from None
            raise

    async def close(self) -> None:
        """Close the connections, and let another process have the file."""
        await self._opened.aclose()

    def subscribe(self, subscriber: Callable[[Set[Change]], None]) -> None:
        """Have a function called with the changes of each commit that has any."""
        self._subscribers.append(subscriber)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Session]:
        """Open the one write transaction. Never await Discord or the solver inside it."""
        async with self._writer.transaction() as db:
            yield db
            await self._hooks.before_commit(db)
            if lasting := db.noted(Lasting):
                await meta.increase(db, logbook.REVISION)
        if db.changes:
            self._publish(db.changes)
        self._unlogged.update(lasting)
        if lasting or self._logbook_is_failing:
            await self._write_logbook()
        if self._log_has_erased_data or Erased() in db.changes:
            self._log_has_erased_data = not await self._writer.empty_log()

    async def wait_for_writes(self) -> None:
        """Wait until the writes that have been asked for so far are done."""
        await self._writer.wait_for_turn()

    def read(self) -> AbstractAsyncContextManager[Session]:
        """Open a consistent view that doesn't hold up the writer."""
        return self._readers.transaction()

    def _publish(self, changes: Set[Change]) -> None:
        """Tell each subscriber of the changes."""
        for subscriber in self._subscribers:
            subscriber(changes)

    def _suspect_damage(self) -> None:
        """Tell the subscribers that the database may be damaged."""
        self._publish({DamageSuspected()})

    async def _write_logbook(self) -> None:
        """Copy the lasting changes to the logbook. If that fails, the next write tries again."""
        async with self._logging:
            changes, self._unlogged = self._unlogged, set()
            try:
                if changes:
                    await asyncio.to_thread(self._recorder.record, changes)
            except (OSError, sqlite3.Error) as error:
                if not self._logbook_is_failing:
                    _log.warning("%s can't be written for now: %s", logbook.path_of(self.path), error)
                self._unlogged |= changes
                self._logbook_is_failing = True
            except asyncio.CancelledError:
                self._unlogged |= changes
                raise
            else:
                self._logbook_is_failing = False

    async def _catch_up_with_logbook(self) -> None:
        """Bring the database and its logbook into agreement.

        After a restore the database is behind its logbook, and after a crash it may be ahead.
        """
        try:
            revision, facts = await asyncio.to_thread(logbook.facts_missed_by, self.path)
            async with self.read() as db:
                is_restored = await meta.get(db, meta.RESTORED)
            if revision or is_restored:
                async with self.write() as db:
                    await self._hooks.catch_up(db, facts)
                    await meta.put(db, logbook.REVISION, str(revision))
                    await meta.delete(db, meta.RESTORED)
        except (OSError, sqlite3.Error, StorageError) as error:
            raise SetupError(
                f"{logbook.path_of(self.path)} can't be used ({getattr(error, 'strerror', error)}): "
                "see that this user may write it, and that the disk has room."
            ) from None
        with suppress(OSError, sqlite3.Error):  # the daily backup tries again, and reports it
            await asyncio.to_thread(logbook.record_all, self.path)

    async def _open(self) -> None:
        """Claim, check and upgrade the database, and connect its writer and readers."""
        check_sqlite()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._opened.callback(copies.claim(self.path).release)
        await asyncio.to_thread(copies.check, self.path)
        # SQLite would open an unwritable file read-only, without a word.
        os.close(os.open(self.path, os.O_RDWR | os.O_CREAT, 0o600))
        version = checked_version(self.path)
        writer = self._connect(may_write=True)
        await writer.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        await migrate(writer, self.path, version, self._hooks.after_upgrade)
        await writer.run_script("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        self._writer.add(writer)
        for _ in range(_READERS):
            self._readers.add(self._connect(may_write=False))
        self._opened.callback(self._recorder.close)
        await self._catch_up_with_logbook()

    def _connect(self, may_write: bool) -> Link:
        link = Link(self.path, may_write)
        self._opened.push_async_callback(link.close)
        return link


def check_sqlite() -> None:
    """Raise a `SetupError` if this Python's SQLite is too old."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        found, needed = (".".join(map(str, each)) for each in (sqlite3.sqlite_version_info, _OLDEST_SQLITE))
        raise SetupError(
            f"Tilewise needs SQLite {needed} or newer, and this Python has {found}: "
            "use a newer Python or system, or the Docker image."
        )
