"""Copies of the database. These functions block, so the bot runs them in a thread."""

import glob
import os
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from filelock import FileLock, Timeout

from bot.settings import SetupError

_UPGRADE_COPIES_KEPT = timedelta(days=30)
_LEFTOVER_DAYS = 7  # for daily backups from before they were switched off


def claim(database: Path) -> FileLock:
    """Take the lock that only one process may hold. The system frees it if that process is killed."""
    lock = FileLock(f"{database.resolve()}.lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise SetupError(f"Another Tilewise is already running on {database}: stop it first.") from None
    return lock


def read_only(database: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True))


def copy(database: Path, target: Path) -> None:
    """A consistent copy, even while the bot writes. The target appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        partial.touch(0o600)
        with read_only(database) as connection:
            connection.execute("VACUUM INTO :path", {"path": str(partial)})
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _saved(database: Path, kind: str) -> list[Path]:
    """Oldest first, since each name goes on with its date."""
    return sorted((database.parent / "backups").glob(f"{glob.escape(database.stem)}-{kind}-*"))


def _save(database: Path, label: str) -> None:
    folder = database.parent / "backups"
    folder.mkdir(exist_ok=True)
    copy(database, folder / f"{database.stem}-{label}.db")


def before_upgrade(database: Path, version: int, today: date) -> None:
    _save(database, f"upgrade-{today}-from-{version}")


def rotate(database: Path, today: date, kept: int) -> None:
    """Delete old backups first, to make room. Then make today's, if one is wanted and missing."""
    _prune(database, "daily", today, timedelta(days=(kept or _LEFTOVER_DAYS) - 1))
    _prune(database, "upgrade", today, _UPGRADE_COPIES_KEPT)
    if kept and not any(path.stem.endswith(str(today)) for path in _saved(database, "daily")):
        _save(database, f"daily-{today}")


def _prune(database: Path, kind: str, today: date, age: timedelta) -> None:
    """By age, not by count, since the privacy policy promises when erased data is gone.

    One from further ahead than that was made while the clock was wrong, and would never come of age.
    """
    oldest = f"{database.stem}-{kind}-{today - age}"
    too_new = f"{database.stem}-{kind}-{today + age + timedelta(days=2)}"
    for path in _saved(database, kind):
        if not oldest <= path.name < too_new:
            path.unlink()


def restore(backup: Path, database: Path, stamp: str) -> Path | None:
    """Put a backup in the database's place. Returns where the files that it replaced now are."""
    database.parent.mkdir(parents=True, exist_ok=True)
    lock = claim(database)
    try:
        incoming, aside = (
            database.with_name(f"{database.name}.{label}") for label in ("incoming", f"replaced-{stamp}")
        )
        copy(backup, incoming)
        existed = database.exists()
        # A write-ahead log that stayed behind would be replayed into the backup, and corrupt it.
        for suffix in ("-wal", "-shm", ""):
            if (file := Path(f"{database}{suffix}")).exists():
                file.rename(f"{aside}{suffix}")
        incoming.replace(database)
        return aside if existed else None
    finally:
        lock.release()
