"""What hosted games do at a commit, an erasure and an export."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.database.session import Session
from bot.feature import Feature, Rows
from bot.members.changes import MemberChanged, RankedChanged
from bot.play.changes import ChallengeChanged, GameChanged, RaceChanged
from bot.play.errands import DailyPost
from bot.play.races import store as races
from bot.play.shared import store as shared
from bot.play.store import games
from bot.servers.changes import PostsLanguageChanged


async def _revise(db: Session) -> None:
    """Revise past rounds' winners when a player becomes ranked or unranked, and drop outdated notices."""
    for ranked in db.noted(RankedChanged):
        await races.revise_winners(db, ranked.player, ranked.server)
    for change in db.noted(PostsLanguageChanged):  # a notice is stored as it was worded
        await shared.drop_notices(db, change.server)


async def _outdated_posts(db: Session) -> list[int]:
    """Find the posts of the shared games, races, challenges and dailies that have changed."""
    changed = {
        "members": [(change.server, change.player) for change in db.noted(MemberChanged)],
        "games": [change.game_id for change in db.noted(GameChanged)],
        "races": [change.race_id for change in db.noted(RaceChanged)],
        "challenges": [change.challenge_id for change in db.noted(ChallengeChanged)],
    }
    if not any(changed.values()):
        return []
    return await db.column(
        """WITH played AS (SELECT games.* FROM json_each(:games) CROSS JOIN games ON games.id = value)
           SELECT posts.rowid FROM json_each(:games) CROSS JOIN posts ON game = value
           UNION ALL SELECT posts.rowid FROM json_each(:races) CROSS JOIN posts ON race = value
           UNION ALL SELECT posts.rowid FROM json_each(:challenges) CROSS JOIN posts ON challenge = value
           UNION ALL SELECT posts.rowid FROM played CROSS JOIN posts USING (challenge)
           UNION ALL SELECT posts.rowid FROM played CROSS JOIN posts USING (race)
           UNION ALL
           SELECT posts.rowid FROM played CROSS JOIN members ON members.player = played.player
           CROSS JOIN posts ON (posts.server, last) = (members.server, puzzle) AND kind = :daily
           UNION ALL
           SELECT posts.rowid FROM json_each(:members)
           CROSS JOIN posts ON server = json_extract(value, '$[0]') AND last IS NOT NULL AND kind = :daily
           UNION ALL
           SELECT posts.rowid FROM json_each(:members)
           CROSS JOIN games ON games.player = json_extract(value, '$[1]')
           CROSS JOIN posts ON posts.race = games.race AND posts.server = json_extract(value, '$[0]')""",
        **changed,
        daily=DailyPost.name,
    )


@asynccontextmanager
async def _erasing(db: Session, player: int) -> AsyncIterator[None]:
    """Note an erased player's games as changed, and then decide again the rounds that they won."""
    await _note_games(db, player)
    rounds_won = await races.won_by(db, player)
    yield
    for race in rounds_won:  # as with a season, the next best has now won
        await races.save_winners(db, race)


async def _note_games(db: Session, player: int) -> None:
    """Note as changed the games whose posts may name the player."""
    for game_id in await db.column(
        "SELECT DISTINCT game_id FROM guesses WHERE player = :player", player=player
    ):
        db.note(GameChanged(game_id))
    challenges = await db.column(
        """SELECT id FROM challenges WHERE player = :player
           UNION SELECT challenge FROM games WHERE player = :player AND challenge""",
        player=player,
    )
    for challenge_id in challenges:
        db.note(ChallengeChanged(challenge_id))
    for race_id in await db.column(
        "SELECT DISTINCT race FROM games WHERE player = :player AND race", player=player
    ):
        db.note(RaceChanged(race_id))


async def _hide_open_answers(db: Session, player: int, stored: Rows) -> None:
    """Blank the answers of unfinished games and running rounds in a player's export."""
    racing = {game.id for game in await games.in_running_rounds(db, player)}
    for game in stored["games"]:
        if not game["ended"] or game["id"] in racing:
            game["answer"] = None
            game["lapses"] = None  # the better guess may be the answer


PLAY = Feature(
    before_commit=_revise,
    outdated_posts=_outdated_posts,
    anonymised={"guesses": ("player", "name")},
    erasing=_erasing,
    redact_export=_hide_open_answers,
)
