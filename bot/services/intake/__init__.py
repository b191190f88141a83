"""Store what a post reports, inside the caller's transaction. Live posts, edits and imports all come here."""

from datetime import tzinfo

from bot.rules.posts import Post, SharePost
from bot.services.intake.reports import Receipt, add_report
from bot.services.intake.shares import take_shares
from bot.services.intake.summaries import take_summary
from bot.store.database import Session

__all__ = ["Receipt", "add_report", "take"]


async def take(db: Session, post: Post, zone: tzinfo, fresh: bool) -> list[Receipt]:
    """A `fresh` post comes with its people's present nicknames."""
    if isinstance(post, SharePost):
        return await take_shares(db, post, fresh)
    return await take_summary(db, post, zone, fresh)
