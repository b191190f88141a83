"""The one definition of a result that counts. Tables, stats, recaps, champions and reactions all read it."""

import sqlite3
from dataclasses import dataclass

from bot.database.session import Session
from bot.dates.counted import WEEKEND
from bot.dates.periods import CONTESTS, Span
from bot.results.rules.ledger import Judged, Key, Verdict
from bot.results.rules.mended import Effect
from bot.results.rules.results import Result
from bot.results.store import results, server_results
from bot.servers import store as servers
from bot.titles import DAILIES, Title

_IS_DAY_OFF = f"""{{puzzle}} % 7 IN {WEEKEND} AND 1 IS (
    SELECT weekdays_only FROM day_rules WHERE day_rules.server = {{server}} AND day_rules.since <= {{puzzle}}
    ORDER BY day_rules.since DESC LIMIT 1)"""
# Why a row is left out in a server, if its table goes by the name `results`.
# The first reason that holds is its verdict.
_LEFT_OUT = {
    Verdict.LATE: "results.late",
    # The first test spares most members the second.
    Verdict.STRUCK: """{player} IN (SELECT player FROM strikes) AND EXISTS (
        SELECT 1 FROM strikes
        WHERE (server, record, player, puzzle) = ({server}, results.title, {player}, results.puzzle))""",
    Verdict.UNTRACKED: "EXISTS (SELECT 1 FROM players WHERE player = {player} AND NOT tracked)",
    Verdict.HIDDEN: "EXISTS (SELECT 1 FROM hidden WHERE (server, player) = ({server}, {player}))",
    Verdict.WEEKEND: _IS_DAY_OFF.format(server="{server}", puzzle="results.puzzle"),
}
_ELSEWHERE = """{server} IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM server_results
    WHERE (server, player, title, puzzle) = ({server}, {player}, results.title, results.puzzle))"""
_GIVEN = f"""EXISTS (
    SELECT 1 FROM mended_results AS taken CROSS JOIN mends ON mends.id = taken.mend
    WHERE (taken.player, taken.title, taken.puzzle) = (results.player, results.title, results.puzzle)
      AND mends.server = :server AND mends.undone IS NULL AND taken.effect = '{Effect.TAKEN}'
      AND (taken.score, taken.lost) IS (results.score, results.lost))"""
# An admin who enters a result in a season has let its member into that season.
_WAS_ENTERED = """EXISTS (
    SELECT 1 FROM server_results AS own WHERE own.entered AND own.puzzle >= :start AND own.puzzle < :stop
    AND (own.server, own.player, own.title) = (:server, members.player, :title))"""
_WON = "(results.score IS NOT NULL AND NOT results.lost)"
_DAILIES = ", ".join(f"'{title.slug}'" for title in DAILIES.values())
_UNRANKED = f"""results.assisted AND {_WON} AND (results.title IN ({_DAILIES}) OR 0 IS (
    SELECT ranked FROM assist_rules WHERE server = {{server}} AND since <= results.puzzle
    ORDER BY since DESC LIMIT 1))"""


def counts(server: str, player: str) -> str:
    """Return SQL for whether a row of `results` counts, given the SQL for its server and its player."""
    conditions = " AND ".join(f"NOT ({reason})" for reason in _LEFT_OUT.values())
    return conditions.format(server=server, player=player)


def is_in_tables(server: str, player: str) -> str:
    """SQL for whether anything of a member's counts."""
    reasons = (_LEFT_OUT[Verdict.UNTRACKED], _LEFT_OUT[Verdict.HIDDEN])
    return " AND ".join(f"NOT ({reason})" for reason in reasons).format(server=server, player=player)


def verdict(server: str) -> str:
    """SQL for the verdict on a row of `results`. With a NULL server, it is as in a DM."""
    reasons = _LEFT_OUT | {Verdict.ELSEWHERE: _ELSEWHERE, Verdict.UNRANKED: _UNRANKED}
    cases = " ".join(f"WHEN {reason} THEN '{name}'" for name, reason in reasons.items())
    return f"CASE {cases} ELSE '{Verdict.RANKED}' END".format(server=server, player="results.player")


@dataclass(frozen=True)
class Scope:
    """One title's results in one server, over some days."""

    server: int
    title: Title
    days: range
    joined_by: int | None = None  # leaves out those who first took part after this day
    players: tuple[int, ...] | None = None  # only these

    @classmethod
    def of(cls, server: int, title: Title, span: Span, today: int) -> "Scope":
        """Return the scope of a span of days, up to today.

        A season or a range ranks only those who had taken part by its end.
        """
        joined_by = span.last if span.length in CONTESTS and span.last < today else None
        return cls(server, title, span.so_far(today), joined_by)

    @classmethod
    def of_day(cls, server: int, title: Title, puzzle: int) -> "Scope":
        """Return the scope of a single day."""
        return cls(server, title, range(puzzle, puzzle + 1))

    async def days_that_count(self, db: Session) -> list[int]:
        """Return those of the scope's days that count in its server."""
        return (await servers.counted_days(db, self.server)).among(self.days)

    async def query(self, db: Session, sql: str, /, **values: object) -> list[sqlite3.Row]:
        """Run SQL that selects from `counted`, which has this scope's results that count."""
        return await db.all(
            f"WITH counted AS NOT MATERIALIZED ({self._counted}) {sql}",
            server=self.server,
            title=self.title.slug,
            start=self.days.start,
            stop=self.days.stop,
            joined_by=self.joined_by,
            players=list(self.players or ()),
            **values,
        )

    @property
    def _counted(self) -> str:
        """Return SQL that selects the results which count in this scope.

        CROSS JOIN starts from the members, in the order of their ids.
        """
        chosen = "1" if self.players is None else "members.player IN (SELECT value FROM json_each(:players))"
        return f"""
            SELECT members.player, puzzle, score, grid, assisted, changed, entered, has_words, {_WON} AS won,
                   iif({_UNRANKED.format(server=":server")}, 0, 1) AS ranked
            FROM members CROSS JOIN {server_results.TABLE} USING (server, player)
            WHERE members.server = :server AND {chosen}
              AND (since <= coalesce(:joined_by, since) OR {_WAS_ENTERED})
              AND title = :title AND puzzle >= :start AND puzzle < :stop
              AND {counts(":server", "members.player")}"""


