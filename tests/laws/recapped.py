"""A server with a past of Wordle grids, in a real database, whose recaps can be read for any day."""

import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime

from bot.app.services import Services
from bot.recaps.render import recap_text
from bot.settings import Settings

SERVER = 1
_NOW = datetime(2027, 6, 1, tzinfo=UTC)


@asynccontextmanager
async def recaps_of(path, grids, hidden=(), gone=(), weekdays_only=False):
    """Yield a function from a day to its recap. `grids` has each member's rows by day."""
    services = Services(Settings(database=path), lambda: _NOW, None)
    await services.database.open()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO servers (server) VALUES (?)", [SERVER])
        db.execute(
            "INSERT INTO day_rules (server, since, weekdays_only) VALUES (?, 0, ?)", [SERVER, weekdays_only]
        )
        for player, (name, own) in enumerate(grids.items(), 1):
            db.execute(
                "INSERT INTO members (server, player, name, gone) VALUES (?, ?, ?, ?)",
                [SERVER, player, name, name in gone],
            )
            if name in hidden:
                db.execute("INSERT INTO hidden (server, player) VALUES (?, ?)", [SERVER, player])
            db.executemany(
                """INSERT INTO server_results (server, player, title, puzzle, score, grid)
                   VALUES (?, ?, 'wordle', ?, ?, ?)""",
                [
                    (SERVER, player, day, len(rows) if rows[-1] == "ggggg" else None, " ".join(rows))
                    for day, rows in own.items()
                ],
            )

    async def recap(day):
        return recap_text(await services.recaps.day_in_review(SERVER, day), None)

    try:
        yield recap
    finally:
        await services.database.close()
