"""The sums behind a server's tables. SQLite does them, so the bot holds one row for each member."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, Literal

from bot.database.session import Session
from bot.recaps.stories.rules import HardDay
from bot.results.rules.ranking import Entry
from bot.results.rules.results import runs
from bot.results.store import ledger, server_results
from bot.results.store.ledger import Scope
from bot.results.store.scores import cost
from bot.results.store.scores import of_day as day  # noqa: F401 TRANSITIONAL
from bot.servers.rules import Server
from bot.standings.rules.ranking import total_points
from bot.titles import Title

SCORE_BITS = 3  # of a packed day and score

_MEMBERS_AT_ONCE = 200


def _best_first(title: Title) -> str:
    return "-score" if title.unit.higher_is_better else "score"


def _points(title: Title) -> str:
    """What a day earns, as in `Title.points`."""
    as_good = ">=" if title.unit.higher_is_better else "<="
    most = len(title.bands) + 1
    steps = " ".join(
        f"WHEN score {as_good} {band} THEN {most - step}" for step, band in enumerate(title.bands)
    )
    return f"CASE WHEN NOT won THEN 0 {steps} ELSE 1 END"


async def _by_player(
    db: Session,
    scope: Scope,
    total: str,
    figure: Callable[[Any], float | None] = lambda total: total,
    source: str = "counted",
    before: str = "",
) -> list[Entry]:
    """An entry for each member. `total` is a sum in SQL, from which their figure is made."""
    rows = await scope.query(
        db,
        f"""{before} SELECT player, {total}, count(*) - count(*) FILTER (WHERE assisted AND NOT ranked),
                max(puzzle), count(*) FILTER (WHERE assisted), count(*) FILTER (WHERE changed)
            FROM {source} GROUP BY player""",
    )
    return [
        Entry(player, figure(summed), games, last, None, assisted, changed)
        for player, summed, games, last, assisted, changed in rows
    ]


async def means(db: Session, scope: Scope) -> list[Entry]:
    return await _by_player(db, scope, f"avg({cost(scope.title)}) FILTER (WHERE ranked)")


async def points(db: Session, scope: Scope, dropped: int) -> list[Entry]:
    """The figure is the points of all but so many worst days."""

    def best_days(listed: str | None) -> int:
        return total_points(Counter(_numbers(listed)), len(scope.days) - dropped)

    return await _by_player(
        db, scope, f"group_concat({_points(scope.title)}) FILTER (WHERE ranked)", best_days
    )


def _numbers(listed: str | None) -> list[int]:
    numbers: list[int] = json.loads(f"[{listed or ''}]")
    return numbers


async def daily_wins(db: Session, scope: Scope) -> list[Entry]:
    """The figure is the days on which they had the best score, of two players or more."""
    score = _best_first(scope.title)
    return await _by_player(
        db,
        scope,
        f"count(*) FILTER (WHERE {score} = best AND ranked AND won)",
        source="counted LEFT JOIN best USING (puzzle)",
        before=f""", best AS MATERIALIZED (SELECT puzzle, min({score}) FILTER (WHERE won) AS best
                                           FROM counted WHERE ranked GROUP BY puzzle HAVING count(*) > 1)""",
    )


async def longest_streaks(db: Session, scope: Scope) -> list[Entry]:
    def longest(won: str | None) -> int:
        return max(map(len, runs(_numbers(won))), default=0)

    return await _by_player(db, scope, "group_concat(puzzle) FILTER (WHERE won)", longest)


async def streaks_ending(db: Session, scope: Scope) -> dict[int, int]:
    """The winning streaks that reach the scope's last day."""
    rows = await scope.query(
        db,
        """SELECT player, :stop - (
               SELECT puzzle FROM counted AS first WHERE player = last.player AND won AND NOT EXISTS (
                   SELECT 1 FROM counted WHERE player = last.player AND puzzle = first.puzzle - 1 AND won)
               ORDER BY puzzle DESC LIMIT 1)
           FROM counted AS last WHERE puzzle = :stop - 1 AND won""",
    )
    return dict(map(tuple, rows))


async def review_means(db: Session, scope: Scope, figure: Literal["skill", "luck"]) -> list[Entry]:
    """Over the unassisted games that have it."""
    rows = await scope.query(
        db,
        f"""SELECT player, avg({figure}), count(*), max(puzzle)
            FROM members CROSS JOIN words USING (player) CROSS JOIN counted USING (player, puzzle)
            WHERE server = :server AND title = :title AND has_words AND NOT assisted AND {figure} IS NOT NULL
            GROUP BY player""",
    )
    return [Entry(*row) for row in rows]


