"""Fix members' allowances from their past games."""

from dataclasses import replace

from bot.database.session import Session
from bot.results.store.ledger import Scope
from bot.standings import store
from bot.standings.rules.handicaps import Allowances, Month, months_before, shows_form
from bot.standings.rules.ranking import days_dropped


async def allowances(db: Session, scope: Scope) -> Allowances:
    """Return the allowances for a scope, which depend on its first day and on nothing after it."""
    months = months_before(scope.days.start)
    ended = months[-1].last
    past: dict[int, list[Month]] = {}
    for month in months:
        of_month = replace(scope, days=month.so_far(ended), joined_by=ended, players=None)
        days = len(await of_month.days_that_count(db))
        dropped = days_dropped(days)
        for entry in await store.points(db, of_month, dropped):
            if shows_form(entry.games, days):
                past.setdefault(entry.player, []).append(Month(month, int(entry.figure or 0), days - dropped))
    return Allowances.from_past(past)
