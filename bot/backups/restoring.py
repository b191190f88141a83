"""Put a backup in the database's place."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.database import copies, logbook, meta
from bot.database.damage import is_good


@dataclass(frozen=True)
class Restored:
    """What a restore did."""

    replaced: Path | None  # where the file that it replaced now is
    has_logbook: bool


def restore(backup: Path, database: Path, stamp: str) -> Restored:
    """Put a backup in the database's place. It catches up when it is next opened, after any upgrade."""
    database.parent.mkdir(parents=True, exist_ok=True)
    lock = copies.claim(database)
    incoming = database.with_name(f"{database.name}.incoming")
    try:
        copies.copy(backup, incoming)
        with closing(sqlite3.connect(incoming)) as connection, connection:
            connection.execute("DELETE FROM meta WHERE key = :key", {"key": logbook.REVISION})
            connection.execute("INSERT OR REPLACE INTO meta VALUES (:key, 1)", {"key": meta.RESTORED})
        # The old file may know more than the logbook, if that is lost or the bot was killed.
        if is_good(database):
            with suppress(sqlite3.Error):
                logbook.record_all(database)
        replaced = _set_aside(database, stamp)
        incoming.replace(database)
        logbook.adopt(database, backup)
        return Restored(replaced, is_good(logbook.path_of(database)))
    finally:
        incoming.unlink(missing_ok=True)
        lock.release()


def _set_aside(database: Path, stamp: str) -> Path | None:
    """Rename the database and its journals out of the way, and return its new path, if any."""
    aside = database.with_name(f"{database.name}.replaced-{stamp}")
    existed = database.exists()
    # A write-ahead log that stayed behind would be replayed into the backup, and corrupt it.
    for suffix in ("-wal", "-shm", ""):
        if (file := Path(f"{database}{suffix}")).exists():
            file.replace(f"{aside}{suffix}")
    return aside if existed else None
