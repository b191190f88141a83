"""Hand each message to the code for its kind. New messages, edits and imports all come here."""

from collections.abc import Sequence
from datetime import tzinfo

from bot.database.session import Session
from bot.intake.official_app.services.live import take_live
from bot.intake.official_app.services.summaries import take_summary
from bot.intake.rules import Incoming, ShareMessage, SummaryMessage
from bot.intake.scans.store import result_channels
from bot.intake.services.shares import take_shares
from bot.results.rules.reactions import Receipt
from bot.results.rules.reports import Outcome
from bot.servers import store as servers
from bot.servers.rules import Server
from bot.titles import WORDLE


async def take(db: Session, messages: Sequence[Incoming], zone: tzinfo, fresh: bool) -> list[Receipt]:
    """Store what some messages of one server report. `fresh` ones have their people's present nicknames."""
    server_id = messages[0].origin.server
    server = await servers.get(db, server_id) if server_id else Server(0)
    receipts = []
    for message in messages:
        taken = await _take_one(db, message, server, zone, fresh)
        if any(receipt.outcome not in (Outcome.UNTRACKED, Outcome.SWITCHED_OFF) for receipt in taken):
            await result_channels.note(db, message)
        receipts += taken
    return receipts


async def _take_one(
    db: Session, message: Incoming, server: Server, zone: tzinfo, fresh: bool
) -> list[Receipt]:
    """Record one share message, summary or live message, and return its receipts."""
    if isinstance(message, ShareMessage):
        return await take_shares(db, message, server, zone, fresh)
    if not server.tracks(WORDLE.slug):
        return [Receipt(Outcome.SWITCHED_OFF)]
    if isinstance(message, SummaryMessage):
        return await take_summary(db, message, zone, fresh)
    return await take_live(db, message, zone, fresh)
