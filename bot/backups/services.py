"""The installation itself: what it remembers, and its backups."""

import asyncio
import json
import sqlite3
from dataclasses import dataclass
from datetime import datetime

from bot.database import copies, logbook, meta
from bot.database.connection import StorageError
from bot.dates.puzzles import next_midnight
from bot.service import Service


@dataclass(frozen=True)
class SyncedCommands:
    """The commands that Discord last accepted."""

    fingerprint: str
    ids: dict[str, int]


class Installation(Service):
    """Backs the database up, and remembers which commands Discord has."""

    async def synced_commands(self) -> SyncedCommands | None:
        """Return the commands that Discord last accepted, if it has any."""
        async with self._database.read() as db:
            fingerprint = await meta.get(db, "commands")
            ids = await meta.get(db, "command_ids")
        return SyncedCommands(fingerprint, json.loads(ids)) if fingerprint and ids else None

    async def set_synced_commands(self, synced: SyncedCommands) -> None:
        """Store the commands that Discord has just accepted."""
        async with self._database.write() as db:
            await meta.put(db, "commands", synced.fingerprint)
            await meta.put(db, "command_ids", json.dumps(synced.ids))

    async def back_up(self, now: datetime) -> datetime:
        """Check the database, back it up, and return when that is next due.

        A damaged database raises `SetupError`, which stops the bot.
        """
        path = self._database.path
        today = now.astimezone(self._settings.timezone).date()
        try:
            await asyncio.to_thread(copies.rotate, path, today, self._settings.backups)
            await asyncio.to_thread(logbook.record_all, path)
            await asyncio.to_thread(logbook.tidy, path, now)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"the daily backup failed: {error}") from error
        return next_midnight(now, self._settings.timezone)
