"""What the installation remembers about itself."""

from bot.services.base import Service
from bot.store import meta


class Installation(Service):
    async def synced_commands(self) -> str | None:
        """The fingerprint of the commands that Discord last accepted."""
        async with self._database.read() as db:
            return await meta.get(db, "commands")

    async def set_synced_commands(self, fingerprint: str) -> None:
        async with self._database.write() as db:
            await meta.put(db, "commands", fingerprint)
