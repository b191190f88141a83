"""The features that take part in commits, erasures and exports."""

from bot.cups.feature import CUPS
from bot.database.session import Session
from bot.decoding.feature import DECODING
from bot.history.feature import HISTORY
from bot.intake.feature import INTAKE
from bot.outbox.store import posts
from bot.play.feature import PLAY
from bot.results.feature import RESULTS
from bot.review.readings.feature import READINGS
from bot.speaking.feature import SPEAKING
from bot.standings.feature import STANDINGS

# Lowest first, so that each sees the changes that those before it have noted.
FEATURES = (SPEAKING, RESULTS, INTAKE, PLAY, STANDINGS, CUPS, DECODING, READINGS, HISTORY)


async def before_commit(db: Session) -> None:
    """Store what follows from a transaction's changes, and queue the posts that they outdate."""
    for feature in FEATURES:
        if feature.before_commit:
            await feature.before_commit(db)
    outdated = []
    for feature in FEATURES:
        if feature.outdated_posts:
            outdated += await feature.outdated_posts(db)
    if outdated:
        await posts.queue_edits(db, outdated)
