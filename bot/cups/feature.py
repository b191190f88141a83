"""What cups do at a commit and at an erasure."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cups import store
from bot.cups.changes import CupChanged
from bot.database.session import Session
from bot.feature import Feature
from bot.members.changes import MemberChanged
from bot.results.changes import ResultChanged, ResultsMoved
from bot.servers.changes import DayBegan


async def _revise_cups(db: Session) -> None:
    """Move cups on to a new day, and give a team to each member who has begun to play in one."""
    for began in db.noted(DayBegan):
        await store.turn_day(db, began.server, began.puzzle)
    for moved in db.noted(ResultsMoved):
        await store.hand_over_places(db, moved)
    keys = {change.key for change in db.noted(ResultChanged)}
    members = db.noted(MemberChanged)
    if keys or members:
        for cup, players in await store.lacking_teams(db, keys, members):
            await store.admit(db, cup, players)


async def _outdated_posts(db: Session) -> list[int]:
    """Find the posts of the cups that have changed. A changed result finds its own posts."""
    cups = [change.cup for change in db.noted(CupChanged)]
    if members := db.noted(MemberChanged):
        cups += await store.of_members(db, members)
    return await store.posts_of(db, cups) if cups else []


@asynccontextmanager
async def _erasing(db: Session, player: int) -> AsyncIterator[None]:
    """Note the cups whose teams name a player, while the rows still say which."""
    for cup in await store.of_player(db, player):
        db.note(CupChanged(cup))
    yield


CUPS = Feature(before_commit=_revise_cups, outdated_posts=_outdated_posts, erasing=_erasing)
