"""A person's own shares, and edits to them."""

from dataclasses import replace
from datetime import tzinfo

from bot.rules.calendar import live_puzzles, puzzle_at
from bot.rules.marks import Receipt, mark_for
from bot.rules.posts import Origin, Outcome, Report, SharePost, Source
from bot.rules.records import Result
from bot.rules.servers import Server
from bot.rules.shares import Share
from bot.rules.words import Words
from bot.services.intake.reports import add_report
from bot.services.intake.words import join, join_to
from bot.store import marks, players, results
from bot.store.database import Session
from bot.store.results import Key


async def take_shares(
    db: Session, post: SharePost, server: Server, zone: tzinfo, fresh: bool
) -> list[Receipt]:
    origin, player, reading = post.origin, post.author, post.reading
    profile = await players.profile(db, player.id)
    if not profile.tracked or origin.created.timestamp() <= profile.erased:
        return [Receipt(Outcome.UNTRACKED)]
    live = live_puzzles(origin.written)
    # An edit that the bot witnessed is judged by its own time. Any other was most likely a remark.
    punctual = {*live, *(() if post.edit_seen else live_puzzles(origin.created))}
    earlier = await results.reported_in(db, origin.id) if origin.edited else []
    had = {
        key
        for key in earlier
        if key.player == player.id and key.puzzle in live and not await results.is_frozen(db, key)
    }
    receipts = [Receipt(Outcome.REFUSED) for slug in reading.refused if server.tracks(slug)]
    refused, taken = bool(receipts), set[Key]()
    # Of two shares for one puzzle, the stronger stands, and then the first.
    for share in sorted(reading.shares, key=lambda share: share.weak):
        puzzle = await _puzzle_of(db, player.id, share, puzzle_at(origin.created, zone))
        result = replace(share.result, puzzle=puzzle, late=share.archive or puzzle not in punctual)
        key = Key.of(player.id, result)
        if not (server.tracks(share.title) or key in had):
            receipts.append(Receipt(Outcome.SWITCHED_OFF, reported=result))
        elif key not in taken:
            taken.add(key)
            receipts.append(await _add(db, post, result, share, fresh, correct=key in had))
    for key in had - taken:
        await results.drop_report(db, key, origin.id)
    for grid, guesses in reading.retold:
        await join(db, player.id, Words.of(guesses, grid), grid, oldest=live.start)
    mark = mark_for(receipts)
    if post.marked_in and (mark or had):
        await marks.put(db, marks.Paste(origin.id, player.id, origin.server, post.marked_in, refused, mark))
    return receipts


async def _add(
    db: Session, post: SharePost, result: Result, share: Share, fresh: bool, correct: bool
) -> Receipt:
    origin = post.origin
    # A correction keeps its place in line, but a share edited into a message dates from the edit.
    if origin.edited:
        places = (report.origin for report in await results.reports(db, Key.of(post.author.id, result)))
        as_edited = Origin(origin.id, origin.written, origin.server, origin.channel)
        origin = next((each for each in places if each.id == origin.id), as_edited)
    report = Report(result, origin, source=Source.REMARK if share.weak else Source.SHARE)
    receipt = await add_report(db, post.author, report, fresh, correct)
    if share.words and receipt.result and receipt.result.rows == share.rows:
        await join_to(db, post.author.id, receipt.result, Words.of(share.words, share.rows))
    return receipt


async def _puzzle_of(db: Session, player: int, share: Share, posted: int) -> int:
    """A share with no sure date takes its message's.

    Numbers keep two on one day apart, and a repeat together.
    """
    if not share.undated:
        return share.puzzle
    if share.number is None:
        return posted
    if (known := await results.numbered(db, player, share.title, share.number)) is not None:
        return known
    other = await results.get(db, Key(player, share.title, posted))
    return (
        min(posted + share.number - other.number, posted + 1)
        if other and other.number is not None
        else posted
    )
