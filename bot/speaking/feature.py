"""What the choice of languages does at a commit and an erasure."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.database.session import Session
from bot.feature import Feature
from bot.servers.changes import PostsLanguageChanged
from bot.speaking import store
from bot.speaking.changes import PreferenceChanged
from bot.speaking.rules import Preference


async def _outdated_posts(db: Session) -> list[int]:
    """Find the live posts of the servers that have changed their language."""
    outdated = []
    for change in db.noted(PostsLanguageChanged):
        outdated += await store.live_posts(db, change.server)
    return outdated


@asynccontextmanager
async def _erasing(db: Session, player: int) -> AsyncIterator[None]:
    """Have an erased member's language forgotten in memory too."""
    yield
    db.note(PreferenceChanged(player, Preference()))


SPEAKING = Feature(outdated_posts=_outdated_posts, erasing=_erasing)
