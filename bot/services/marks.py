"""Which reactions have stopped being true."""

from dataclasses import replace

from bot.rules.marks import Mark, Receipt, mark_for
from bot.rules.posts import Outcome, agree
from bot.services.base import Service
from bot.store import marks, results
from bot.store.database import Session
from bot.store.marks import Paste


class Marks(Service):
    async def stale(self) -> list[int]:
        async with self._database.read() as db:
            return await marks.stale(db)

    async def check(self, message: int) -> tuple[Paste, Mark | None] | None:
        """A paste, with the mark that it should have now."""
        async with self._database.read() as db:
            paste = await marks.get(db, message)
            return (paste, await _true_mark(db, paste)) if paste else None

    async def shown(self, paste: Paste, mark: Mark | None) -> None:
        """It stays stale if its result has changed again meanwhile."""
        async with self._database.write() as db:
            if await marks.get(db, paste.message):
                await marks.put(db, replace(paste, mark=mark), stale=await _true_mark(db, paste) != mark)


async def _true_mark(db: Session, paste: Paste) -> Mark | None:
    receipts = [Receipt(Outcome.REFUSED)] if paste.refused else []
    if await marks.had_removal(db, paste.message):
        receipts.append(Receipt(Outcome.REMOVED))
    for key in await results.reported_in(db, paste.message):
        stands = await results.get(db, key)
        [own] = [each.result for each in await results.reports(db, key) if each.origin.id == paste.message]
        receipts.append(
            Receipt(Outcome.KNOWN if stands and agree(stands, own) else Outcome.OUTRANKED, stands)
        )
    return mark_for(receipts)
