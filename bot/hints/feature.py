"""Which posts the bot's own games outdate."""

from bot.database.session import Session
from bot.feature import Feature
from bot.hints.changes import BotPlayed


async def _outdated_posts(db: Session) -> list[int]:
    """Return the ids of the posts for days that the bot has just played."""
    found = []
    for day in db.noted(BotPlayed):
        found += await db.column(
            "SELECT rowid FROM posts WHERE (server, last) = (:server, :puzzle)", **vars(day)
        )
    return found


HINTS = Feature(outdated_posts=_outdated_posts)
