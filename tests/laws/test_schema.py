"""Law 12 for the tables that no story fills. A new table with a `player` is tested without being named."""

import pytest

from solver import MemberHabits
from tests.laws.cast import ADA, STARTS
from tests.laws.checks.privacy import KEPT, rows_holding, table_names
from tests.laws.driver import Bot

_FILLERS = {"INTEGER": 1, "REAL": 1.0, "TEXT": "1", "BLOB": b"1", "ANY": 1}
_MEANINGFUL = {"player": ADA.id, "title": "wordle", "length": "week", "mark": "✅"}
_MEANINGFUL |= {"palette": "standard", "level": "ranked", "helped": "[]", "habits": MemberHabits().to_bytes()}


@pytest.fixture
def bot(host):
    """It has a row of Ada's in every table that can hold one."""
    bot = Bot(host, STARTS[0])
    with bot.connect() as connection:
        for table in table_names(connection):
            columns = connection.execute(f"PRAGMA table_info({table})").fetchall()
            row = {column["name"]: _FILLERS.get(column["type"]) for column in columns}
            if "player" in row:
                marks = ", ".join("?" * len(row))
                connection.execute(
                    f"INSERT INTO {table} VALUES ({marks})",
                    [*(_MEANINGFUL.get(name, filler) for name, filler in row.items())],
                )
    yield bot
    bot.discard()


def test_law_12_an_export_has_every_table(bot):
    exported = {table for table, rows in bot.export_rows(ADA).items() if rows}
    assert exported >= set(rows_holding(bot, str(ADA.id)))


def test_law_12_an_erasure_leaves_only_what_the_policy_names(bot):
    bot.erase_rows(ADA)
    assert set(rows_holding(bot, str(ADA.id))) <= KEPT
