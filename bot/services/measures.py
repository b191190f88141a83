"""Each player's figure by one measure, inside the caller's transaction."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from bot.rules.ratings import Ratings
from bot.rules.seasons import AVERAGES, Entry, Measure, with_missing
from bot.rules.servers import Server
from bot.store import tables
from bot.store.database import Session
from bot.store.tables import SCORE_BITS, Scope


async def measured(db: Session, scope: Scope, measure: Measure, dropped: int = 0) -> list[Entry]:
    if measure is Measure.POINTS:
        return await tables.totals(db, scope, days_counted=len(scope.days) - dropped)
    if measure in (Measure.SKILL, Measure.LUCK):
        return with_missing(await tables.review_means(db, scope, measure))
    entries = await tables.totals(db, scope)
    figures: Mapping[int, float]
    match measure:
        case Measure.RATING:
            figures = await _ratings(db, scope)
        case Measure.WINS:
            figures = await tables.daily_wins(db, scope)
        case Measure.STREAK:
            figures = await tables.longest_streaks(db, scope)
        case _:
            return with_missing(entries)
    entries = [replace(entry, figure=figures.get(entry.player, 0)) for entry in entries]
    return with_missing(entries) if measure in AVERAGES else entries


async def overall(db: Session, server: Server, days: range) -> list[Entry]:
    by_player = defaultdict(list)
    for title in await tables.titles_played(db, server, days):
        for entry in await tables.placings(db, Scope(server, title, days)):
            by_player[entry.player].append(entry)
    return [
        Entry(
            player,
            figure=sum(each.figure or 0 for each in own),
            games=sum(each.games for each in own),
            last=max(each.last for each in own),
        )
        for player, own in by_player.items()
    ]


async def _ratings(db: Session, scope: Scope) -> Mapping[int, float]:
    ratings, after = Ratings(len(scope.days)), -1
    while some := await tables.packed_scores(db, scope, after):
        for player, packed in some:
            days, scores = np.divmod(np.fromstring(packed, np.int64, sep=","), 1 << SCORE_BITS)
            ratings.add(player, days, scores)
        after = some[-1][0]
    return await asyncio.to_thread(ratings.fit)
