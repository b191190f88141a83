"""The sums behind a server's tables. SQLite does them, so the bot holds one row for each member."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from bot.rules.seasons import PLACING_POINTS, Entry, Measure, total_points
from bot.rules.servers import Server
from bot.rules.words import Grid
from bot.store.database import Session
from bot.titles import DAILY, Title

SCORE_BITS = 3  # of a packed day and score
_MEMBERS_AT_ONCE = 200


@dataclass(frozen=True)
class Scope:
    """One record's results in one server, over some days."""

    server: Server
    title: Title
    days: range

    @property
    def values(self) -> tuple[object, ...]:
        """The first four parameters of a query that has `played`."""
        return self.server.id, self.title.slug, self.days.start, self.days.stop

    @property
    def played(self) -> str:
        """The results that count. CROSS JOIN starts from the members, in the order of their ids."""
        if self.title is DAILY:
            table, counts = "games", "ended"
            columns = "score IS NOT NULL AS won, 0 AS changed, (NOT assisted OR score IS NULL) AS ranked"
        else:
            table, counts = "results", "title = ?2 AND NOT late"
            ranked = "1" if self.server.ranks_assisted else "(NOT assisted OR score IS NULL)"
            columns = f"(score IS NOT NULL AND NOT lost) AS won, changed, {ranked} AS ranked"
        return f"""played AS NOT MATERIALIZED (
            SELECT members.player, puzzle, score, assisted, {columns}
            FROM members CROSS JOIN {table} AS each ON each.player = members.player
            WHERE members.server = ?1 AND {counts} AND puzzle >= ?3 AND puzzle < ?4
              AND members.player NOT IN (SELECT player FROM hidden WHERE server = ?1)
              AND NOT EXISTS (SELECT 1 FROM players WHERE player = members.player AND NOT tracked)
              AND (members.player NOT IN (SELECT player FROM strikes WHERE server = ?1 AND record = ?2)
                   OR NOT EXISTS (SELECT 1 FROM strikes WHERE (server, record, player, puzzle)
                                                            = (?1, ?2, members.player, each.puzzle))))"""

    @property
    def cost(self) -> str:
        """A score as it goes into a mean. A loss with no natural figure is left out."""
        return f"coalesce(score, {self.title.out_of + 1})" if self.title.out_of else "score"

    @property
    def best_first(self) -> str:
        return "-score" if self.title.unit.higher_is_better else "score"

    async def query(self, db: Session, sql: str, *more: object) -> list[sqlite3.Row]:
        return await db.all(f"WITH {self.played} {sql}", *self.values, *more)


async def totals(db: Session, scope: Scope, days_counted: int | None = None) -> list[Entry]:
    """Each player's games and mean. With `days_counted`, the figure is the points of so many best days."""
    title = scope.title
    comparison = ">=" if title.unit.higher_is_better else "<="
    # The days that earned at least 1 point, at least 2, and so on.
    steps = (
        ["won", *(f"won AND score {comparison} {band}" for band in reversed(title.bands))]
        if days_counted
        else []
    )
    rows = await scope.query(
        db,
        f"""SELECT player, sum(ranked), max(puzzle), avg({scope.cost}) FILTER (WHERE ranked), sum(assisted),
                   sum(changed) {"".join(f", sum(ranked AND {step})" for step in steps)}
            FROM played GROUP BY player""",
    )
    entries = []
    for player, games, last, mean, assisted, changed, *at_least in rows:
        exactly = {points: days - above for points, (days, above) in enumerate(pairwise([*at_least, 0]), 1)}
        figure = total_points(exactly, days_counted) if days_counted else mean
        entries.append(Entry(player, figure, games, last, mean, assisted, changed))
    return entries


async def day(db: Session, scope: Scope) -> list[Entry]:
    rows = await scope.query(
        db,
        f"SELECT player, iif(won, score, NULL), ranked, puzzle, {scope.cost}, assisted, changed FROM played",
    )
    return [Entry(*row) for row in rows]


async def counted(db: Session, scope: Scope) -> list[int]:
    """The players whose result on the scope's one day counts."""
    return [row[0] for row in await scope.query(db, "SELECT player FROM played")]


async def grids(db: Session, scope: Scope, without: int = 0, most: int = -1) -> dict[int, Grid]:
    """By player, the grids that count on the scope's one day. To SQLite, a limit of -1 is none."""
    rows = await scope.query(
        db,
        """SELECT player, grid FROM played CROSS JOIN results USING (player, puzzle)
           WHERE title = ?2 AND grid != '' AND player != ?5 LIMIT ?6""",
        without,
        most,
    )
    return {player: tuple(grid.split()) for player, grid in rows}


async def daily_wins(db: Session, scope: Scope) -> dict[int, int]:
    """The days on which each had the best score, of two players or more."""
    rows = await scope.query(
        db,
        f""", best AS MATERIALIZED (SELECT puzzle, min({scope.best_first}) FILTER (WHERE won) AS best
                                    FROM played WHERE ranked GROUP BY puzzle HAVING count(*) > 1)
            SELECT player, count(*) FROM played CROSS JOIN best USING (puzzle)
            WHERE ranked AND won AND {scope.best_first} = best GROUP BY player""",
    )
    return dict(map(tuple, rows))


