"""The queries behind a server's story."""

from collections import Counter
from collections.abc import Iterable

from bot.database.session import Session
from bot.recaps.stories.rules import HardDay
from bot.results.store.ledger import Scope
from bot.results.store.scores import cost


async def hardest_day(db: Session, scope: Scope) -> HardDay | None:
    """Return the day with the worst mean, of those with a usual turnout.

    Two players alone would soon have a worse one.
    """
    worst_first = "mean" if scope.title.unit.higher_is_better else "mean DESC"
    rows = await scope.query(
        db,
        f""", days AS (SELECT puzzle, avg({cost(scope.title)}) AS mean, count({cost(scope.title)})
            AS players
                       FROM counted WHERE ranked GROUP BY puzzle)
            SELECT puzzle, mean, players FROM days
            WHERE players >= max(2, (SELECT avg(players) / 2 FROM days))
            ORDER BY {worst_first}, players DESC, puzzle DESC LIMIT 1""",
    )
    return HardDay(*rows[0]) if rows else None


async def games_by_day(db: Session, scopes: Iterable[Scope]) -> Counter[int]:
    """Return how many results count on each day that has any, in all these scopes together."""
    games = Counter[int]()
    for scope in scopes:
        for puzzle, number in await scope.query(db, "SELECT puzzle, count(*) FROM counted GROUP BY puzzle"):
            games[puzzle] += number
    return games


async def count_players(db: Session, scopes: Iterable[Scope]) -> int:
    """Return how many players have a result that counts in any of these scopes."""
    query = "SELECT DISTINCT player FROM counted"
    return len({player for scope in scopes for (player,) in await scope.query(db, query)})
