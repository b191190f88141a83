"""The queries that only recaps and champions' posts need."""

from collections.abc import Sequence

from bot.database.session import Session
from bot.results.store.ledger import Scope
from bot.servers.rules import Server
from bot.standings.store import has_result


async def results_in(db: Session, scope: Scope) -> int:
    """Return how many results count in a scope."""
    [[results]] = await scope.query(db, "SELECT count(*) FROM counted")
    return int(results)


async def servers_with_results(db: Session, wanted: Sequence[Server], days: range) -> list[int]:
    """Return the ids of those servers in which a result counts on these days."""
    asked = [[server.id, [title.slug for title in server.tracked]] for server in wanted]
    return await db.column(
        f"""WITH wanted AS MATERIALIZED (
                SELECT json_extract(value, '$[0]') AS server, json_extract(value, '$[1]') AS slugs
                FROM json_each(:asked))
            SELECT server FROM wanted WHERE EXISTS (
                SELECT 1 FROM json_each(slugs) WHERE {has_result("wanted.server")})""",
        asked=asked,
        start=days.start,
        stop=days.stop,
    )