async def longest_streaks(db: Session, scope: Scope) -> dict[int, int]:
    rows = await scope.query(
        db,
        """, runs AS (SELECT player, puzzle - row_number() OVER (PARTITION BY player ORDER BY puzzle) AS run
                      FROM played WHERE won)
           SELECT player, max(length) FROM (SELECT player, count(*) AS length FROM runs GROUP BY player, run)
           GROUP BY player""",
    )
    return dict(map(tuple, rows))


async def streaks_ending(db: Session, scope: Scope) -> dict[int, int]:
    """The winning streaks that reach the scope's last day."""
    rows = await scope.query(
        db,
        """SELECT player, ?4 - (
               SELECT puzzle FROM played AS start WHERE player = last.player AND won AND NOT EXISTS (
                   SELECT 1 FROM played WHERE player = last.player AND puzzle = start.puzzle - 1 AND won)
               ORDER BY puzzle DESC LIMIT 1)
           FROM played AS last WHERE puzzle = ?4 - 1 AND won""",
    )
    return dict(map(tuple, rows))


async def review_means(db: Session, scope: Scope, measure: Measure) -> list[Entry]:
    """Skill or luck, over the unassisted games that have it."""
    reviews = "games" if scope.title is DAILY else "words"
    rows = await scope.query(
        db,
        f"""SELECT player, avg({measure}), count(*), max(puzzle)
            FROM played CROSS JOIN {reviews} USING (player, puzzle)
            WHERE NOT played.assisted AND {measure} IS NOT NULL GROUP BY player""",
    )
    return [Entry(*row) for row in rows]


async def packed_scores(db: Session, scope: Scope, after: int) -> list[tuple[Entry, str | None]]:
    """The next few members, each with a list of their ranked days and scores. `after` is a player's id."""
    rows = await scope.query(
        db,
        f"""SELECT player, max(puzzle), sum(assisted), sum(changed),
                   group_concat(((puzzle - ?3) << {SCORE_BITS}) + {scope.cost}) FILTER (WHERE ranked)
            FROM played WHERE player > ?5 GROUP BY player ORDER BY player LIMIT {_MEMBERS_AT_ONCE}""",
        after,
    )
    return [
        (Entry(player, None, 0, last, None, assisted, changed), packed)
        for player, last, assisted, changed, packed in rows
    ]


async def placings(db: Session, scope: Scope) -> list[Entry]:
    """The figure is the points for each day's place."""
    first, second, other = PLACING_POINTS
    rows = await scope.query(
        db,
        f""", places AS (SELECT player, puzzle, won,
                                rank() OVER (PARTITION BY puzzle ORDER BY NOT won, {scope.best_first})
                                AS place
                         FROM played WHERE ranked)
            SELECT player, sum(won * CASE place WHEN 1 THEN {first} WHEN 2 THEN {second} ELSE {other} END),
                   count(*), max(puzzle)
            FROM places GROUP BY player""",
    )
    return [Entry(*row) for row in rows]


async def mean_score(db: Session, scope: Scope) -> float | None:
    [(mean,)] = await scope.query(db, f"SELECT avg({scope.cost}) FROM played WHERE ranked")
    return None if mean is None else float(mean)


async def titles_played(db: Session, server: Server, days: range) -> list[Title]:
    """Of those that are switched on, the ones that have a result."""
    played = (await slugs_played(db, {server: days})).get(server.id, ())
    return [title for title in server.tracked if title.slug in played]


async def slugs_played(db: Session, wanted: Mapping[Server, range]) -> dict[int, list[str]]:
    """The same for many servers, each with its days, in one query. Those with no result are left out."""
    asked = [
        [server.id, days.start, days.stop, [title.slug for title in server.tracked]]
        for server, days in wanted.items()
    ]
    rows = await db.all(
        """WITH wanted AS MATERIALIZED (
               SELECT json_extract(value, '$[0]') AS server, json_extract(value, '$[1]') AS start,
                      json_extract(value, '$[2]') AS stop, json_extract(value, '$[3]') AS slugs
               FROM json_each(?))
           SELECT server, json_group_array(slug.value) FROM wanted, json_each(slugs) AS slug WHERE EXISTS (
               SELECT 1 FROM members LEFT JOIN players USING (player)
               WHERE members.server = wanted.server AND tracked IS NOT 0 AND iif(
                   slug.value = 'daily',
                   EXISTS (SELECT 1 FROM games WHERE player = members.player
                           AND puzzle >= start AND puzzle < stop AND ended),
                   EXISTS (SELECT 1 FROM results WHERE player = members.player AND title = slug.value
                           AND puzzle >= start AND puzzle < stop AND NOT late)))
           GROUP BY server""",
        json.dumps(asked),
    )
    return {server: json.loads(slugs) for server, slugs in rows}
