"""Members' habits in each server, how far they have been learned, and the openers that members confirm.

Habits are kept for the last few periods, so that a change to a recent day has little to learn again.
"""

from collections.abc import Mapping, Sequence

from bot.database.session import Session
from bot.decoding.changes import Unlearned
from bot.decoding.rules import Stored
from bot.titles import WORDLE

_PERIOD = 8  # days
_NOTHING_LEARNED = -1
_MOST_CONFIRMED = 20
_DAYS_CONFIRMED = 30  # after which a server's grids know better
_USUAL_COUNTS_FOR = 3  # games


def end_of_period(puzzle: int) -> int:
    """Return the last day that can be learned in one step with this one."""
    return (puzzle // _PERIOD + 1) * _PERIOD - 1


async def learned_through(db: Session, server: int) -> int:
    """Return the last day of a server's that has been learned."""
    through = await db.value("SELECT through FROM learned WHERE server = :server", server=server)
    return _NOTHING_LEARNED if through is None else int(through)


async def servers_behind(db: Session, last: int) -> list[int]:
    """Return the servers that have yet to learn the days up to this one."""
    return await db.column(
        """SELECT server FROM (SELECT DISTINCT server FROM members) LEFT JOIN learned USING (server)
           WHERE through IS NULL OR through < :last""",
        last=last,
    )


async def of_members(db: Session, server: int, members: Sequence[int]) -> Stored:
    """Return the latest habits of those of these members who have any in a server."""
    rows = await db.all(
        """SELECT player, habits, max(period) FROM habits
           WHERE server = :server AND player IN (SELECT value FROM json_each(:members))
           GROUP BY player ORDER BY player""",
        server=server,
        members=list(members),
    )
    return tuple((player, habits) for player, habits, _ in rows)


async def put(db: Session, server: int, through: int, habits: Mapping[int, bytes]) -> None:
    """Store the habits that have changed by a day, and drop those that no going back can need."""
    period = through // _PERIOD
    kept = await db.value(
        """INSERT INTO learned VALUES (:server, :through, :kept)
           ON CONFLICT DO UPDATE SET through = :through, kept = max(kept, :kept) RETURNING kept""",
        server=server,
        through=through,
        kept=period - 1,
    )
    for player, each in habits.items():
        await db.put("habits", server=server, player=player, period=period, habits=each)
    await db.run(
        """DELETE FROM habits WHERE server = :server AND period < (
               SELECT max(period) FROM habits AS newer
               WHERE (newer.server, newer.player) = (:server, habits.player) AND newer.period < :kept)""",
        server=server,
        kept=kept,
    )


async def unlearn(db: Session, server: int, since: int) -> None:
    """Forget what a server has learned from a day on, or everything if that is too far back."""
    kept = await db.value(
        "SELECT kept FROM learned WHERE server = :server AND through >= :since", server=server, since=since
    )
    if kept is None:
        return
    period = since // _PERIOD if since // _PERIOD >= kept else 0
    await db.run(
        "DELETE FROM habits WHERE server = :server AND period >= :period", server=server, period=period
    )
    await db.put("learned", server=server, through=period * _PERIOD - 1, kept=min(kept, period))
    db.note(Unlearned())


async def first_days_learned(db: Session, keys: Sequence[tuple[int, int]]) -> dict[int, int]:
    """Return, by server, the first of these members' puzzles that it has learned."""
    rows = await db.all(
        """SELECT server, min(json_extract(value, '$[1]')) FROM json_each(:keys)
           CROSS JOIN members ON player = json_extract(value, '$[0]') CROSS JOIN learned USING (server)
           WHERE json_extract(value, '$[1]') <= through GROUP BY server""",
        keys=list(keys),
    )
    return dict(map(tuple, rows))


async def first_day_of(db: Session, server: int, player: int) -> int | None:
    """Return the first day that a member can have taught a server. After an erasure, that is any day."""
    puzzle: int | None = await db.value(
        """SELECT iif(EXISTS (SELECT 1 FROM members WHERE (server, player) = (:server, :player)),
                      min(puzzle), 0)
           FROM server_results WHERE (server, player, title) = (:server, :player, :title)""",
        server=server,
        player=player,
        title=WORDLE.slug,
    )
    return puzzle


async def confirmed_openers(db: Session, player: int, server: int | None) -> tuple[str, ...]:
    """Return a member's latest confirmed openers that a server's habits of them lack, oldest first."""
    rows = await db.all(
        """WITH known AS (SELECT through FROM learned WHERE server = :server
                          AND EXISTS (SELECT 1 FROM habits WHERE (server, player) = (:server, :player)))
           SELECT * FROM (
               SELECT puzzle, guesses, 1 AS times FROM words WHERE player = :player AND title = :title
               AND NOT EXISTS (SELECT 1 FROM server_results, known WHERE has_words AND puzzle <= through
                               AND (server, player, title, puzzle) = (:server, :player, :title, words.puzzle))
               UNION ALL SELECT puzzle, word, :usual FROM usual_openers WHERE player = :player)
           WHERE puzzle > coalesce((SELECT through - :days FROM known), -1)
           ORDER BY puzzle DESC, times DESC LIMIT :most""",
        server=server,
        player=player,
        title=WORDLE.slug,
        usual=_USUAL_COUNTS_FOR,
        days=_DAYS_CONFIRMED,
        most=_MOST_CONFIRMED,
    )
    return tuple(guesses.split()[0] for _, guesses, times in reversed(rows) for _ in range(times))


async def usual_opener(db: Session, player: int) -> str | None:
    """Return the opener that a member has said they usually play."""
    word: str | None = await db.value("SELECT word FROM usual_openers WHERE player = :player", player=player)
    return word


async def put_usual_opener(db: Session, player: int, word: str, puzzle: int) -> None:
    """Store the opener that a member says they usually play."""
    await db.put("usual_openers", player=player, word=word, puzzle=puzzle)
