"""A person's own shares, and edits to them."""

from dataclasses import replace
from datetime import tzinfo

from bot.rules.calendar import live_puzzles, puzzle_at
from bot.rules.ledger import Key
from bot.rules.marks import Receipt
from bot.rules.numbering import is_in_future
from bot.rules.posts import Origin, Outcome, Report, SharePost, Source
from bot.rules.records import Result
from bot.rules.servers import Server
from bot.rules.shares import Share
from bot.rules.words import Words
from bot.services.intake.reports import add_report, is_read
from bot.services.intake.words import join, join_to
from bot.store import calendars, helps, marks, players, reports
from bot.store.session import Session
from bot.titles import WORDLE


async def sight_numbers(db: Session, post: SharePost, server: Server, zone: tzinfo) -> set[str]:
    """Give a post's numbers to the calendars that are learned. Returns the titles to learn again."""
    origin = post.origin
    numbered = [share for share in post.reading.shares if share.undated and share.number is not None]
    if not (numbered or origin.edited) or not await is_read(db, post.author.id, origin):
        return set()
    still_said = {(share.title, share.number) for share in numbered}
    slugs = await calendars.withdraw(db, origin.id, live_puzzles(origin.written), keeping=still_said)
    posted = origin.written if post.edit_seen else origin.created
    for share in numbered:
        if server.tracks(share.title) and await calendars.sight(
            db, post.author.id, origin.id, share.result, posted, zone
        ):
            slugs.add(share.title)
    return slugs


async def take_shares(
    db: Session, post: SharePost, server: Server, zone: tzinfo, fresh: bool
) -> list[Receipt]:
    origin = post.origin
    player = post.author
    if not await is_read(db, player.id, origin):
        return [Receipt(Outcome.UNTRACKED)]
    correctable = await _correctable(db, post)
    refusals = [Receipt(Outcome.REFUSED) for slug in post.reading.refused if server.tracks(slug)]
    receipts = list(refusals)
    taken: set[Key] = set()
    # Of two shares for one puzzle, the stronger stands, and then the first.
    for share in sorted(post.reading.shares, key=lambda share: (share.bare, share.quoted, share.weak)):
        result = await _dated(db, post, share, zone)
        key = Key.of(player.id, result) if result else None
        if not (server.tracks(share.title) or key in correctable):
            receipts.append(Receipt(Outcome.SWITCHED_OFF, reported=share.result))
        elif result is None or key is None:
            receipts.append(await _set_aside(db, post, share, zone, fresh))
        elif key not in taken:
            taken.add(key)
            receipts.append(await _add(db, post, share, result, zone, fresh, correct=key in correctable))
    for key in correctable - taken:
        await reports.drop(db, key, origin.id)
    live = live_puzzles(origin.written)
    for grid, guesses in post.reading.retold:
        await join(db, player.id, Words.of(guesses, grid), grid, live, oldest=live.start)
    is_taken = any(receipt.outcome is not Outcome.SWITCHED_OFF for receipt in receipts)
    if post.marked_in and (is_taken or await marks.exists(db, origin.id)):
        await marks.put(db, marks.Paste(origin.id, player.id, origin.server, post.marked_in, bool(refusals)))
    return receipts


async def _correctable(db: Session, post: SharePost) -> set[Key]:
    """What an edited message reported before, and may still change."""
    if not post.origin.edited:
        return set()
    live = live_puzzles(post.origin.written)
    own = [key for key in await reports.keys_in(db, post.origin.id) if key.player == post.author.id]
    return {key for key in own if key.puzzle in live and not await helps.is_frozen(db, key)}


async def _dated(db: Session, post: SharePost, share: Share, zone: tzinfo) -> Result | None:
    """A share that tells no date takes its number's, or else its message's. None if the number has none."""
    origin = post.origin
    puzzle: int | None = share.puzzle
    if share.undated and share.number is None:
        puzzle = puzzle_at(origin.created, zone)
    elif share.undated and share.number is not None:
        puzzle = await calendars.day_in(db, share.title, share.number, origin.id)
    if puzzle is None or is_in_future(puzzle, origin.written):
        return None
    is_punctual = puzzle in live_puzzles(origin.written)
    # An edit that the bot witnessed is judged by its own time. Any other was most likely a remark.
    if not post.edit_seen and puzzle in live_puzzles(origin.created):
        is_punctual = True
    return replace(share.result, puzzle=puzzle, late=share.archive or not is_punctual)


async def _add(
    db: Session, post: SharePost, share: Share, result: Result, zone: tzinfo, fresh: bool, correct: bool
) -> Receipt:
    origin = await _place_in_line(db, post.origin, Key.of(post.author.id, result))
    report = Report(result, origin, source=_source(share))
    if share.undated and post.origin.edited:
        await calendars.note_dated(db, post.author.id, origin.id, result)
    receipt = await add_report(db, post.author, report, puzzle_at(origin.created, zone), fresh, correct)
    if share.words and receipt.result and receipt.result.rows == share.rows:
        await join_to(db, post.author.id, receipt.result, Words.of(share.words, share.rows), may_replace=True)
    return receipt


async def _place_in_line(db: Session, origin: Origin, key: Key) -> Origin:
    """A correction keeps its place, but a share that is edited into a message dates from the edit."""
    if not origin.edited:
        return origin
    for report in await reports.of_key(db, key):
        if report.origin.id == origin.id:
            return replace(report.origin, edited=origin.edited)
    return Origin(origin.id, origin.written, origin.server, origin.channel)


async def _set_aside(db: Session, post: SharePost, share: Share, zone: tzinfo, fresh: bool) -> Receipt:
    """It is kept, since other people's numbers may yet bear it out."""
    origin = replace(post.origin, created=post.origin.written)
    day = puzzle_at(origin.created, zone)
    result = replace(share.result, puzzle=day)
    await players.took_part(db, post.author, day, rename=fresh)
    await reports.put(db, "undated", post.author.id, Report(result, origin, source=_source(share)))
    return Receipt(Outcome.UNDATED, reported=result)


def _source(share: Share) -> Source:
    if share.bare and share.title != WORDLE.slug:
        return Source.BARE
    if share.quoted:
        return Source.QUOTE
    return Source.REMARK if share.weak else Source.SHARE
