"""Tell a sound SQLite file from a damaged one, without changing it. These functions block."""

import sqlite3
from contextlib import closing
from pathlib import Path

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


def uri_for_reading(path: Path) -> str:
    """Return the URI that opens a file read-only, and leaves no other file beside it."""
    path = path.resolve()
    # A plain reader would create the log files. If they are there, a bot may be writing.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
    return f"{path.as_uri()}?{mode}"


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """Open a file for reading."""
    return closing(sqlite3.connect(uri_for_reading(path), uri=True))


def is_damage(error: sqlite3.Error) -> bool:
    """Whether the file's content is at fault, and not a lock, a permission or a full disk."""
    return getattr(error, "sqlite_errorname", "").startswith(_DAMAGE)


def damage_in(path: Path) -> str | None:
    """Read the whole file, and return SQLite's words for the first damage in it, or None."""
    try:
        with read_only(path) as connection:
            verdict: str = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        return str(error)
    return None if verdict == "ok" else verdict.splitlines()[-1]


def is_blank(path: Path) -> bool:
    """Whether the file is missing or has no tables. A damaged one isn't blank."""
    if not path.exists() or not path.stat().st_size:
        return True
    try:
        with read_only(path) as connection:
            return connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        return False


def is_good(path: Path) -> bool:
    """Whether the file can be read, holds data and is undamaged."""
    try:
        return not is_blank(path) and not damage_in(path)
    except (OSError, sqlite3.Error):
        return False
