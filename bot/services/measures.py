"""Each player's figure by one measure, inside the caller's transaction."""

import asyncio
from collections import defaultdict
from dataclasses import replace

import numpy as np

from bot.rules.ratings import Ratings
from bot.rules.seasons import Entry, Measure, with_missing
from bot.rules.servers import Server
from bot.store import tables
from bot.store.database import Session
from bot.store.tables import SCORE_BITS, Scope


async def measured(db: Session, scope: Scope, measure: Measure, dropped: int = 0) -> list[Entry]:
    if measure is Measure.POINTS:
        return await tables.totals(db, scope, days_counted=len(scope.days) - dropped)
    if measure in (Measure.SKILL, Measure.LUCK):
        return with_missing(await tables.review_means(db, scope, measure))
    if measure is Measure.RATING:
        return with_missing(await _rated(db, scope))
    entries = await tables.totals(db, scope)
    if measure is Measure.MEAN:
        return with_missing(entries)
    counts = await (tables.daily_wins if measure is Measure.WINS else tables.longest_streaks)(db, scope)
    return [replace(entry, figure=counts.get(entry.player, 0)) for entry in entries]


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


async def _rated(db: Session, scope: Scope) -> list[Entry]:
    ratings, entries = Ratings(len(scope.days)), list[Entry]()
    while some := await tables.packed_scores(db, scope, after=entries[-1].player if entries else -1):
        for entry, packed in some:
            if packed:
                days, scores = np.divmod(np.fromstring(packed, np.int64, sep=","), 1 << SCORE_BITS)
                ratings.add(entry.player, days, scores)
                entry = replace(entry, games=len(scores), mean=float(scores.mean()))
            entries.append(entry)
    fitted = await asyncio.to_thread(ratings.fit)
    return [replace(entry, figure=fitted.get(entry.player)) for entry in entries]
