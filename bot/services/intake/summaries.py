"""The official app's summaries: whose results they hold, and for which puzzle."""

from collections import Counter
from datetime import UTC, datetime, tzinfo

from bot.rules.calendar import puzzle_at
from bot.rules.players import Player
from bot.rules.posts import Outcome, Report, SummaryPost
from bot.rules.records import Result
from bot.rules.summaries import Line, agreement, date_summary, possible_puzzles
from bot.services.intake.reports import Receipt, add_report
from bot.store import players, results, summaries
from bot.store.database import Session


async def take_summary(db: Session, post: SummaryPost, zone: tzinfo, fresh: bool) -> list[Receipt]:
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
    known, decided = await summaries.is_known(db, origin.id), await summaries.decided_names(db, origin.id)
    puzzle = await _date(db, post, credited, zone)
    names = {person.id: person.name for person in post.people}
    receipts = [Receipt(Outcome.REFUSED) for line in post.summary.lines if line not in lines]
    for line, player_id in credited:
        name = line.who if isinstance(line.who, str) else None
        if name in decided:
            receipt = Receipt(Outcome.KNOWN if decided[name] else Outcome.UNCLAIMED)
        elif player_id and await _erased_since(db, player_id, puzzle, zone):
            receipt = Receipt(Outcome.UNTRACKED)
        elif player_id:
            player = Player(player_id, name or names.get(player_id, ""), origin.server)
            report = Report(Result(puzzle, line.score), origin, by_summary=True)
            receipt = await add_report(db, player, report, fresh and name is None)
        elif name and known and not await summaries.has_name(db, origin.id, name):
            receipt = Receipt(Outcome.UNTRACKED)  # its bearer erased it, or asked not to be tracked
        else:
            receipt = Receipt(Outcome.UNCLAIMED)
        if name and name not in decided and receipt.outcome is not Outcome.UNTRACKED:
            await summaries.add_name(db, origin, name, line.score, player_id)
        receipts.append(receipt)
    return receipts


async def _erased_since(db: Session, player: int, puzzle: int, zone: tzinfo) -> bool:
    """A summary comes a day after its games, so its own time doesn't tell."""
    erased = (await players.profile(db, player)).erased
    return bool(erased) and puzzle <= puzzle_at(datetime.fromtimestamp(erased, UTC), zone)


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
    await summaries.put(db, origin, dating)
    moved = [(origin.id, dating.puzzle)]  # its reports may be stored under another puzzle
    if previous and previous.run == dating.run and previous.offset != dating.offset:
        moved += await summaries.redate_run(db, origin, dating)
    await results.move_reports(db, moved)
    return dating.puzzle
