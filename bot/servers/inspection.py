"""Look at a database of any version without changing it, or leaving a file beside it."""

import json
import sqlite3
from pathlib import Path
from typing import Any

from bot.database.damage import read_only
from bot.database.migrate import version_of
from bot.servers.rules import Server
from bot.settings import SetupError


def inspect(path: Path) -> tuple[int, dict[int, Server]]:
    """Return a database's version, and where each of its servers reads and posts."""
    try:
        with read_only(path) as connection:
            connection.row_factory = sqlite3.Row
            version = version_of(connection, path)
            rows = connection.execute("SELECT * FROM servers").fetchall() if version else []
    except sqlite3.Error as error:
        raise SetupError(
            f"The database {path} can't be read ({error}): check TILEWISE_DATABASE, "
            "or use `tilewise restore`."
        ) from None
    return version, {row["server"]: _server(dict(row)) for row in rows}


def _server(row: dict[str, Any]) -> Server:
    """Build a server's channel settings from a row of any version of the database."""
    return Server(
        row["server"],
        channels=frozenset(json.loads(row["channels"])),
        excluded=frozenset(json.loads(row.get("excluded", "[]"))),
        recap_channel=row["recap_channel"],
        crown_channel=row["crown_channel"] if json.loads(row.get("crowned", "{}")) else None,
        crown_role=row.get("crown_role"),
        daily_channel=row.get("daily_channel"),
    )
