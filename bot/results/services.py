"""The reactions that pastes should have."""

from bot.results.rules.reactions import Reaction
from bot.results.store import reactions
from bot.service import Service


class Reactions(Service):
    """Says which reaction a paste should have."""

    async def reaction_to(self, message: int) -> Reaction | None:
        """Return the reaction that a paste should have."""
        async with self._database.read() as db:
            return await reactions.get(db, message)

    async def queue_reactions(self, message: int, server: int | None, channel: int) -> None:
        """Queue what puts a paste's reactions right after the database has failed."""
        async with self._database.write() as db:
            await reactions.queue_after_failure(db, message, server, channel)
