"""What the bot owes Discord."""

from bot.rules.marks import Mark
from bot.services.base import Service
from bot.store import marks, outbox
from bot.store.outbox import Debt


class Outbox(Service):
    async def pending(self, kind: str) -> list[Debt]:
        async with self._database.read() as db:
            return await outbox.pending(db, kind)

    async def paid(self, debt: Debt) -> None:
        async with self._database.write() as db:
            await outbox.paid(db, debt)

    async def mark_of(self, message: int) -> Mark | None:
        async with self._database.read() as db:
            return await marks.get(db, message)
