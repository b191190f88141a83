"""Store what a post reports, inside the caller's transaction. Live posts, edits and imports all come here."""

from datetime import tzinfo

from bot.rules.marks import Receipt
from bot.rules.posts import Outcome, Post, SharePost, SummaryPost
from bot.rules.servers import Server
from bot.services.intake.live import take_live
from bot.services.intake.shares import take_shares
from bot.services.intake.summaries import take_summary
from bot.store import servers
from bot.store.database import Session
from bot.titles import WORDLE


async def take(db: Session, post: Post, zone: tzinfo, fresh: bool) -> list[Receipt]:
    """A `fresh` post comes with its people's present nicknames."""
    server = await servers.get(db, post.origin.server) if post.origin.server else Server(0)
    if isinstance(post, SharePost):
        return await take_shares(db, post, server, zone, fresh)
    if not server.tracks(WORDLE.slug):
        return [Receipt(Outcome.SWITCHED_OFF)]
    if isinstance(post, SummaryPost):
        return await take_summary(db, post, zone, fresh)
    return await take_live(db, post, zone, fresh)
