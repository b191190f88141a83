"""Bring a database up to date. Its version is SQLite's `user_version`."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path

from bot.database import copies
from bot.database.damage import read_only
from bot.database.link import Link
from bot.database.session import Session
from bot.settings import SetupError


def scripts() -> dict[int, str]:
    """Return the SQL of every migration by its number, in order."""
    found = (file for file in files("migrations").iterdir() if file.name.endswith(".sql"))
    return dict(sorted((int(file.name.partition("_")[0]), file.read_text("utf-8")) for file in found))


def checked_version(path: Path) -> int:
    """Return a database file's version, without writing a byte to one that is refused."""
    with read_only(path) as connection:
        return version_of(connection, path)


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """Return an open database's version, and refuse a newer one or another program's."""
    [(version,)] = connection.execute("PRAGMA user_version")
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if version > max(scripts()):
        raise SetupError(
            f"The database {path} is from a newer version of Tilewise: upgrade Tilewise to use it."
        )
    if tables and not (version and "players" in tables):
        raise SetupError(
            f"{path} is another program's database: set TILEWISE_DATABASE to a file for Tilewise."
        )
    return int(version)


async def migrate(
    writer: Link,
    path: Path,
    version: int,
    backfill: Callable[[Session, int], Awaitable[None]],
) -> None:
    """Back up a database of an older version, and upgrade it in one transaction."""
    pending = {number: sql for number, sql in scripts().items() if number > version}
    if not pending:
        return
    if version:
        await asyncio.to_thread(copies.before_upgrade, path, version, datetime.now(UTC).date())
    # A script commits whatever is open, so the transaction has to begin in it.
    steps = "\n".join(pending.values())
    try:
        await writer.run_script(f"BEGIN IMMEDIATE;\n{steps}")
        await backfill(Session(writer), version)
        await writer.fetch(f"PRAGMA user_version = {max(pending)}", {})
        await writer.commit()
    except sqlite3.Error as error:
        await writer.rollback()
        raise SetupError(
            f"Upgrading the database {path} failed ({error}) and changed nothing: "
            "check the disk, or go back to the previous version of Tilewise."
        ) from None
