"""What intake keeps at an erasure."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.database.session import Session
from bot.feature import Feature
from bot.intake.official_app.store import names
from bot.members import store as members


@asynccontextmanager
async def _erasing(db: Session, player: int) -> AsyncIterator[None]:
    """Untie an erased player from their names, which stay unread if they have opted out."""
    if not (await members.profile(db, player)).tracked:
        await names.keep_unread(db, player)
    await names.untie(db, player)
    yield


# The ties that remain are an admin's decisions.
INTAKE = Feature(kept_tables=("ties", "unread_names"), erasing=_erasing)
