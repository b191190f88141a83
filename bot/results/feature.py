"""What results do at a commit and at an erasure."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.database.session import Session
from bot.feature import Feature
from bot.members.changes import MemberChanged, RankedChanged
from bot.results.changes import PasteChanged, ReportsChanged, ResultChanged
from bot.results.store import outdated, reactions


async def _revise_reactions(db: Session) -> None:
    """Work out again the reaction of each paste that this transaction's changes touch."""
    keys = {change.key for change in db.noted(ResultChanged)}
    keys |= {change.key for change in db.noted(ReportsChanged)}
    players = {change.player for change in db.noted(MemberChanged)}
    players |= {change.player for change in db.noted(RankedChanged)}  # who may be a member nowhere
    messages = [change.message for change in db.noted(PasteChanged)]
    if keys or players:
        messages += await reactions.touched(db, keys, players)
    if messages:
        await reactions.revise(db, messages)


@asynccontextmanager
async def _erasing(db: Session, player: int) -> AsyncIterator[None]:
    """Take the bot's reactions off a player's pastes before their data is erased."""
    await reactions.take_off(db, player)
    yield


RESULTS = Feature(
    before_commit=_revise_reactions,
    outdated_posts=outdated.posts,
    kept_tables=("strikes", "hidden"),  # an admin's decisions
    erasing=_erasing,
)
