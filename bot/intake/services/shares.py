"""A person's own shares, and edits to them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import tzinfo

from bot.database.session import Session
from bot.dates.puzzles import live_puzzles, puzzle_at
from bot.intake.rules import ShareMessage
from bot.intake.services.reports import add_report, is_read
from bot.intake.services.words import join, join_to
from bot.results.rules.ledger import Key
from bot.results.rules.reactions import Flaw, Receipt
from bot.results.rules.reports import Origin, Outcome, Report, alike
from bot.results.rules.results import Result
from bot.results.rules.shares import Share
from bot.results.rules.words import Words, mistyped
from bot.results.store import reactions, reports, words
from bot.servers.rules import Server


async def take_shares(
    db: Session, message: ShareMessage, server: Server, zone: tzinfo, fresh: bool
) -> list[Receipt]:
    """Store the shares in a person's message, and drop those that an edit took out of it."""
    origin = message.origin
    player = message.author
    if not await is_read(db, player.id, origin):
        return [Receipt(Outcome.UNTRACKED)]
    correctable = await _correctable(db, message)
    flaws = [flaw for slug, flaw in message.reading.refused if server.tracks(slug)]
    receipts = [Receipt(Outcome.REFUSED) for _ in flaws]
    earlier = await reports.in_message(db, origin.id, player.id)
    kept_days = _kept_days(message, earlier, await reports.removed_in(db, origin.id, player.id))
    taken: dict[Key, tuple[Share, Receipt]] = {}
    # Of two shares for one puzzle, the fuller stands, then the unquoted, and then the first.
    for share in sorted(message.reading.shares, key=lambda share: (share.bare, share.quoted)):
        result = _dated(message, share, zone, kept_days.get((share.title, share.number)))
        key = Key.of(player.id, result)
        if not (server.tracks(share.title) or key in correctable):
            receipts.append(Receipt(Outcome.SWITCHED_OFF, reported=share.result))
        elif key not in taken:
            receipts.append(await _add(db, message, share, result, zone, fresh, correct=key in correctable))
            taken[key] = share, receipts[-1]
        elif _are_rivals(taken[key][0], share):
            flaws.append(Flaw.SECOND)
            if stands := taken[key][1].result:
                receipts.append(Receipt(Outcome.OUTRANKED, stands, result))
    for key in (correctable | _misdated(message, server, earlier)) - taken.keys():
        await reports.drop(db, key, origin.id)
    live = live_puzzles(origin.written)
    for grid, guesses in message.reading.retold:
        await join(db, player.id, Words.of(guesses, grid), grid, live, oldest=live.start)
    is_taken = any(receipt.outcome is not Outcome.SWITCHED_OFF for receipt in receipts)
    if message.reacts_in and (is_taken or await reactions.exists(db, origin.id)):
        day = puzzle_at(origin.written, zone)
        flaw = flaws[0] if flaws else None
        await reactions.put(
            db, reactions.Paste(origin.id, player.id, origin.server, message.reacts_in, day, flaw)
        )
    elif is_taken and not flaws:
        await reactions.clear_refusal(db, origin.id)
    return receipts


def _are_rivals(first: Share, second: Share) -> bool:
    """Whether two shares differ, and only their order says which is the writer's own."""
    is_as_strong = (first.bare, first.quoted) == (second.bare, second.quoted)
    return is_as_strong and not alike(first.result, second.result)


async def _correctable(db: Session, message: ShareMessage) -> set[Key]:
    """Return the keys of the results that an edited message reported before, and may still change."""
    if not message.origin.edited:
        return set()
    live = live_puzzles(message.origin.written)
    own = [key for key in await reports.keys_in(db, message.origin.id) if key.player == message.author.id]
    return {key for key in own if key.puzzle in live}


def _misdated(message: ShareMessage, server: Server, earlier: Sequence[Report]) -> set[Key]:
    """Return the keys of a message's late results, which a new calendar may put on other days."""
    said = {(each.title, each.number) for each in message.reading.shares if server.tracks(each.title)}
    late = [report.result for report in earlier if report.result.late and report.result.number]
    return {Key.of(message.author.id, result) for result in late if (result.title, result.number) in said}


def _kept_days(
    message: ShareMessage, earlier: Sequence[Report], removed: Sequence[Key]
) -> dict[tuple[str, int | None], int]:
    """Return, by slug and number, the days of a message's shares that have counted or been removed.

    They keep those days when the message is read again, though a calendar may have changed since.
    """
    days = {}
    for key in removed:
        numbers = [share.number for share in message.reading.shares if share.title == key.title]
        if len(numbers) == 1 and not message.origin.edited:  # a removal doesn't keep its number
            days[key.title, numbers[0]] = key.puzzle
    for report in earlier:
        if report.result.number and not report.result.late:
            days[report.result.title, report.result.number] = report.result.puzzle
    return days


def _dated(message: ShareMessage, share: Share, zone: tzinfo, kept_day: int | None) -> Result:
    """Return a share's result, on its day. One with no calendar and no date is of its message's day."""
    origin = message.origin
    puzzle = kept_day or (puzzle_at(origin.created, zone) if share.undated else share.puzzle)
    is_punctual = puzzle in live_puzzles(origin.written)
    # An edit that the bot witnessed is judged by its own time. Any other was most likely a remark.
    if not message.edit_seen and puzzle in live_puzzles(origin.created):
        is_punctual = True
    return replace(share.result, puzzle=puzzle, late=share.archive or not is_punctual)


async def _add(
    db: Session, message: ShareMessage, share: Share, result: Result, zone: tzinfo, fresh: bool, correct: bool
) -> Receipt:
    """Record one share as a report, with its words if it has any."""
    origin = await _place_in_line(db, message.origin, Key.of(message.author.id, result))
    report = Report(result, origin, source=share.source)
    receipt = await add_report(db, message.author, report, puzzle_at(origin.created, zone), fresh, correct)
    if share.words and receipt.result and receipt.result.rows == share.rows:
        await join_to(
            db, message.author.id, receipt.result, Words.of(share.words, share.rows), may_replace=True
        )
    has_typo = mistyped(share.words, share.rows) is not None
    if has_typo or correct:
        await words.put_mistyped(
            db, Key.of(message.author.id, result), origin.id, share.words if has_typo else ()
        )
    return receipt


async def _place_in_line(db: Session, origin: Origin, key: Key) -> Origin:
    """Return the origin that decides a share's order among the reports.

    A correction keeps its place, but a share that is edited into a message dates from the edit.
    """
    if not origin.edited:
        return origin
    for report in await reports.of_key(db, key):
        if report.origin.id == origin.id:
            return replace(report.origin, edited=origin.edited)
    return Origin(origin.id, origin.written, origin.server, origin.channel)
