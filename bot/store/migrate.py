"""Bring a database up to date. Its version is SQLite's `user_version`."""

from importlib.resources import files

import aiosqlite


def _scripts() -> dict[int, str]:
    found = (file for file in files("migrations").iterdir() if file.name.endswith(".sql"))
    return dict(sorted((int(file.name.partition("_")[0]), file.read_text("utf-8")) for file in found))


async def migrate(connection: aiosqlite.Connection) -> None:
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    pending = {number: sql for number, sql in _scripts().items() if number > version}
    if pending:
        # executescript commits whatever is open, so the transaction has to be part of the script.
        steps = "\n".join(pending.values())
        await connection.executescript(
            f"BEGIN IMMEDIATE;\n{steps}\nPRAGMA user_version = {max(pending)}; COMMIT"
        )
