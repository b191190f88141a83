"""Queue a DM for each new grid of a member who has asked for them."""

from datetime import timedelta

from bot.database.session import Session
from bot.feature import Feature
from bot.outbox.store import posts
from bot.results.changes import ResultChanged
from bot.results.store import reports, results
from bot.review.readings import store
from bot.review.readings.errands import ReadingDM
from bot.titles import WORDLE

_KEPT = timedelta(days=2)


async def _queue_dms(db: Session) -> None:
    """Queue one DM a puzzle, when its grid first comes."""
    keys = {change.key for change in db.noted(ResultChanged) if change.key.title == WORDLE.slug}
    if not keys:
        return
    last_puzzles = await store.last_puzzles(db, [key.player for key in keys])
    for key in keys:
        if key.player not in last_puzzles or key.puzzle <= last_puzzles[key.player]:
            continue
        result = await results.get(db, key)
        if result is None or result.late or not result.rows:
            continue
        origins = [each.origin for each in await reports.of_key(db, key) if each.result.rows == result.rows]
        if not origins:
            continue
        dm = ReadingDM(key.player, key.puzzle, origins[0].server)
        expires = (origins[0].written + _KEPT).timestamp()
        await posts.add(db, dm.record(None, None, player=key.player, expires=expires))
        await store.set_last_puzzle(db, key.player, key.puzzle)


READINGS = Feature(before_commit=_queue_dms)
