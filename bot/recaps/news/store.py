"""The queries behind a day's news. Only a long streak or a possible best of all time looks far back."""

import json
from dataclasses import replace
from functools import cache

from bot.database.session import Session
from bot.dates.periods import Length, Span
from bot.recaps.news.past import DAYS_RECALLED, Form, Past
from bot.results.store import scores
from bot.results.store.ledger import Scope
from bot.servers import store as servers
from bot.titles import Title

_DAYS_AT_ONCE = 365  # of a streak


async def past(db: Session, server: int, title: Title, day: int, today: int) -> Past:
    """Return a server's recent results in a title, up to a day."""
    scope = Scope(server, title, range(day - DAYS_RECALLED, day + 1))
    forms = await _forms(db, scope)
    month = Scope.of(server, title, Span.around(Length.MONTH, day), today)
    contenders = list(forms)
    if month.joined_by is not None:
        ranked = {player for [player] in await month.query(db, "SELECT DISTINCT player FROM counted")}
        contenders = [player for player in forms if player in ranked]
    grids = await scores.grids(db, Scope.of_day(server, title, day)) if title.has_words else {}
    found = Past(title, scope.days, await servers.counted_days(db, server), forms, contenders, grids)
    await _follow_streaks(db, scope, found)
    if (players := found.best_of_late()) == ():
        return found
    older = replace(scope, days=range(scope.days.start), players=players)
    best = "max" if title.unit.higher_is_better else "min"
    rows = await older.query(
        db, f"SELECT player, {best}(score) FROM counted WHERE won AND ranked GROUP BY player"
    )
    return replace(found, older_bests=dict(map(tuple, rows)))


async def _forms(db: Session, scope: Scope) -> dict[int, Form]:
    """Return each member's results in a scope."""
    rows = await scope.query(
        db,
        f"""SELECT player,
                   json_group_array(json_array(puzzle, {scores.cost(scope.title)}, won, ranked, assisted))
            FROM counted GROUP BY player""",
    )
    forms = {}
    points = cache(scope.title.points)
    for player, listed in rows:
        form = forms[player] = Form()
        for day, cost, won, ranked, assisted in json.loads(listed):
            (form.won if won else form.lost).add(day)
            if ranked and cost is not None:
                form.costs[day] = cost
                if won:
                    form.wins[day] = cost
                    form.points[day] = points(cost)
            if assisted:
                form.assisted.add(day)
    return forms


async def _follow_streaks(db: Session, scope: Scope, found: Past) -> None:
    """Add the earlier days of each streak that began before the scope."""
    day, start = scope.days[-1], scope.days.start
    players = [player for player, form in found.forms.items() if form.has_played(day)]
    while players := [
        player for player in players if found.counted.after(start - 1) in found.streak_before(player, day)
    ]:
        earlier = replace(scope, days=range(start - _DAYS_AT_ONCE, start), players=tuple(players))
        sql = "SELECT player, json_group_array(puzzle) FROM counted WHERE won GROUP BY player"
        for player, listed in await earlier.query(db, sql):
            found.forms[player].won.update(json.loads(listed))
        start = earlier.days.start
