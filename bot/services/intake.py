"""Store what a post reports, inside the caller's transaction. Live posts, edits and imports all come here."""

from collections import Counter
from dataclasses import dataclass
from datetime import tzinfo

from bot.rules.calendar import live_puzzles, puzzle_at
from bot.rules.players import Player
from bot.rules.posts import Origin, Outcome, Post, Report, SharePost, SummaryPost, standing
from bot.rules.records import Result
from bot.rules.summaries import Line, agreement, date_summary, possible_puzzles
from bot.store import players, results, summaries
from bot.store.database import Session


@dataclass(frozen=True)
class Receipt:
    outcome: Outcome
    result: Result | None = None  # the one that stands, if any does


async def take(db: Session, post: Post, zone: tzinfo, fresh: bool) -> list[Receipt]:
    """A `fresh` post comes with its people's present nicknames."""
    if isinstance(post, SharePost):
        return await _take_shares(db, post, fresh)
    return await _take_summary(db, post, zone, fresh)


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
    if stands is None or correct or all(each.origin.id != report.origin.id for each in earlier):
        stands = await results.add_report(db, player.id, report)
    if stands.score != report.result.score:
        return Receipt(Outcome.OUTRANKED, stands)
    if before and (before.score, before.late) == (stands.score, stands.late):
        return Receipt(Outcome.KNOWN, stands)
    return Receipt(Outcome.LATE if stands.late else Outcome.RECORDED, stands)


async def _take_shares(db: Session, post: SharePost, fresh: bool) -> list[Receipt]:
    origin, player = post.origin, post.author
    if origin.edited and origin.created.timestamp() <= (await players.profile(db, player.id)).erased:
        return [Receipt(Outcome.UNTRACKED)]
    live = live_puzzles(origin.written)
    # An edit that the bot witnessed is judged by its own time. In old history it was most likely a remark.
    punctual = {*live, *(() if fresh else live_puzzles(origin.created))}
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


async def _take_summary(db: Session, post: SummaryPost, zone: tzinfo, fresh: bool) -> list[Receipt]:
    origin = post.origin
    times_named = Counter(post.summary.names)
    # A name that stands twice is two people, whom not even a claim could tell apart.
    lines = [line for line in post.summary.lines if isinstance(line.who, int) or times_named[line.who] == 1]
    credited = [(line, await _resolve(db, post, line)) for line in lines]
    times_credited = Counter(player for _, player in credited)
    credited = [
        (line, each if isinstance(line.who, int) or times_credited[each] == 1 else None)
        for line, each in credited
    ]
    known = await summaries.is_known(db, origin.id)
    puzzle = await _date(db, post, credited, zone)
    names = {person.id: person.name for person in post.people}
    receipts = [Receipt(Outcome.REFUSED)] * (len(post.summary.lines) - len(lines))
    for line, player_id in credited:
        if known and isinstance(line.who, str):  # its claim may have been undone, or its bearer erased
            receipts.append(Receipt(Outcome.KNOWN if player_id else Outcome.UNCLAIMED))
            continue
        receipt = Receipt(Outcome.UNCLAIMED)
        if player_id:
            player = Player(
                player_id, line.who if isinstance(line.who, str) else names.get(player_id, ""), origin.server
            )
            report = Report(Result(puzzle, line.score), origin, by_summary=True)
            receipt = await add_report(db, player, report, fresh and isinstance(line.who, int))
        if isinstance(line.who, str) and receipt.outcome is not Outcome.UNTRACKED:
            await summaries.add_name(db, origin, line.who, line.score, player_id)
        receipts.append(receipt)
    return receipts


async def _resolve(db: Session, post: SummaryPost, line: Line) -> int | None:
    """A plain name goes to its claimant, or to the one member who bears it. It is never guessed."""
    if isinstance(line.who, int):
        return line.who
    server = post.origin.server or 0
    if claimant := await summaries.claimant(db, server, line.who):
        return claimant
    if (found := post.bearers[line.who]) is None:
        return None
    bearers = found | await players.bearers(db, server, line.who)
    return next(iter(bearers)) if len(bearers) == 1 else None


async def _date(db: Session, post: SummaryPost, credited: list[tuple[Line, int | None]], zone: tzinfo) -> int:
    """Settle a summary's puzzle, and move its run's earlier ones if it shows that they were a day off."""
    origin = post.origin
    evidence = dict.fromkeys(possible_puzzles(origin.created), 0)
    for puzzle in evidence:
        for line, player in credited:
            reports = await results.reports(db, player, puzzle) if player else []
            # Only earlier pastes, so that an import comes to the same view as live reading did.
            earlier = (each for each in reports if not each.by_summary and each.origin.id < origin.id)
            if own := next(earlier, None):
                evidence[puzzle] += agreement(line.score, own.result.score)
    previous = await summaries.before(db, origin)
    dating = date_summary(
        origin.id, post.summary.streak, evidence, puzzle_at(origin.created, zone) - 1, previous
    )
    moved = await summaries.put(db, origin, dating)
    if previous and previous.run == dating.run and previous.offset != dating.offset:
        moved += await summaries.redate_run(db, origin, dating)
    await results.move_reports(db, moved)
    return dating.puzzle
