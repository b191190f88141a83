"""The shares of a member's own that could take the place of their result."""

from bot.database.session import Session
from bot.results.rules.ledger import Key
from bot.results.rules.mended import patched
from bot.results.rules.reports import Report, alike
from bot.results.store import patches, reports, server_results


async def choices(db: Session, server: int | None, key: Key) -> list[Report]:
    """Return the punctual shares of a member's own that a server has. Outside any server, return them all."""
    here = await reports.in_server(db, server, key)
    return [each for each in here if not (each.is_by_app or each.result.late)]


async def of_key(db: Session, server: int | None, key: Key) -> list[Report]:
    """Return the shares that would change a member's result in a server, if they chose one."""
    stands = await server_results.get(db, server, key)
    if stands is None:
        return []
    in_force = (await patches.of_key(db, key)).get(server, []) if server else []
    # A score that an admin entered stands whichever share is chosen.
    return [
        choice
        for choice in await choices(db, server, key)
        if not alike(patched(choice.result, in_force) or stands, stands)
    ]


async def in_message(db: Session, server: int | None, message: int, live: range) -> list[Key]:
    """Return the live results that would change in a server, if their owner chose a message's shares."""
    return [
        key
        for key in await reports.keys_in(db, message)
        if key.puzzle in live and any(each.origin.id == message for each in await of_key(db, server, key))
    ]


async def given_away(db: Session, server: int | None, message: int) -> list[Key]:
    """Return the results in a message that a server's admins have given to someone else."""
    return [
        key
        for key in await reports.keys_in(db, message)
        if all(each.origin.id != message for each in await reports.in_server(db, server, key))
    ]
