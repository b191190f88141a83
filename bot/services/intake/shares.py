"""A person's own shares, and edits to them."""

from bot.rules.calendar import live_puzzles
from bot.rules.posts import Origin, Outcome, Report, SharePost
from bot.rules.records import Result
from bot.services.intake.reports import Receipt, add_report
from bot.store import players, results
from bot.store.database import Session


async def take_shares(db: Session, post: SharePost, fresh: bool) -> list[Receipt]:
    origin, player = post.origin, post.author
    if origin.edited and origin.created.timestamp() <= (await players.profile(db, player.id)).erased:
        return [Receipt(Outcome.UNTRACKED)]
    live = live_puzzles(origin.written)
    # An edit that the bot witnessed is judged by its own time. Any other was most likely a remark.
    punctual = {*live, *(() if post.edit_seen else live_puzzles(origin.created))}
    shares = {share.puzzle: share for share in reversed(post.reading.shares)}  # the first of a puzzle stands
    reported = await results.reported_in(db, origin.id) if origin.edited else []
    had = {puzzle for owner, puzzle in reported if owner == player.id and puzzle in live}
    for puzzle in had - shares.keys():
        await results.drop_report(db, player.id, puzzle, origin.id)
    receipts = [Receipt(Outcome.REFUSED)] if post.reading.problem else []
    for puzzle, share in sorted(shares.items()):
        result = Result(
            puzzle, share.score, share.hard, share.rows, late=share.archive or puzzle not in punctual
        )
        # A correction keeps its place in line, but a share edited into a message dates from the edit.
        place = await _place_in_line(db, player.id, puzzle, origin) if origin.edited else origin
        receipts.append(await add_report(db, player, Report(result, place), fresh, correct=puzzle in had))
    return receipts


async def _place_in_line(db: Session, player: int, puzzle: int, origin: Origin) -> Origin:
    earlier = (report.origin for report in await results.reports(db, player, puzzle))
    return next((each for each in earlier if each.id == origin.id), None) or Origin(
        origin.id, origin.written, origin.server, origin.channel
    )
