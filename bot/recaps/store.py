"""The queries that only recaps and champions' posts need."""

from collections.abc import Mapping

from bot.database.session import Session
from bot.recaps.rules import Usual
from bot.results.store.ledger import Scope
from bot.results.store.scores import cost
from bot.servers.rules import Server
from bot.standings.store import has_result


async def usual(db: Session, scope: Scope) -> Usual:
    """Return the mean and the best of the ranked scores in the scope's days."""
    best = "max" if scope.title.unit.higher_is_better else "min"
    figures = f"avg({cost(scope.title)}), {best}(score) FILTER (WHERE won), count(*)"
    [row] = await scope.query(db, f"SELECT {figures} FROM counted WHERE ranked")
    return Usual(*row)


async def servers_with_results(db: Session, wanted: Mapping[Server, range]) -> list[int]:
    """Return the ids of those servers in which a result counts, each on its own days."""
    asked = [
        [server.id, days.start, days.stop, [title.slug for title in server.tracked]]
        for server, days in wanted.items()
    ]
    return await db.column(
        f"""WITH wanted AS MATERIALIZED (
                SELECT json_extract(value, '$[0]') AS server, json_extract(value, '$[1]') AS start,
                       json_extract(value, '$[2]') AS stop, json_extract(value, '$[3]') AS slugs
                FROM json_each(:asked))
            SELECT server FROM wanted WHERE EXISTS (
                SELECT 1 FROM json_each(slugs) WHERE {has_result("wanted.server", "start", "stop")})""",
        asked=asked,
    )


async def streaks_ending(db: Session, scope: Scope) -> dict[int, int]:
    """Return the length of each winning streak that reaches the scope's last day, by player."""
    rows = await scope.query(
        db,
        """SELECT player, :stop - (
               SELECT puzzle FROM counted AS first WHERE player = last.player AND won AND NOT EXISTS (
                   SELECT 1 FROM counted WHERE player = last.player AND puzzle = first.puzzle - 1 AND won)
               ORDER BY puzzle DESC LIMIT 1)
           FROM counted AS last WHERE puzzle = :stop - 1 AND won""",
    )
    return dict(map(tuple, rows))
