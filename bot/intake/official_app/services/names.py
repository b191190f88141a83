"""Whose a plain name in a summary is. It is never guessed."""

from bot.database.session import Session
from bot.intake.official_app.store import names
from bot.intake.services.reports import add_report
from bot.members import store as players
from bot.members.rules import Player
from bot.results.rules.reports import Report
from bot.results.store import reports


async def owner_of(db: Session, server: int, name: str, bearers: frozenset[int] | None) -> int | None:
    """Return the member whom a plain name in a summary stands for, if that is certain.

    That is its claimant, the one member whom live messages tied to it, or the one who bears it. `bearers` is
    None if they couldn't be looked up.
    """
    if settled := await names.claimant(db, server, name) or await names.unread_bearer(db, server, name):
        return settled
    if not (people := await names.tied(db, server, name)) and bearers is not None:
        people = await players.bearers(db, server, name) | bearers
    if len(people) != 1 or people <= await names.tied(db, server, name, barred=True):
        return None
    return people.pop()


async def credit_waiting(db: Session, player: Player, name: str) -> int:
    """Give a player the results that wait under a name. Returns how many there were."""
    taken = 0
    for report in await names.waiting(db, player.server or 0, name):
        if not await stands_in(db, player.id, report):
            await names.add(db, report.origin, name, report.result, player.id)
            receipt = await add_report(db, player, report, report.result.puzzle, fresh=False)
            taken += bool(receipt.result)
    return taken


async def stands_in(db: Session, player: int, report: Report) -> bool:
    """Whether the report's summary already has the player, under another name."""
    return any(key.player == player for key in await reports.keys_in(db, report.origin.id, by_summary=True))
