"""The official app's summaries: whose results they hold, and for which puzzle."""

from collections import Counter
from datetime import tzinfo

from bot.database.session import Session
from bot.dates.puzzles import puzzle_at
from bot.intake.official_app.rules import PICTURED, Line, agreement, date_summary, grids_of, possible_puzzles
from bot.intake.official_app.services.claims import owner_of
from bot.intake.official_app.store import names, summaries
from bot.intake.rules import SummaryMessage
from bot.intake.services.reports import add_report, erased_since
from bot.members.rules import Player
from bot.results.rules.ledger import Key
from bot.results.rules.reactions import Receipt
from bot.results.rules.reports import Origin, Outcome, Report, Source
from bot.results.rules.results import Result
from bot.results.store import reports
from bot.titles import WORDLE


async def take_summary(db: Session, message: SummaryMessage, zone: tzinfo, fresh: bool) -> list[Receipt]:
    """Store the results in a summary, each for its owner or under a name that waits for a claim."""
    origin = message.origin
    lines = message.summary.lines
    owners = await _owners(db, message)
    is_known = await summaries.get(db, origin.id) is not None
    puzzle = await _date(db, message, owners, zone)
    grids = grids_of(lines, [grid.rows for grid in message.picture.grids] if message.picture else [])
    decided = await names.decided_names(db, origin.id)
    mentioned = {each.id: each.name for each in message.people}
    receipts = []
    for line, rows in zip(lines, grids, strict=True):
        if line not in owners:
            receipts.append(Receipt(Outcome.REFUSED))
            continue
        name = line.who if isinstance(line.who, str) else None
        owner = decided[name] if name in decided else owners[line]
        result = Result(puzzle, line.score, rows=rows)
        if owner and await erased_since(db, owner, puzzle, zone):
            receipt = Receipt(Outcome.UNTRACKED)
        elif owner:
            player = Player(owner, name or mentioned.get(owner, ""), origin.server)
            is_given = name and await names.given_by(db, origin.server or 0, name)
            report = Report(
                result, origin, by_summary=True, source=Source.MENDED if is_given else Source.SHARE
            )
            receipt = await add_report(db, player, report, puzzle, fresh=fresh and not name)
        elif name and is_known and not await names.has_name(db, origin.id, name):
            receipt = Receipt(Outcome.UNTRACKED)  # its bearer erased it, or asked not to be tracked
        else:
            receipt = Receipt(Outcome.UNCLAIMED)
        if name and receipt.outcome is not Outcome.UNTRACKED:
            await names.add(db, origin, name, result, owner)
        receipts.append(receipt)
    return receipts


async def _owners(db: Session, message: SummaryMessage) -> dict[Line, int | None]:
    """Return the owner of each of a summary's lines, or None where that is unknown.

    A name that stands twice is two people, whom not even a claim could tell apart. Its lines are left out.
    """
    times_named = Counter(message.summary.names)
    owners = dict[Line, int | None]()
    for line in message.summary.lines:
        if isinstance(line.who, int):
            owners[line] = line.who
        elif times_named[line.who] == 1:
            owners[line] = await owner_of(db, message.origin.server or 0, line.who, message.bearers[line.who])
    times_owned = Counter(owners.values())
    return {
        line: owner if isinstance(line.who, int) or times_owned[owner] == 1 else None
        for line, owner in owners.items()
    }


async def _date(db: Session, message: SummaryMessage, owners: dict[Line, int | None], zone: tzinfo) -> int:
    """Settle a summary's puzzle, and move the rest of its run if it shows that they were a day off."""
    origin = message.origin
    stored = await summaries.get(db, origin.id)
    moved: dict[int, int] = {}
    if message.picture:
        evidence = {message.picture.puzzle: PICTURED}
        if stored and stored.puzzle != message.picture.puzzle and not stored.dating.is_certain:
            # All at once, so that strikes stay with their results.
            moved |= await summaries.shift_rest_of_run(
                db, origin, stored.dating.run, message.picture.puzzle - stored.puzzle
            )
    elif stored and stored.dating.is_certain:
        return stored.puzzle
    else:
        evidence = await _agreement_with_pastes(db, message, owners)
    previous = await summaries.before(db, origin)
    dating = date_summary(
        origin.id, message.summary.streak, evidence, puzzle_at(origin.created, zone) - 1, previous
    )
    await summaries.put(db, origin, dating)
    moved[origin.id] = dating.puzzle  # its reports may be stored under another puzzle
    if previous and previous.run == dating.run and previous.offset != dating.offset:
        moved |= await summaries.redate_run(db, origin, dating)
    await summaries.move_reports(db, moved)
    return dating.puzzle


async def _agreement_with_pastes(
    db: Session, message: SummaryMessage, owners: dict[Line, int | None]
) -> dict[int, int]:
    """Score each puzzle that a summary may be about by its agreement with earlier pastes."""
    origin = message.origin
    evidence = dict.fromkeys(possible_puzzles(origin.created), 0)
    for puzzle in evidence:
        for line, player in owners.items():
            found = await reports.of_key(db, Key(player, WORDLE.slug, puzzle)) if player else []
            # Only earlier pastes, so that an import comes to the same view as live reading did.
            here = (each for each in found if each.origin.server == origin.server)
            earlier = (each for each in here if not each.by_summary and _is_before(each.origin, origin))
            if own := next(earlier, None):
                evidence[puzzle] += agreement(line.score, own.result.score)
    return evidence


def _is_before(origin: Origin, other: Origin) -> bool:
    """Return whether one report's origin is earlier than another's.

    A share that was edited into an older message dates from the edit.
    """
    return (origin.created, origin.id) < (other.created, other.id)
