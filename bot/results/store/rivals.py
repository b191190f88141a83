"""The shares of a member's own that could take the place of their result."""

from bot.database.session import Session
from bot.results.rules.ledger import Key
from bot.results.rules.reports import Report, alike, standing
from bot.results.store import brought, reports, server_results


async def choices(db: Session, server: int | None, key: Key) -> list[Report]:
    """Return the punctual shares of a member's own that a server has. Outside any server, return them all."""
    return list(filter(_is_choice, await _reports_in(db, server, key)))


async def of_key(db: Session, server: int | None, key: Key) -> list[Report]:
    """Return the shares that would change a member's result in a server, if they chose one."""
    here = await _reports_in(db, server, key)
    stands = await server_results.get(db, server, key)
    # A result that doesn't follow from the reports is an admin's, and no share displaces it.
    if not (stands and here and alike(stands, standing(here))):
        return []
    return [each for each in here if _is_choice(each) and not alike(each.result, stands)]


async def in_message(db: Session, server: int | None, message: int, live: range) -> list[Key]:
    """Return the live results that would change in a server, if their owner chose a message's shares."""
    return [
        key
        for key in await reports.keys_in(db, message)
        if key.puzzle in live and any(each.origin.id == message for each in await of_key(db, server, key))
    ]


async def _reports_in(db: Session, server: int | None, key: Key) -> list[Report]:
    found = await reports.of_key(db, key)
    if server is None:
        return found
    carried = (await brought.of_key(db, key)).get(server, {})
    return [each for each in found if each.origin.server == server or each.origin.id in carried]


def _is_choice(report: Report) -> bool:
    return not (report.is_by_app or report.result.late)
