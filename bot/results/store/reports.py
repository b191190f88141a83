"""What each message says of a person's puzzle. The result is derived from these, and from the help taken."""

import sqlite3
from collections.abc import Container, Mapping
from dataclasses import replace
from datetime import UTC, datetime

from bot.database.session import Session
from bot.results.changes import PasteChanged, ReportsChanged
from bot.results.rules.changed import is_changed
from bot.results.rules.ledger import Key
from bot.results.rules.mended import still_theirs
from bot.results.rules.reports import Origin, Report, Source, agree, alike, first_posted, standing
from bot.results.rules.results import Result
from bot.results.store import assists, brought, former_scores, patches, results, server_results
from bot.results.store.results import KEYED
from bot.results.store.server_results import ServerResult


def origin_of(row: sqlite3.Row) -> Origin:
    """Read a report's origin from a row."""
    return Origin(row["message"], datetime.fromtimestamp(row["created"], UTC), row["server"], row["channel"])


def report_of(row: sqlite3.Row) -> Report:
    """Read a report from a row."""
    return Report(results.result_of(row), origin_of(row), bool(row["by_summary"]), Source(row["source"]))


async def of_key(db: Session, key: Key) -> list[Report]:
    """Return every report of one person's puzzle."""
    return list(map(report_of, await db.all(f"SELECT * FROM reports WHERE {KEYED}", **key._asdict())))


async def keys_in(db: Session, message: int, by_summary: bool = False) -> list[Key]:
    """Return the keys of the results that a message reports."""
    rows = await db.all(
        "SELECT player, title, puzzle FROM reports WHERE message = :message AND by_summary = :by_summary",
        message=message,
        by_summary=by_summary,
    )
    return [Key(*row) for row in rows]


async def in_message(db: Session, message: int, player: int) -> list[Report]:
    """Return all that one message reports of one person."""
    rows = await db.all(
        "SELECT * FROM reports INDEXED BY reports_by_message WHERE (message, player) = (:message, :player)",
        message=message,
        player=player,
    )
    return list(map(report_of, rows))


async def put(db: Session, player: int, report: Report) -> None:
    """Store a report, without deriving its result again."""
    origin = report.origin
    await db.put(
        "reports",
        **results.columns(player, report.result),
        message=origin.id,
        server=origin.server,
        channel=origin.channel,
        created=origin.created.timestamp(),
        by_summary=report.by_summary,
        source=report.source,
    )


async def add(db: Session, player: int, report: Report) -> Result:
    """Store a report. Returns the result that then stands where it was posted."""
    key = Key.of(player, report.result)
    await put(db, player, report)
    if not report.is_mended:
        await brought.carry(db, key, report.origin.id, report.origin.server)
    await settle(db, key)
    return await server_results.get(db, report.origin.server, key) or report.result


async def drop(db: Session, key: Key, message: int) -> None:
    """Delete one message's report, and derive the result again from the rest."""
    await former_scores.keep(db, key, await of_key(db, key))
    await db.run(
        f"DELETE FROM reports WHERE {KEYED} AND message = :message", **key._asdict(), message=message
    )
    await brought.forget(db, key, message)
    db.note(PasteChanged(message))
    await settle(db, key)


async def prefer(db: Session, key: Key, message: int) -> None:
    """Make one of a person's reports their correction, in place of any earlier one that says otherwise."""
    await former_scores.keep(db, key, await of_key(db, key))
    await db.run(
        f"""UPDATE reports SET source = :share WHERE {KEYED} AND source = :correction
            AND (score, lost, grid) IS NOT (
                SELECT score, lost, grid FROM reports WHERE {KEYED} AND message = :message)""",
        **key._asdict(),
        share=Source.SHARE,
        correction=Source.CORRECTION,
        message=message,
    )
    await db.run(
        f"UPDATE reports SET source = :correction, changed = 1 WHERE {KEYED} AND message = :message",
        **key._asdict(),
        correction=Source.CORRECTION,
        message=message,
    )
    await settle(db, key)


