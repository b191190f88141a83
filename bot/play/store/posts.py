"""Which posts of shared games, races, challenges and dailies a change outdates."""

from bot.database.session import Session
from bot.members.changes import MemberChanged
from bot.play.changes import ChallengeChanged, GameChanged, RaceChanged
from bot.play.errands import DailyPost


async def outdated(db: Session) -> list[int]:
    """Return the rowids of the posts that show what the transaction has changed."""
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


async def note_games_of(db: Session, player: int) -> None:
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
