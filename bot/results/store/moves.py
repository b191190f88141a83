"""Move reports to other days. Removals and strikes move with them."""

from dataclasses import dataclass

from bot.database.session import Session
from bot.results.changes import PasteChanged
from bot.results.rules.ledger import Key
from bot.results.rules.reports import Report
from bot.results.store import brought, reports, strikes
from bot.results.store.results import KEYED

_OF_MESSAGE = f"{KEYED} AND message = :message"


@dataclass(frozen=True)
class Redating:
    """An order to move one message's report to another day."""

    key: Key
    message: int
    puzzle: int
    report: Report | None  # as it is on its new day; None if its owner removed it


async def move(db: Session, redatings: list[Redating]) -> None:
    """Move reports to other days, with their removals and strikes.

    All leave before any arrives, since a run may move onto its own days.
    """
    removed = [each for each in redatings if await _leave(db, each)]
    touched = {each.key for each in redatings}
    struck = {key: await _lift_strikes(db, key) for key in touched}
    for each in redatings:
        db.note(PasteChanged(each.message))
        key = each.key._replace(puzzle=each.puzzle)
        touched.add(key)
        if each.report:
            await reports.put(db, key.player, each.report)
        await brought.move(db, each.key, each.message, each.puzzle)
        if each in removed:
            await reports.add_removal(db, key, each.message)
        for server, mend in struck[each.key].items():
            await strikes.strike(db, server, key, mend)
    for key in touched:
        await reports.settle(db, key)


async def _leave(db: Session, redating: Redating) -> bool:
    """Take a report off its old day, and return whether its owner had removed it."""
    where = redating.key._asdict() | {"message": redating.message}
    await db.run(f"DELETE FROM reports WHERE {_OF_MESSAGE}", **where)
    return bool(await db.all(f"DELETE FROM removals WHERE {_OF_MESSAGE} RETURNING 1", **where))


async def _lift_strikes(db: Session, key: Key) -> dict[int, int]:
    """Lift a result's strikes and return their lines by server, unless the member's own share stays."""
    if any(not report.by_summary for report in await reports.of_key(db, key)):
        return {}
    servers = await strikes.of_key(db, key)
    for server in servers:
        await strikes.put_back(db, server, key)
    return servers
