"""What hosted games do at a commit, an erasure and an export."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.database.session import Session
from bot.feature import Feature, Rows
from bot.members.changes import RankedChanged
from bot.play.races import store as races
from bot.play.shared import store as shared
from bot.play.store import games, posts
from bot.servers.changes import PostsLanguageChanged


async def _revise(db: Session) -> None:
    """Revise past rounds' winners when a player becomes ranked or unranked, and drop outdated notices."""
    for ranked in db.noted(RankedChanged):
        await races.revise_winners(db, ranked.player, ranked.server)
    for change in db.noted(PostsLanguageChanged):  # a notice is stored as it was worded
        await shared.drop_notices(db, change.server)


@asynccontextmanager
async def _erasing(db: Session, player: int) -> AsyncIterator[None]:
    """Note an erased player's games as changed, and then decide again the rounds that they won."""
    await posts.note_games_of(db, player)
    rounds_won = await races.won_by(db, player)
    yield
    for race in rounds_won:  # as with a season, the next best has now won
        await races.save_winners(db, race)


async def _hide_open_answers(db: Session, player: int, stored: Rows) -> None:
    """Blank the answers of unfinished games and running rounds in a player's export."""
    racing = {game.id for game in await games.in_running_rounds(db, player)}
    for game in stored["games"]:
        if not game["ended"] or game["id"] in racing:
            game["answer"] = None
            game["lapses"] = None  # the better guess may be the answer


PLAY = Feature(
    before_commit=_revise,
    outdated_posts=posts.outdated,
    anonymised={"guesses": ("player", "name")},
    erasing=_erasing,
    redact_export=_hide_open_answers,
)
