"""The scores and grids that count in a server on one day."""

from bot.database.session import Session
from bot.results.rules.ranking import Entry
from bot.results.rules.words import Grid
from bot.results.store.ledger import Scope
from bot.titles import Title


def cost(title: Title) -> str:
    """Return the SQL for a score as it goes into a mean. A loss with no natural figure is left out."""
    return f"coalesce(score, {title.out_of + 1})" if title.out_of else "score"


async def of_day(db: Session, scope: Scope) -> list[Entry]:
    """Return an entry for each result that counts on the scope's one day."""
    rows = await scope.query(
        db,
        f"""SELECT player, iif(won, score, NULL), ranked, puzzle, {cost(scope.title)}, assisted, changed,
                   entered FROM counted""",
    )
    return [Entry(*row) for row in rows]


async def grids(db: Session, scope: Scope, without: int = 0, most: int = -1) -> dict[int, Grid]:
    """Return the grids that count on the scope's one day, by player. To SQLite, a limit of -1 is none."""
    rows = await scope.query(
        db,
        "SELECT player, grid FROM counted WHERE grid != '' AND player != :without LIMIT :most",
        without=without,
        most=most,
    )
    return {player: tuple(grid.split()) for player, grid in rows}