async def packed_scores(db: Session, scope: Scope, after: int) -> list[tuple[Entry, str | None]]:
    """The next few members, each with a list of their ranked days and scores. `after` is a player's id."""
    rows = await scope.query(
        db,
        f"""SELECT player, max(puzzle), count(*) FILTER (WHERE assisted), count(*) FILTER (WHERE changed),
                   group_concat(((puzzle - :start) << {SCORE_BITS}) + {cost(scope.title)})
                   FILTER (WHERE ranked)
            FROM counted WHERE player > :after GROUP BY player ORDER BY player LIMIT {_MEMBERS_AT_ONCE}""",
        after=after,
    )
    return [
        (Entry(player, None, 0, last, None, assisted, changed), packed)
        for player, last, assisted, changed, packed in rows
    ]


async def placings(db: Session, scope: Scope) -> list[Entry]:
    """The figure is 1 for each win, and 1 for each player that it beat."""
    rows = await scope.query(
        db,
        f""", places AS (
                SELECT player, puzzle, won,
                       rank() OVER (PARTITION BY puzzle
                       ORDER BY won, iif(won, {_best_first(scope.title)}, 0) DESC)
                       AS from_the_bottom
                FROM counted WHERE ranked)
            SELECT player, sum(won * from_the_bottom), count(*), max(puzzle) FROM places GROUP BY player""",
    )
    return [Entry(*row) for row in rows]


async def mean_score(db: Session, scope: Scope) -> float | None:
    [(mean,)] = await scope.query(db, f"SELECT avg({cost(scope.title)}) FROM counted WHERE ranked")
    return None if mean is None else float(mean)


async def best_score(db: Session, scope: Scope) -> tuple[float | None, int]:
    """The best winning score, and how many results it is the best of."""
    best = "max" if scope.title.unit.higher_is_better else "min"
    [(score, results)] = await scope.query(
        db, f"SELECT {best}(score) FILTER (WHERE won), count(*) FROM counted WHERE ranked"
    )
    return score, results


async def games_by_day(db: Session, scope: Scope) -> dict[int, int]:
    return dict(map(tuple, await scope.query(db, "SELECT puzzle, count(*) FROM counted GROUP BY puzzle")))


async def players_in(db: Session, scope: Scope) -> list[int]:
    return [player for (player,) in await scope.query(db, "SELECT DISTINCT player FROM counted")]


async def hardest_day(db: Session, scope: Scope) -> HardDay | None:
    """The worst mean, of the days with a usual turnout: two players alone would soon have a worse one."""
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


async def titles_played(db: Session, server: Server, days: range) -> list[Title]:
    """Of those that are switched on, the ones that have a result that counts."""
    return await played_among(db, server.id, server.tracked, days)


async def played_among(
    db: Session, server: int, titles: list[Title], days: range, most: int = -1
) -> list[Title]:
    """To find that nobody plays a title takes a look at every member, so ask for no more than you need."""
    played = await db.column(
        f"""SELECT value FROM json_each(:slugs) WHERE EXISTS (
                SELECT 1 FROM members CROSS JOIN {server_results.TABLE} USING (server, player)
                WHERE members.server = :server AND title = value AND puzzle >= :start AND puzzle < :stop
                  AND {ledger.counts(":server", "results.player")})
            LIMIT :most""",
        slugs=[title.slug for title in titles],
        server=server,
        start=days.start,
        stop=days.stop,
        most=most,
    )
    return [title for title in titles if title.slug in played]


async def slugs_played(db: Session, wanted: Mapping[Server, range]) -> dict[int, list[str]]:
    """The same for many servers, each with its days, in one query. Those with no result are left out."""
    asked = [
        [server.id, days.start, days.stop, [title.slug for title in server.tracked]]
        for server, days in wanted.items()
    ]
    rows = await db.all(
        f"""WITH wanted AS MATERIALIZED (
                SELECT json_extract(value, '$[0]') AS server, json_extract(value, '$[1]') AS start,
                       json_extract(value, '$[2]') AS stop, json_extract(value, '$[3]') AS slugs
                FROM json_each(:asked))
            SELECT server, json_group_array(slug.value) FROM wanted, json_each(slugs) AS slug WHERE EXISTS (
                SELECT 1 FROM members CROSS JOIN {server_results.TABLE} USING (server, player)
                WHERE members.server = wanted.server AND title = slug.value AND puzzle >= start
                AND puzzle < stop
                  AND {ledger.counts("wanted.server", "results.player")})
            GROUP BY server""",
        asked=asked,
    )
    return {server: json.loads(slugs) for server, slugs in rows}
