"""The sums behind a server's tables. SQLite does them, so the bot holds one row for each member."""

import json
from collections import Counter
from collections.abc import Callable
from sqlite3 import Row
from typing import Any, Literal

from bot.database.session import Session
from bot.results.rules.ranking import Entry
from bot.results.rules.results import runs
from bot.results.store import ledger, server_results
from bot.results.store.ledger import Scope
from bot.results.store.scores import cost
from bot.servers import store as servers
from bot.servers.rules import Server
from bot.standings.rules.ranking import total_points, with_missing
from bot.titles import WORDLE, Title

SCORE_BITS = 3  # of a packed day and score

_MEMBERS_AT_ONCE = 200
_BELOW_EVERY_ID = -(2**63)  # a stand-in's id is negative


def _best_first(title: Title) -> str:
    """Return the SQL expression that sorts a title's best scores first."""
    return "-score" if title.unit.higher_is_better else "score"


def _points(title: Title) -> str:
    """Return the SQL for what a day earns, as in `Title.points`."""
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
    """Return an entry for each member. `total` is a sum in SQL, from which their figure is made."""
    rows = await scope.query(
        db,
        f"""{before} SELECT player, {total}, count(*) - count(*) FILTER (WHERE assisted AND NOT ranked),
                max(puzzle), count(*) FILTER (WHERE assisted), count(*) FILTER (WHERE changed),
                count(*) FILTER (WHERE entered)
            FROM {source} GROUP BY player""",
    )
    return [
        Entry(player, figure(summed), games, last, None, *notes)
        for player, summed, games, last, *notes in rows
    ]


async def means(db: Session, scope: Scope) -> list[Entry]:
    """Return each member's mean score."""
    return with_missing(await _by_player(db, scope, f"avg({cost(scope.title)}) FILTER (WHERE ranked)"))


async def points(db: Session, scope: Scope, dropped: int) -> list[Entry]:
    """Return each member's points, without so many of their worst days."""
    days = await scope.days_that_count(db)

    def best_days(listed: str | None) -> int:
        """Total a player's points without the days that are dropped."""
        return total_points(Counter(_numbers(listed)), len(days) - dropped)

    listed = f"group_concat({_points(scope.title)}) FILTER (WHERE ranked)"
    return await _by_player(db, scope, listed, best_days)


def _numbers(listed: str | None) -> list[int]:
    """Parse a comma-separated list of integers from SQL."""
    numbers: list[int] = json.loads(f"[{listed or ''}]")
    return numbers


async def daily_wins(db: Session, scope: Scope) -> list[Entry]:
    """Return on how many days each member had the best score, of two players or more."""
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
    """Return each member's longest run of days won."""
    days = await servers.counted_days(db, scope.server)

    def longest(won: str | None) -> int:
        """Return the longest run of consecutive days in a list of those won."""
        return max(map(len, runs(_numbers(won), days)), default=0)

    return await _by_player(db, scope, "group_concat(puzzle) FILTER (WHERE won)", longest)


async def review_means(db: Session, scope: Scope, figure: Literal["skill", "luck"]) -> list[Entry]:
    """Return each member's mean skill or luck, over their unassisted games that have it."""
    rows = await scope.query(
        db,
        f"""SELECT player, avg({figure}), count(*), max(puzzle)
            FROM members CROSS JOIN words USING (player) CROSS JOIN counted USING (player, puzzle)
            WHERE server = :server AND title = :title AND has_words AND NOT assisted AND {figure} IS NOT NULL
            GROUP BY player""",
    )
    return with_missing([Entry(*row) for row in rows])


async def packed_scores(db: Session, scope: Scope, after: int | None) -> list[tuple[Entry, str | None]]:
    """Return the next few members after a player's id, each with their ranked days and scores."""
    rows = await scope.query(
        db,
        f"""SELECT player, max(puzzle), count(*) FILTER (WHERE assisted), count(*) FILTER (WHERE changed),
                   count(*) FILTER (WHERE entered),
                   group_concat(((puzzle - :start) << {SCORE_BITS}) + {cost(scope.title)})
                   FILTER (WHERE ranked)
            FROM counted WHERE player > :after GROUP BY player ORDER BY player LIMIT {_MEMBERS_AT_ONCE}""",
        after=_BELOW_EVERY_ID if after is None else after,
    )
    return [(Entry(player, None, 0, last, None, *notes), packed) for player, last, *notes, packed in rows]


async def placings(db: Session, scope: Scope) -> list[Row]:
    """Return each member with their points for placing, their games and their last puzzle.

    A win earns 1 point, and 1 more for each player that it beat.
    """
    return await scope.query(
        db,
        f""", places AS (
                SELECT player, puzzle, won,
                       rank() OVER (PARTITION BY puzzle
                       ORDER BY won, iif(won, {_best_first(scope.title)}, 0) DESC)
                       AS from_the_bottom
                FROM counted WHERE ranked)
            SELECT player, sum(won * from_the_bottom), count(*), max(puzzle) FROM places GROUP BY player""",
    )


def has_result(server: str) -> str:
    """Return the SQL for whether a result counts from `:start` to `:stop`, in the title named by `value`."""
    return f"""EXISTS (
        SELECT 1 FROM members CROSS JOIN {server_results.TABLE} USING (server, player)
        WHERE members.server = {server} AND title = value AND puzzle >= :start AND puzzle < :stop
          AND {ledger.counts(server, "results.player")})"""


async def titles_played(
    db: Session, server: Server, days: range, among: list[Title] | None = None, most: int = -1
) -> list[Title]:
    """Return the titles in which a result counts on these days, by default among all that are tracked.

    To find that nobody plays a title takes a look at every member, so ask for no more than you need.
    """
    titles = server.tracked if among is None else among
    played = await db.column(
        f"SELECT value FROM json_each(:slugs) WHERE {has_result(':server')} LIMIT :most",
        slugs=[title.slug for title in titles],
        server=server.id,
        start=days.start,
        stop=days.stop,
        most=most,
    )
    return [title for title in titles if title.slug in played]


async def main_title(db: Session, server: Server, days: range) -> Title:
    """Return the first of a server's titles that was played in these days, or else simply its first."""
    played = await titles_played(db, server, days, most=1)
    return (played or server.tracked or [WORDLE])[0]
