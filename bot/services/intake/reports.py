"""One message's word on one person's puzzle, and what becomes of it."""

from dataclasses import dataclass, replace

from bot.rules.players import Player
from bot.rules.posts import Outcome, Report, standing
from bot.rules.records import Result
from bot.store import players, results
from bot.store.database import Session


@dataclass(frozen=True)
class Receipt:
    outcome: Outcome
    result: Result | None = None  # the one that stands, if any does


async def add_report(
    db: Session, player: Player, report: Report, fresh: bool, correct: bool = False
) -> Receipt:
    """A message reports a puzzle once, unless it is to `correct` itself."""
    puzzle, profile = report.result.puzzle, await players.profile(db, player.id)
    if not profile.tracked or report.origin.created.timestamp() <= profile.erased:
        return Receipt(Outcome.UNTRACKED)
    if await results.is_removed(db, player.id, puzzle):
        return Receipt(Outcome.REMOVED)
    await players.took_part(db, player, rename=fresh)
    earlier = await results.reports(db, player.id, puzzle)
    before = stands = standing(earlier) if earlier else None
    own = next((each for each in earlier if each.origin.id == report.origin.id), None)
    if stands is None or own is None or correct:
        stands = await results.add_report(db, player.id, report)
    elif report.origin.channel and not own.origin.channel:  # its link went when its server removed the bot
        stands = await results.add_report(db, player.id, replace(own, origin=report.origin))
    if stands.score != report.result.score:
        return Receipt(Outcome.OUTRANKED, stands)
    if before and (before.score, before.late) == (stands.score, stands.late):
        return Receipt(Outcome.KNOWN, stands)
    return Receipt(Outcome.LATE if stands.late else Outcome.RECORDED, stands)
