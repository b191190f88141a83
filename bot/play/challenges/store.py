"""Words that members set for their friends."""

import sqlite3
from datetime import UTC, datetime

from bot.database.session import Session, moment_of, seconds_of
from bot.play.changes import ChallengeChanged
from bot.play.rules.games import Challenge
from solver import WordSet


async def add(db: Session, challenge: Challenge, server: int | None) -> None:
    """Store a new challenge."""
    await db.put(
        "challenges",
        id=challenge.id,
        player=challenge.author,
        name=challenge.name,
        answer=challenge.answer,
        created=challenge.created.timestamp(),
        hard=challenge.hard,
        server=server,
        closes=seconds_of(challenge.closes),
        word_set=challenge.word_set,
    )
    db.note(ChallengeChanged(challenge.id))


def _challenge(row: sqlite3.Row) -> Challenge:
    """Build a challenge from its row."""
    return Challenge(
        author=row["player"],
        name=row["name"],
        answer=row["answer"],
        created=datetime.fromtimestamp(row["created"], UTC),
        hard=bool(row["hard"]),
        id=row["id"],
        closes=moment_of(row["closes"]),
        closed=bool(row["closed"]),
        word_set=WordSet(row["word_set"]),
    )


async def get(db: Session, challenge_id: int | None) -> Challenge | None:
    """Return the challenge with an id, if there is one."""
    row = await db.one("SELECT * FROM challenges WHERE id = :id", id=challenge_id)
    return _challenge(row) if row else None


async def next_to_close(db: Session) -> Challenge | None:
    """Return the open challenge whose time is up first."""
    row = await db.one(
        "SELECT * FROM challenges WHERE NOT closed AND closes NOT NULL ORDER BY closes LIMIT 1"
    )
    return _challenge(row) if row else None


async def close(db: Session, challenge_id: int) -> None:
    """Store that a challenge has closed."""
    await db.update("challenges", challenge_id, closed=True)
    db.note(ChallengeChanged(challenge_id))


async def names(db: Session, challenge_id: int) -> dict[int, str]:
    """Return the names of a challenge's players in its server, by their ids."""
    rows = await db.all(
        """SELECT games.player, members.name FROM challenges
           JOIN games ON games.challenge = challenges.id
           JOIN members ON (members.server, members.player) = (challenges.server, games.player)
           WHERE challenges.id = :challenge_id""",
        challenge_id=challenge_id,
    )
    return {row["player"]: row["name"] for row in rows}
