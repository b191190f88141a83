"""The pastes that get a reaction, each with the one that it should have."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.database.session import Session
from bot.outbox.store import errands as outbox
from bot.results.changes import PasteChanged
from bot.results.errands import React
from bot.results.rules.ledger import Key, Verdict
from bot.results.rules.reactions import Flaw, Reaction, Receipt, reaction_for
from bot.results.rules.reports import Outcome, alike
from bot.results.store import ledger, results, server_results

_CHOSEN = "message IN (SELECT value FROM json_each(:messages))"


@dataclass(frozen=True)
class Paste:
    """A member's message that gets a reaction."""

    message: int
    player: int
    server: int | None
    channel: int
    day: int  # on which it got its present text
    flaw: Flaw | None  # of the first share in it that was refused


async def put(db: Session, paste: Paste) -> None:
    """Store a paste, so that its reaction is worked out at the commit."""
    await db.put(
        "pastes",
        message=paste.message,
        player=paste.player,
        server=paste.server,
        channel=paste.channel,
        day=paste.day,
        refused=paste.flaw or 0,
    )
    db.note(PasteChanged(paste.message))


async def clear_refusal(db: Session, message: int) -> None:
    """Note that an import has accepted all of a paste, as it may once a game's calendar is put right."""
    if await db.all(
        "UPDATE pastes SET refused = 0 WHERE message = :message AND refused RETURNING 1",
        message=message,
    ):
        db.note(PasteChanged(message))


async def note_since(db: Session, server: int, puzzle: int) -> None:
    """Note that a server's pastes of a puzzle, or of any later one, may need other reactions."""
    for message in await db.column(
        """SELECT message FROM pastes CROSS JOIN reports USING (message, player)
           WHERE pastes.server = :server AND puzzle >= :puzzle""",
        server=server,
        puzzle=puzzle,
    ):
        db.note(PasteChanged(message))


async def exists(db: Session, message: int) -> bool:
    """Return whether a message is stored as a paste."""
    return bool(await db.value("SELECT 1 FROM pastes WHERE message = :message", message=message))


async def get(db: Session, message: int) -> Reaction | None:
    """Return the reaction that a message should have."""
    emoji = await db.value("SELECT mark FROM pastes WHERE message = :message", message=message)
    return Reaction(emoji) if emoji else None


async def flaw_of(db: Session, message: int) -> Flaw | None:
    """Return why a share in a paste was refused, if one was."""
    code = await db.value("SELECT refused FROM pastes WHERE message = :message", message=message)
    return Flaw(code) if code else None


async def is_own_repeat(db: Session, player: int, message: int) -> bool:
    """Return whether a message is a player's own paste, and has the reaction of one that doesn't stand."""
    sql = "SELECT 1 FROM pastes WHERE (message, player, mark) = (:message, :player, :repeated)"
    return bool(await db.value(sql, message=message, player=player, repeated=Reaction.REPEATED))


async def not_ticked(
    db: Session, player: int, server: int | None, days: range, most: int
) -> list[tuple[Paste, Reaction]]:
    """Return a member's pastes of some days in one place whose reaction isn't a plain tick, newest first."""
    rows = await db.all(
        """SELECT message, channel, day, refused, mark FROM pastes
           WHERE player = :player AND server IS :server AND day >= :start AND day < :stop AND mark != :tick
           ORDER BY message DESC LIMIT :most""",
        player=player,
        server=server,
        start=days.start,
        stop=days.stop,
        tick=Reaction.STORED,
        most=most,
    )
    return [
        (Paste(message, player, server, channel, day, Flaw(code) if code else None), Reaction(mark))
        for message, channel, day, code, mark in rows
    ]


async def forget(db: Session, message: int) -> None:
    """Stop keeping a message's reaction up to date."""
    await db.run("DELETE FROM pastes WHERE message = :message", message=message)


