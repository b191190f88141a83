"""Laws 2, 12, 13 and 15, as they bear on a file that an admin imports."""

import pytest

from bot.dates.puzzles import date_of
from tests.laws.cast import EAST, MEMBERS, WEST
from tests.laws.checks.mending import own_records
from tests.laws.checks.privacy import KEPT, rows_holding
from tests.laws.driver import ADMIN
from tests.laws.views import Refused

_QUERIES = {
    "results": "SELECT player, title, puzzle, score, hard, grid, late, assisted, entered FROM server_results",
    "champions": "SELECT title, length, last, player, points FROM champions",
    "members": "SELECT player, since FROM members",
}
_HAS_RESULTS = "player IN (SELECT player FROM server_results WHERE server = :server)"


def record_of(bot, server):
    """All that a server's tables, streaks and champions are drawn from."""
    bot.run_jobs()
    with bot.connect() as connection:
        return {
            name: set(
                map(
                    tuple,
                    connection.execute(f"{sql} WHERE server = :server AND {kept}", {"server": server.id}),
                )
            )
            for name, sql in _QUERIES.items()
            for kept in [_HAS_RESULTS if name == "members" else "1"]
        }


def law_02_a_file_gives_what_pasting_gives(bot, pasted):
    imported = record_of(bot, EAST)
    assert imported["results"] == pasted["results"]
    assert imported["champions"] == pasted["champions"]


def law_12_an_erased_member_is_gone(bot, member):
    assert set(rows_holding(bot, str(member.id))) <= KEPT
    assert not rows_holding(bot, f"'{member.name}'")


def law_12_an_export_has_every_row(bot, member):
    export = bot.export(member)
    for table, rows in rows_holding(bot, str(member.id)).items():
        assert len(export.tables[table]) >= len(rows), table
    listed = {(row["record"], row["date"], row["score"]) for row in export.csv}
    for player, title, puzzle, score, *_ in record_of(bot, EAST)["results"]:
        if player == member.id:
            assert (title, date_of(puzzle).isoformat(), "" if score is None else str(score)) in listed


def law_12_nothing_comes_against_a_members_wish(bot, member, before):
    results = record_of(bot, EAST)["results"]
    assert {row for row in results if row[0] == member.id} == {row for row in before if row[0] == member.id}
    assert {row[0] for row in results} <= {each.id for each in MEMBERS}, "their name got a stand-in"


def law_13_nothing_leaves_the_server(bot, twin, mend):
    assert own_records(bot) == own_records(twin)
    assert record_of(bot, WEST) == record_of(twin, WEST)
    with pytest.raises(Refused):
        bot.call("mending", "undo", WEST.id, ADMIN, mend)


def law_15_undo_gives_the_state_before(bot, before):
    assert record_of(bot, EAST) == before
