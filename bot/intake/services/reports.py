"""Store what one message says of one person's puzzle, and tell what became of it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, tzinfo

from bot.database.session import Session
from bot.dates.puzzles import puzzle_at
from bot.intake.services.words import take_from_board
from bot.members import store as players
from bot.members.rules import Player
from bot.results.rules.ledger import Key
from bot.results.rules.mended import NOT_JOINED
from bot.results.rules.reactions import Receipt
from bot.results.rules.reports import Origin, Outcome, Report, Source, agree, alike
from bot.results.rules.results import Result
from bot.results.store import assists, former_scores, reports, results, server_results
from bot.titles import WORDLE


async def is_read(db: Session, player: int, origin: Origin) -> bool:
    """Return whether a person's message may be read: not with tracking off, nor from before an erasure."""
    profile = await players.profile(db, player)
    return profile.tracked and origin.created.timestamp() > profile.erased


async def add_report(
    db: Session, player: Player, report: Report, day: int, fresh: bool, correct: bool = False
) -> Receipt:
    """Store one report of a player's, and return what became of it.

    A message reports a puzzle once, unless it is to `correct` itself or brings the grid that it lacked. `day`
    is when the player took part in the message's server.
    """
    reported = report.result
    key = Key.of(player.id, reported)
    if not await is_read(db, player.id, report.origin):
        return Receipt(Outcome.UNTRACKED)
    await players.took_part(db, player, NOT_JOINED if report.is_mended else day, rename=fresh)
    if await reports.is_removed(db, key):
        await reports.add_removal(db, key, report.origin.id)
        return Receipt(Outcome.REMOVED, reported=reported)
    earlier = await reports.of_key(db, key)
    before = await server_results.get(db, report.origin.server, key)
    own = next((each for each in earlier if each.origin.id == report.origin.id), None)
    if own:
        report = _corrected(own, report) if correct else _completed(own, report)
    if before and report == own:
        return _receipt(before, before, reported)
    if own and correct:
        await former_scores.keep(db, key, earlier)
    has_no_say = reported.late and any(not each.result.late for each in earlier)  # in any server
    if not (has_no_say or report.is_mended):
        await _confirm_help(db, key, report, earlier)
    stands = await reports.add(db, player.id, report)
    is_new_grid = stands.title == WORDLE.slug and bool(stands.rows) and stands != before
    if is_new_grid and not (stands.entered or report.is_mended):
        await take_from_board(db, player.id, await results.get(db, key) or stands)
    return _receipt(before, stands, reported)


def _receipt(before: Result | None, stands: Result, reported: Result) -> Receipt:
    """Return the receipt for a report: outranked, known already, late or recorded."""
    if not alike(stands, reported):
        return Receipt(Outcome.OUTRANKED, stands, reported)
    if before and alike(before, stands) and before.late == stands.late:
        return Receipt(Outcome.KNOWN, stands, reported)
    return Receipt(Outcome.LATE if stands.late else Outcome.RECORDED, stands, reported)


async def _confirm_help(db: Session, key: Key, report: Report, earlier: Sequence[Report]) -> None:
    """Once a member's own game fits a hint, keep that puzzle assisted through any edit or other share."""
    if report.source is Source.QUOTE or (report.is_by_app and not report.result.rows):
        return
    told_before = [each.origin.created for each in earlier if alike(each.result, report.result)]
    if await assists.helped(db, key, report.result, min([report.origin.written, *told_before])):
        await assists.confirm(db, key)


def _corrected(own: Report, edited: Report) -> Report:
    """Return an edited report, with what it inherits from the one that it replaces."""
    changed = own.result.changed or not agree(own.result, edited.result)
    source = own.source if own.source is Source.CORRECTION else edited.source
    assisted = edited.result.assisted
    if agree(own.result, edited.result):  # cutting the hints out of a share doesn't undo them
        assisted = assisted or own.result.assisted
    return replace(edited, result=replace(edited.result, changed=changed, assisted=assisted), source=source)


def _completed(own: Report, again: Report) -> Report:
    """Fill in a report's grid and origin from a second reading of it."""
    if again.by_summary and again.result.rows:
        own = replace(own, result=replace(own.result, rows=again.result.rows))
    if again.origin.channel and not own.origin.channel:  # its link went when its server removed the bot
        own = replace(own, origin=again.origin)
    return own


async def erased_since(db: Session, player: int, puzzle: int, zone: tzinfo) -> bool:
    """Return whether a player erased their data on or after a puzzle's day.

    The app may tell of a game a day after it, so its message's own time doesn't say.
    """
    erased = (await players.profile(db, player)).erased
    return bool(erased) and puzzle <= puzzle_at(datetime.fromtimestamp(erased, UTC), zone)
