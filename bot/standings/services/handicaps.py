"""Fix members' allowances from their past games."""

from dataclasses import replace

from bot.database.session import Session
from bot.dates.periods import Span
from bot.results.store.ledger import Scope
from bot.standings import store
from bot.standings.rules.handicaps import Allowances, months_before


async def allowances(db: Session, scope: Scope) -> Allowances:
    """Return the allowances for a scope, which depend on its first day and on nothing after it."""
    first = scope.days.start
    past: dict[int, dict[Span, list[int]]] = {}
    for month in months_before(first):
        of_month = replace(scope, days=month.so_far(first - 1), joined_by=first - 1, players=None)
        for player, points in (await store.points_of_games(db, of_month)).items():
            past.setdefault(player, {})[month] = points
    return Allowances.from_past(past)
