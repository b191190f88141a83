"""Give a name from the official app to a member, take it off one, and undo either."""

from dataclasses import replace
from datetime import tzinfo

from bot.database.session import Session
from bot.errors import Refusal, quote
from bot.intake.official_app.services.claims import stands_in
from bot.intake.official_app.store import names
from bot.intake.services.reports import add_report, erased_since
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.mending import store
from bot.mending.rules import Holding
from bot.mending.store import MovedName
from bot.results.rules.ledger import Key
from bot.results.rules.mended import NOT_JOINED
from bot.results.rules.reports import Report, Source
from bot.results.store import reports
from bot.titles import WORDLE


async def give(db: Session, mend: int, member: Player, name: str, zone: tzinfo) -> None:
    """Give a member a name that nobody has, with its results since any erasure of theirs."""
    server = member.server or 0
    given = []
    for report in await names.waiting(db, server, name):
        if await stands_in(db, member.id, report):
            raise Refusal(
                tr("{name} stands in a summary beside that member, so it is someone else.", name=quote(name))
            )
        if not await erased_since(db, member.id, report.result.puzzle, zone):
            await _credit(db, member, name, replace(report, source=Source.MENDED))
            given.append(report.origin.id)
    await players.took_part(db, member, NOT_JOINED)
    await names.claim(db, server, name, member.id, mend)
    await store.add_name(db, mend, MovedName(member.id, name, is_given=True, holding=Holding(tuple(given))))


async def take_off(db: Session, mend: int, server: int, name: str) -> None:
    """Make a name wait again, and note in a line how each member held it."""
    claimant = await names.claimant(db, server, name)
    given_by = await names.given_by(db, server, name)
    barred = await names.tied(db, server, name, barred=True)
    tied = barred | await names.tied(db, server, name)
    holders = await names.holders(db, server, name)
    credited = await names.release(db, server, name)
    for player in holders:
        messages = {message: puzzle for owner, puzzle, message in credited if owner == player}
        given_in = []
        for message, puzzle in messages.items():
            if any(each.is_mended for each in await reports.in_message(db, message, player)):
                given_in.append(message)
            await reports.drop(db, Key(player, WORDLE.slug, puzzle), message)
        is_claimed = player == claimant
        holding = Holding(
            tuple(messages),
            tuple(given_in),
            is_claimed,
            given_by if is_claimed else None,
            player in barred if player in tied else None,
        )
        await store.add_name(db, mend, MovedName(player, name, is_given=False, holding=holding))


async def undo(db: Session, mend: int, server: int) -> None:
    """Put a name back as it was before a line."""
    moves = await store.names_of(db, mend)
    name = moves[0].name
    if moves[0].is_given:
        if await names.given_by(db, server, name) != mend:
            raise Refusal(tr("{name} has been mended again since. Undo that line first.", name=quote(name)))
        for puzzle, message in await names.take_back(db, server, name, moves[0].player):
            await reports.drop(db, Key(moves[0].player, WORDLE.slug, puzzle), message)
    if taken := [moved for moved in moves if not moved.is_given]:
        if await names.claimant(db, server, name):
            raise Refusal(tr("Somebody else has {name} now. Take it off them first.", name=quote(name)))
        for moved in taken:
            await _give_back(db, Player(moved.player, "", server), name, moved.holding)


async def _give_back(db: Session, member: Player, name: str, holding: Holding) -> None:
    """Give a name in the official app back to the member who held it."""
    server = member.server or 0
    if not (await players.profile(db, member.id)).tracked:
        raise Refusal(tr("That member has switched tracking off, so nothing can be given back to them."))
    await names.set_tie(db, server, name, member.id, holding.is_barred)
    if holding.is_claimed:
        await names.claim(db, server, name, member.id, holding.given_by)
    for report in await names.waiting(db, server, name):
        message = report.origin.id
        came_since = holding.is_claimed and message > max(holding.messages, default=0)
        if (message in holding.messages or came_since) and not await stands_in(db, member.id, report):
            is_given = message in holding.given_in or (came_since and holding.given_by)
            source = Source.MENDED if is_given else report.source
            await _credit(db, member, name, replace(report, source=source))


async def _credit(db: Session, member: Player, name: str, report: Report) -> None:
    """Credit a member with a result that the official app reported under a name."""
    await names.add(db, report.origin, name, report.result, member.id)
    await add_report(db, member, report, report.result.puzzle, fresh=False)