async def take_off(db: Session, player: int) -> None:
    """Queue the removal of the reactions on a person's pastes, before those are erased."""
    sql = "SELECT message, server, channel, mark FROM pastes WHERE player = :player AND mark IS NOT NULL"
    for message, server, channel, mark in await db.all(sql, player=player):
        await _queue(db, message, server, channel, mark)


async def queue_after_failure(db: Session, message: int, server: int | None, channel: int) -> None:
    """Queue a message's own reaction, and the removal of the one that showed the database's failure."""
    for reaction in filter(None, (await get(db, message), Reaction.FAILED)):
        await _queue(db, message, server, channel, reaction)


async def touched(db: Session, keys: Collection[Key], players: Collection[int]) -> list[int]:
    """Return the messages whose reaction may depend on these results and players."""
    return await db.column(
        """SELECT message FROM json_each(:keys) CROSS JOIN reports ON (player, title, puzzle)
               = (json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'))
           UNION SELECT message FROM json_each(:players) CROSS JOIN pastes ON player = value""",
        keys=list(keys),
        players=list(players),
    )


async def revise(db: Session, messages: list[int]) -> None:
    """Work out some messages' reactions again, and queue those that come and those that go."""
    pastes = await db.all(
        f"""SELECT pastes.*, tracked IS 0 AS untracked FROM pastes LEFT JOIN players USING (player)
            WHERE {_CHOSEN}""",
        messages=messages,
    )
    if not pastes:
        return
    receipts = await receipts_of(db, messages)
    for paste in pastes:
        refusal = [Receipt(Flaw(paste["refused"]).outcome)] if paste["refused"] else []
        reaction = None if paste["untracked"] else reaction_for(receipts[paste["message"]] + refusal)
        if reaction == paste["mark"]:
            continue
        await db.run(
            "UPDATE pastes SET mark = :new WHERE message = :message", new=reaction, message=paste["message"]
        )
        for changed in filter(None, (reaction, paste["mark"])):
            await _queue(db, paste["message"], paste["server"], paste["channel"], changed)


async def receipts_of(db: Session, messages: list[int]) -> dict[int, list[Receipt]]:
    """Return, by message, what has become of each share that was stored from it."""
    receipts = defaultdict(list)
    said = f"""{ledger.verdict("pastes.server")} AS verdict, pastes.message AS paste,
               reports.score AS said_score, reports.lost AS said_lost, reports.grid AS said_grid
               FROM pastes CROSS JOIN reports USING (message, player)"""
    in_servers = await db.all(
        f"""SELECT {server_results.COLUMNS}, {said}
            CROSS JOIN {server_results.TABLE} USING (player, title, puzzle)
            WHERE pastes.{_CHOSEN} AND results.server = pastes.server""",
        messages=messages,
    )
    in_dms = await db.all(
        f"""SELECT results.*, {said} CROSS JOIN results USING (player, title, puzzle)
            WHERE pastes.{_CHOSEN} AND pastes.server IS NULL""",
        messages=messages,
    )
    for row in in_servers + in_dms:
        stands = results.result_of(row)
        reported = replace(
            stands, score=row["said_score"], lost=row["said_lost"], rows=tuple(row["said_grid"].split())
        )
        outcome = Outcome.KNOWN if alike(stands, reported) else Outcome.OUTRANKED
        receipts[row["paste"]].append(Receipt(outcome, stands, reported, Verdict(row["verdict"])))
    for message in await db.column(f"SELECT message FROM removals WHERE {_CHOSEN}", messages=messages):
        receipts[message].append(Receipt(Outcome.REMOVED))
    return receipts


async def _queue(db: Session, message: int, server: int | None, channel: int, emoji: str) -> None:
    """Queue one emoji's errand. The newest go first, so that a new paste doesn't wait for old ones."""
    errand = React(message, Reaction(emoji)).in_lane(f"reactions:{channel}", server, channel, urgency=message)
    await outbox.queue(db, errand)
