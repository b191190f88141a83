"""What decoding does at a commit and in an export."""

from bot.database.session import Session
from bot.decoding.changes import DayChanged
from bot.decoding.rules import likely_openers
from bot.decoding.store import days, habits
from bot.feature import Feature, Rows
from bot.members.changes import MemberChanged
from bot.results.changes import ResultChanged, WordsChanged
from bot.titles import WORDLE


async def _unlearn(db: Session) -> None:
    """Forget what was learned from the days that this transaction changes, or from a member who is erased."""
    keys = [change.key for change in db.noted(ResultChanged)]
    keys += [change.key for change in db.noted(WordsChanged)]
    if wordles := [(key.player, key.puzzle) for key in keys if key.title == WORDLE.slug]:
        for server, puzzle in (await habits.first_days_learned(db, wordles)).items():
            await habits.unlearn(db, server, puzzle)
    for member in db.noted(MemberChanged):
        since = await habits.first_day_of(db, member.server, member.player)
        if since is not None:
            await habits.unlearn(db, member.server, since)


async def _outdated_posts(db: Session) -> list[int]:
    """Return the ids of the posts for days that the bot has just played or decoded."""
    return [post for day in db.noted(DayChanged) for post in await days.posts_of(db, day.server, day.puzzle)]


async def _spell_out_habits(db: Session, player: int, stored: Rows) -> None:
    """Put a member's likeliest openers in their export, in place of bytes that only the solver can read."""
    for row in stored["habits"]:
        row["habits"] = {each.word: each.chance for each in likely_openers(row["habits"])}


DECODING = Feature(before_commit=_unlearn, outdated_posts=_outdated_posts, redact_export=_spell_out_habits)
