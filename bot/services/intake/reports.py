"""One message's word on one person's puzzle, and what becomes of it."""

from dataclasses import replace
from datetime import UTC, datetime, tzinfo

from bot.rules.calendar import puzzle_at
from bot.rules.marks import Receipt
from bot.rules.players import Player
from bot.rules.posts import Outcome, Report, Source, agree, standing
from bot.services.intake.words import take_from_board
from bot.store import players, results
from bot.store.database import Session
from bot.store.results import Key
from bot.titles import WORDLE


async def add_report(
    db: Session, player: Player, report: Report, fresh: bool, correct: bool = False
) -> Receipt:
    """A message reports a puzzle once, unless it is to `correct` itself or brings the grid that it lacked."""
    reported, profile = report.result, await players.profile(db, player.id)
    key = Key.of(player.id, reported)
    if not profile.tracked or report.origin.created.timestamp() <= profile.erased:
        return Receipt(Outcome.UNTRACKED)
    if await results.is_removed(db, key):
        return Receipt(Outcome.REMOVED, reported=reported)
    await players.took_part(db, player, rename=fresh)
    earlier = await results.reports(db, key)
    before = stands = standing(earlier) if earlier else None
    own = next((each for each in earlier if each.origin.id == report.origin.id), None)
    if stands and not (report.by_summary or agree(stands, reported)) and await results.is_frozen(db, key):
        return Receipt(Outcome.OUTRANKED, stands, reported)
    if stands is None or own is None:
        stands = await results.add_report(db, player.id, report)
    elif correct:
        stands = await results.add_report(db, player.id, _corrected(own, report))
    elif (completed := _completed(own, report)) != own:
        stands = await results.add_report(db, player.id, completed)
    if stands.title == WORDLE.slug and stands.rows and stands != before:
        await take_from_board(db, player.id, stands, min(each.origin.created for each in (*earlier, report)))
    if not agree(stands, reported):
        return Receipt(Outcome.OUTRANKED, stands, reported)
    if before and agree(before, stands) and before.late == stands.late:
        return Receipt(Outcome.KNOWN, stands, reported)
    return Receipt(Outcome.LATE if stands.late else Outcome.RECORDED, stands, reported)


def _corrected(own: Report, edited: Report) -> Report:
    changed = own.result.changed or not agree(own.result, edited.result)
    source = own.source if own.source is Source.CORRECTION else edited.source
    return replace(edited, result=replace(edited.result, changed=changed), source=source)


def _completed(own: Report, again: Report) -> Report:
    if again.by_summary and again.result.rows:
        own = replace(own, result=replace(own.result, rows=again.result.rows))
    if again.origin.channel and not own.origin.channel:  # its link went when its server removed the bot
        own = replace(own, origin=again.origin)
    return own


async def erased_since(db: Session, player: int, puzzle: int, zone: tzinfo) -> bool:
    """The app may tell of a game a day after it, so its post's own time doesn't say."""
    erased = (await players.profile(db, player)).erased
    return bool(erased) and puzzle <= puzzle_at(datetime.fromtimestamp(erased, UTC), zone)
