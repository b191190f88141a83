"""The official app's live messages: finished games, and whose name is whose."""

from datetime import tzinfo

from bot.database.session import Session
from bot.dates.puzzles import live_puzzles, puzzle_at
from bot.intake.official_app.services.claims import credit_waiting, owner_of
from bot.intake.official_app.store import names, strays
from bot.intake.rules import LiveMessage
from bot.intake.services.reports import add_report, erased_since
from bot.members import store as players
from bot.members.rules import Player
from bot.results.rules.reactions import Receipt
from bot.results.rules.reports import Outcome, Report, Source
from bot.results.rules.results import Result
from bot.wordle.seen import grid_score, is_finished


async def take_live(db: Session, message: LiveMessage, zone: tzinfo, fresh: bool) -> list[Receipt]:
    """Store the finished games in one of the official app's live messages.

    A finished game never changes, so a later edit only ever adds.
    """
    origin = message.origin
    picture = message.picture
    day = puzzle_at(origin.created, zone)
    if message.starter and message.name:
        await _tie(db, message, message.starter, message.name, day)
    possible = {*live_puzzles(origin.created), *live_puzzles(origin.written)}
    if picture is None or picture.puzzle not in possible:
        return []
    source = Source.LIVE if len(picture.grids) == 1 else Source.AVATAR
    receipts = []
    for grid, owner in zip(picture.grids, message.owners, strict=True):
        if not is_finished(grid.rows):
            continue
        if owner is None:
            await strays.add(db, origin.server or 0, picture.puzzle, grid.rows, origin.created)
        elif await erased_since(db, owner.id, picture.puzzle, zone):
            receipts.append(Receipt(Outcome.UNTRACKED))
        else:
            result = Result(picture.puzzle, grid_score(grid.rows), rows=grid.rows)
            receipts.append(await add_report(db, owner, Report(result, origin, source=source), day, fresh))
    return receipts


async def _tie(db: Session, message: LiveMessage, player: Player, name: str, day: int) -> None:
    """Tie a name in the official app to a player, and credit the results waiting under it."""
    server = message.origin.server or 0
    profile = await players.profile(db, player.id)
    if not profile.tracked:
        await names.keep_name_unread(db, server, name, player.id)
    elif message.origin.created.timestamp() > profile.erased and await names.tie(db, server, name, player.id):
        await players.took_part(db, player, day, rename=False)
        if await owner_of(db, server, name, frozenset()) == player.id:
            await credit_waiting(db, player, name)