async def remove(db: Session, key: Key) -> None:
    """Remove a result for good."""
    found = await of_key(db, key)
    await former_scores.keep(db, key, found)
    for report in found:
        await add_removal(db, key, report.origin.id)
        await brought.forget(db, key, report.origin.id)
    if await patches.is_imported(db, key):
        await db.put("removals", **key._asdict(), message=0)  # or the file would bring it back
    await patches.forget(db, key)
    await settle(db, key)
    await db.run(f"DELETE FROM reports WHERE {KEYED}", **key._asdict())


async def add_removal(db: Session, key: Key, message: int) -> None:
    """Record that a member removed what a message reported, so that no import brings it back."""
    await db.put("removals", **key._asdict(), message=message)
    db.note(PasteChanged(message))


async def removed_in(db: Session, message: int, player: int) -> list[Key]:
    """Return the results that a message reported, and that their owner has removed."""
    rows = await db.all(
        "SELECT player, title, puzzle FROM removals WHERE (message, player) = (:message, :player)",
        message=message,
        player=player,
    )
    return [Key(*row) for row in rows]


async def is_removed(db: Session, key: Key) -> bool:
    """Return whether a member has removed their result for a puzzle."""
    return bool(await db.value(f"SELECT 1 FROM removals WHERE {KEYED}", **key._asdict()))


async def settle(db: Session, key: Key) -> None:
    """Derive a member's own result again, and the one that stands in each server."""
    db.note(ReportsChanged(key))
    before = await results.get(db, key)
    found = [] if await is_removed(db, key) else await of_key(db, key)
    told = [report for report in found if not report.is_mended]
    own = await _derive(db, key, None, told, told)
    await results.save(db, key, before, own)

    carried = await brought.of_key(db, key)
    in_servers = {}
    for server, here in (await _by_server(db, key, found, carried)).items():
        mended = [report for report in here if report.is_mended]
        if result := await _derive(db, key, server, here, told + mended):
            is_told = any(alike(each.result, result) for each in here if not each.is_mended)
            has_words = bool(own and is_told and alike(result, own))
            states = carried.get(server, {})
            is_brought = all(states.get(each.origin.id) is brought.State.COUNTED for each in here)
            in_servers[server] = ServerResult(replace(result, entered=not is_told), has_words, is_brought)
    await server_results.save(db, key, in_servers)


async def standing_in(db: Session, server: int, key: Key) -> Result | None:
    """Return the result that a server's reports give, before any score that an admin has entered."""
    here = await in_server(db, server, key)
    return standing(here) if here else None


async def in_server(db: Session, server: int | None, key: Key) -> list[Report]:
    """Return the reports of one result that a server has. Outside any server, return them all."""
    found = await of_key(db, key)
    if server is None:
        return found
    return (await _by_server(db, key, found, await brought.of_key(db, key))).get(server, [])


async def _by_server(
    db: Session, key: Key, found: list[Report], carried: Mapping[int, Container[int]]
) -> dict[int, list[Report]]:
    """Return the reports that each server has: those posted or brought there, and not given away."""
    in_force = await patches.of_key(db, key)
    by_server = {}
    for server in {report.origin.server for report in found if report.origin.server} | carried.keys():
        messages = carried.get(server, ())
        here = [each for each in found if each.origin.server == server or each.origin.id in messages]
        by_server[server] = still_theirs(here, in_force.get(server, []))
    return by_server


async def _derive(
    db: Session, key: Key, server: int | None, rivals: list[Report], everywhere: list[Report]
) -> Result | None:
    """Return the result that stands among some reports. Whether it had help is told by all of them."""
    if not rivals:
        return None
    result = standing(rivals)
    owns_up = any(each.result.assisted for each in everywhere if agree(each.result, result))
    was_helped = await assists.helped(db, key, result, first_posted(everywhere, result))
    changed = is_changed(result, server, rivals, everywhere, await former_scores.of_key(db, key))
    replaces_erased = not result.late and await former_scores.was_erased(db, key)
    return replace(result, assisted=owns_up or was_helped, changed=changed or replaces_erased)


async def any_in(db: Session, message: int) -> bool:
    """Whether a member's message has left anything that an edit or a deletion could change."""
    return bool(
        await db.value(
            """SELECT 1 FROM reports WHERE message = :message AND NOT by_summary
               UNION ALL SELECT 1 FROM pastes WHERE message = :message""",
            message=message,
        )
    )
