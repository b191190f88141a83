"""Words that members set for their friends."""

from datetime import UTC, datetime

from bot.rules.games import Challenge
from bot.store.session import Session


async def add(db: Session, challenge: Challenge, server: int | None) -> None:
    await db.put(
        "challenges",
        id=challenge.id,
        player=challenge.author,
        name=challenge.name,
        answer=challenge.answer,
        created=challenge.created.timestamp(),
        hard=challenge.hard,
        server=server,
    )


async def get(db: Session, challenge_id: int | None) -> Challenge | None:
    row = await db.one("SELECT * FROM challenges WHERE id = :challenge_id", challenge_id=challenge_id)
    if row is None:
        return None
    post = (row["channel"], row["message"]) if row["message"] else None
    created = datetime.fromtimestamp(row["created"], UTC)
    return Challenge(row["player"], row["name"], row["answer"], created, bool(row["hard"]), post, row["id"])


async def names(db: Session, challenge_id: int) -> dict[int, str]:
    rows = await db.all(
        """SELECT games.player, members.name FROM challenges
           JOIN games ON games.challenge = challenges.id
           JOIN members ON (members.server, members.player) = (challenges.server, games.player)
           WHERE challenges.id = :challenge_id""",
        challenge_id=challenge_id,
    )
    return {row["player"]: row["name"] for row in rows}
