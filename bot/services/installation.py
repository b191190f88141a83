"""The installation itself: what it remembers, and its backups."""

import asyncio
import sqlite3
from datetime import datetime

from bot.services.base import Service
from bot.store import backups, meta
from bot.store.database import StorageError


class Installation(Service):
    async def synced_commands(self) -> str | None:
        """The fingerprint of the commands that Discord last accepted."""
        async with self._database.read() as db:
            return await meta.get(db, "commands")

    async def set_synced_commands(self, fingerprint: str) -> None:
        async with self._database.write() as db:
            await meta.put(db, "commands", fingerprint)

    async def back_up(self, now: datetime) -> None:
        """Once a day."""
        today = now.astimezone(self._settings.timezone).date()
        try:
            await asyncio.to_thread(backups.rotate, self._database.path, today, self._settings.backups)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"the daily backup failed: {error}") from error