async def of_player(db: Session, server: int | None, player: int, title: Title) -> list[Judged]:
    """Return a member's own record, oldest first, as a server has mended it and with its verdicts."""
    rows = await db.all(
        f"""SELECT *, {verdict(":server")} AS verdict FROM results
            WHERE player = :player AND title = :title ORDER BY puzzle""",
        server=server,
        player=player,
        title=title.slug,
    )
    own = list(map(_judged, rows))
    if server is None or not (mended := await _mended_days(db, server, player, title)):
        return own
    found = [each for each in own if each.result.puzzle not in mended]
    found += [each for each in await in_server(db, server, player, title) if each.result.puzzle in mended]
    return sorted(found, key=lambda each: each.result.puzzle)


async def _mended_days(db: Session, server: int, player: int, title: Title) -> set[int]:
    """Return the days on which an admin has entered a member's result, or given it to someone else."""
    of_member = "(server, player, title) = (:server, :player, :title)"
    days = await db.column(
        f"""SELECT puzzle FROM server_results WHERE {of_member} AND entered UNION
            SELECT puzzle FROM mended_results CROSS JOIN mends ON id = mend
            WHERE {of_member} AND undone IS NULL""",
        server=server,
        player=player,
        title=title.slug,
    )
    return set(days)


async def in_server(db: Session, server: int, player: int, title: Title) -> list[Judged]:
    """Return the results that a server has of a member, oldest first. Others may see only these."""
    rows = await db.all(
        f"""SELECT {server_results.COLUMNS}, {verdict(":server")} AS verdict FROM {server_results.TABLE}
            WHERE server = :server AND player = :player AND title = :title ORDER BY puzzle""",
        server=server,
        player=player,
        title=title.slug,
    )
    return list(map(_judged, rows))


async def counted_of(db: Session, server: int, player: int, slugs: list[str]) -> list[Result]:
    """Return a member's results that count in a server, in these titles."""
    rows = await db.all(
        f"""SELECT {server_results.COLUMNS} FROM {server_results.TABLE}
            WHERE server = :server AND player = :player AND title IN (SELECT value FROM json_each(:slugs))
              AND {counts(":server", ":player")}""",
        server=server,
        player=player,
        slugs=slugs,
    )
    return list(map(results.result_of, rows))


async def of_key(db: Session, server: int, key: Key) -> Judged | None:
    """Return the result that a server has for one member's puzzle."""
    row = await db.one(
        f"""SELECT {server_results.COLUMNS}, {verdict(":server")} AS verdict FROM {server_results.TABLE}
            WHERE server = :server AND {results.KEYED}""",
        server=server,
        **key._asdict(),
    )
    return _judged(row) if row else None


def _judged(row: sqlite3.Row) -> Judged:
    """Build a result with its verdict from a row."""
    return Judged(results.result_of(row), Verdict(row["verdict"]))


async def verdicts_of_day(db: Session, server: int, player: int, puzzle: int) -> dict[str, Verdict]:
    """Return the verdict on each game that a member has played on a day, here or elsewhere, by title."""
    of_day = "player = :player AND puzzle = :puzzle"
    rows = await db.all(
        f"""SELECT title, iif({_GIVEN}, '{Verdict.GIVEN}', {verdict(":server")}), 0 AS is_here
            FROM results WHERE {of_day}
            UNION ALL
            SELECT title, {verdict(":server")}, 1 FROM {server_results.TABLE}
            WHERE server = :server AND {of_day} ORDER BY is_here""",
        server=server,
        player=player,
        puzzle=puzzle,
    )
    return {slug: Verdict(found) for slug, found, _ in rows}


async def members_shown(db: Session, server: int, title: Title, puzzle: int) -> dict[int, str]:
    """Return the names of the members whose game of a puzzle counts, or would if they finished it."""
    rows = await db.all(
        f"""SELECT members.player, name FROM members
            LEFT JOIN {server_results.TABLE}
                ON results.server = :server
                AND (results.player, title, puzzle) = (members.player, :title, :puzzle)
            WHERE members.server = :server AND NOT ({_IS_DAY_OFF.format(server=":server", puzzle=":puzzle")})
              AND iif(puzzle IS NULL, {is_in_tables(":server", "members.player")},
                      {counts(":server", "members.player")})""",
        server=server,
        title=title.slug,
        puzzle=puzzle,
    )
    return dict(map(tuple, rows))
