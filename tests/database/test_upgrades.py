import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from bot.app.database import database_at
from bot.app.services import Services
from bot.database import copies as backups
from bot.database import migrate
from bot.dates.periods import Length, Span
from bot.members.rules import Player
from bot.settings import Settings, SetupError
from tests.cli import tilewise
from tests.loopback.process import query
from tests.world import NOON, TODAY

FIXTURES = sorted(
    Path(__file__).parent.with_name("databases").glob("*.db"),
    key=lambda path: int(path.stem.removeprefix("version-")),
)
LIVE = Path("tilewise.db")
DROPPED_TABLES = ("sightings", "calendars", "undated", "freezes")

ROWS_ADDED = {"meta": 1, "sqlite_sequence": 1}  # the key of imported names' hashes, and the log's counter


def contents(path):
    tables = [name for (name,) in query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name: query(path, f"SELECT * FROM {name}") for name in tables if name not in DROPPED_TABLES}


def counts(path):
    return {name: len(rows) for name, rows in contents(path).items()}


def counts_as_in_version_7(path):
    for table in ("results", "words"):  # the hosted dailies have joined these
        query(path, f"DELETE FROM {table} WHERE title = 'daily'")
    found = counts(path)
    for table, kind in (("recaps", "recap"), ("board_posts", "board")):  # these have joined `posts`
        [(found[table],)] = query(path, "SELECT count(*) FROM posts WHERE kind = ?", kind)
    return found


async def open_and_close():
    database = database_at(LIVE)
    await database.open()
    await database.close()


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
async def test_every_released_database_opens_whole(fixture):
    shutil.copy(fixture, LIVE)
    before = counts(LIVE)
    assert all(before.values())
    services = Services(Settings(), lambda: NOON + timedelta(days=3))
    await services.database.open()
    try:
        [(server, player)] = query(LIVE, "SELECT server, player FROM members WHERE name = 'Ada'")
        ada = Player(player, "Ada", server)
        pasted, daily = [await services.records.history(ada, record) for record in ("wordle", "daily")]
        table = await services.tables.table(server, Span.around(Length.ALL, TODAY + 3))
    finally:
        await services.close()
    assert [result.score for result in pasted.results] == [2, 3, 4]
    assert pasted.stats.won.best == 3
    assert daily.results[0].rows == ("bbbbg", "ggggg")
    assert daily.palette == "contrast"
    assert [standing.name for standing in table.entries] == ["Ada"]
    assert query(LIVE, "PRAGMA integrity_check") == [("ok",)]
    after = counts(LIVE) if "posts" in before else counts_as_in_version_7(LIVE)
    added = {} if "mends" in before else ROWS_ADDED
    assert {table: after[table] - added.get(table, 0) for table in before} == before


async def test_a_table_without_rowids_has_its_key_first():
    """Otherwise SQLite 3.40's integrity check reports nulls that aren't there."""
    await open_and_close()
    for (table,) in query(LIVE, "SELECT name FROM pragma_table_list WHERE wr"):
        places = [place for (place,) in query(LIVE, "SELECT pk FROM pragma_table_info(?)", table)]
        assert places[: max(places)] == list(range(1, max(places) + 1)), table


async def test_a_backup_is_taken_before_a_migration(monkeypatch):
    shutil.copy(FIXTURES[0], LIVE)
    before, scripts = contents(LIVE), migrate.scripts()
    monkeypatch.setattr(migrate, "scripts", lambda: scripts | {99: "DELETE FROM results;"})
    await open_and_close()
    [backup] = Path("backups").glob("*.db")
    assert contents(backup) == before
    assert query(LIVE, "PRAGMA user_version") == [(99,)]


async def test_a_failed_migration_leaves_the_database_whole(monkeypatch):
    shutil.copy(FIXTURES[0], LIVE)
    before, version, scripts = contents(LIVE), query(LIVE, "PRAGMA user_version"), migrate.scripts()
    monkeypatch.setattr(migrate, "scripts", lambda: scripts | {98: "DROP TABLE results;", 99: "NONSENSE;"})
    with pytest.raises(SetupError, match="changed nothing"):
        await open_and_close()
    assert (contents(LIVE), query(LIVE, "PRAGMA user_version")) == (before, version)


@pytest.mark.parametrize(
    ("change", "cause"), [("user_version = 999", "newer"), ("user_version = 0", "another")]
)
async def test_a_database_that_isnt_ours_to_open_is_untouched(change, cause):
    shutil.copy(FIXTURES[0], LIVE)
    query(LIVE, f"PRAGMA {change}")
    before = LIVE.read_bytes()
    with pytest.raises(SetupError, match=cause):
        await open_and_close()
    assert LIVE.read_bytes() == before


def test_daily_backups_rotate():
    shutil.copy(FIXTURES[0], LIVE)
    for upgraded in (date(2026, 11, 1), date(2026, 12, 1)):
        backups.before_upgrade(LIVE, 1, upgraded)
    Path("backups/mine.db").touch()
    Path("backups/tilewise-daily-2026-11-30.db.partial").touch()  # left by a crash
    for day in (1, 2, 3, 3, 4):
        backups.rotate(LIVE, date(2026, 12, day), kept=2)
    assert sorted(path.stem for path in Path("backups").iterdir()) == [
        "mine",
        "tilewise-daily-2026-12-03",
        "tilewise-daily-2026-12-04",
        "tilewise-upgrade-2026-12-01-from-1",
    ]


def test_an_upgrades_backup_expires_with_daily_backups_off():
    shutil.copy(FIXTURES[0], LIVE)
    backups.before_upgrade(LIVE, 1, date(2026, 11, 1))
    backups.rotate(LIVE, date(2026, 12, 1), kept=0)
    assert [path.stem for path in Path("backups").iterdir()] == ["tilewise-upgrade-2026-11-01-from-1"]
    backups.rotate(LIVE, date(2026, 12, 2), kept=0)
    assert not list(Path("backups").iterdir())


def test_backup_and_restore_refuse_to_lose_anything():
    assert "no database" in tilewise("backup", "copy.db").err
    assert not LIVE.exists()
    shutil.copy(FIXTURES[0], LIVE)
    assert "can't be written" in tilewise("backup", "missing/").err
    assert not Path("missing").exists()
    before = contents(LIVE)
    Path("notes.txt").write_text("my notes " * 100)
    Path("empty.db").touch()
    for arguments, cause in [
        ("backup notes.txt", "--force"),
        ("backup tilewise.db --force", "the database itself"),
        ("backup nowhere/copy.db", "can't be written"),
        ("restore notes.txt", "not a database"),
        ("restore empty.db", "is empty"),
        ("restore missing.db", "can't be restored"),
    ]:
        outcome = tilewise(*arguments.split())
        assert outcome.code == 2
        assert cause in outcome.err
    assert contents(LIVE) == before


@pytest.mark.parametrize(("kept", "left"), [(0, []), (7, ["2026-12-21"])])
def test_daily_backups_are_pruned_by_age(tmp_path, kept, left):
    database = Path(shutil.copy(FIXTURES[-1], tmp_path / "tilewise.db"))
    backups.rotate(database, date(2026, 12, 1), 7)
    backups.rotate(database, date(2026, 12, 21), kept)
    assert [path.stem[-10:] for path in (tmp_path / "backups").iterdir()] == left


async def test_a_server_of_the_first_release_keeps_to_its_games():
    shutil.copy(FIXTURES[0], LIVE)
    await open_and_close()
    assert query(LIVE, "SELECT games FROM servers") == [('["daily", "wordle"]',)]


async def test_the_upgrade_keeps_stored_days_and_fills_in_the_champions():
    shutil.copy(FIXTURES[0].with_name("version-7.db"), LIVE)
    [(server,)] = query(LIVE, "SELECT server FROM servers")
    # Each member's first message here is on these days. Ben's earlier result is from another server.
    posts = [(1, server, 1790, -28, -28), (1, server, 1791, -28, -27), (1, server, 1792, -27, -26)]
    posts += [(2, 99, 1790, -28, -28), (2, server, 1818, 0, 0)]
    for message, (player, where, number, posted, stored) in enumerate(posts):
        late_at_night = number == 1790
        created = NOON + timedelta(days=posted + 1, hours=-12 if late_at_night else 0)
        query(LIVE, "INSERT OR IGNORE INTO members (server, player, name) VALUES (?, ?, 'x')", server, player)
        row = (player, TODAY + stored + 1, message, where, 4 - player, number + (posted == 0))
        columns = "player, puzzle, message, server, score, number, title, hard, grid, late"
        values = "?, ?, ?, ?, ?, ?, 'termo', 0, '', 0"
        query(LIVE, f"INSERT INTO results ({columns}) VALUES ({values})", *row)
        query(
            LIVE,
            f"INSERT INTO reports ({columns}, by_summary, created) VALUES ({values}, 0, ?)",
            *row,
            created.timestamp(),
        )
    await open_and_close()
    days = query(LIVE, "SELECT puzzle FROM results WHERE title = 'termo' ORDER BY message")
    assert days == [(TODAY + stored + 1,) for *_, stored in posts]
    assert query(LIVE, "SELECT DISTINCT player FROM champions WHERE title = 'termo'") == [(1,)]


def before_variants():
    """Version 13, with a value in every column of a game."""
    shutil.copy(FIXTURES[0].with_name("version-7.db"), LIVE)
    with closing(sqlite3.connect(LIVE)) as connection:
        connection.executescript("".join(migrate.scripts()[number] for number in range(8, 14)))
        connection.executescript(
            """PRAGMA user_version = 13;
               INSERT INTO races (id, server, channel, seconds, hard, touched) VALUES (5, 1, 2, 300, 0, 3);
               UPDATE games SET race = 5, round = id, started = 1.5, won_round = 2, rivals = 3, closes = 4.5,
                                cut_short = 6, posted_in = 7, moved = 8.5, shown = 9, notice = 'a',
                                lapses = 'b';
               UPDATE sqlite_sequence SET seq = 50 WHERE name = 'games';
               INSERT INTO posts (kind, subject) VALUES ('daily', '1:2015')"""
        )


def rows_by_column(table):
    with closing(sqlite3.connect(LIVE)) as connection:
        connection.row_factory = sqlite3.Row
        return list(map(dict, connection.execute(f"SELECT * FROM {table}")))


async def test_making_room_for_variants_changes_no_stored_value():
    before_variants()
    before = {table: rows_by_column(table) for table in contents(LIVE)}
    indexes = query(LIVE, "SELECT name, tbl_name FROM sqlite_master WHERE type = 'index' AND sql NOT NULL")
    indexes = [(name,) for name, table in indexes if table in before]
    await open_and_close()
    for row in before["posts"]:
        row["subject"] += ":live" if row["kind"] == "daily" else ""
    for table, rows in before.items():
        after = rows_by_column(table)
        assert len(after) == len(rows) + ROWS_ADDED.get(table, 0), table
        for row in rows:
            assert any(row.items() <= kept.items() for kept in after), (table, row)
    assert set(indexes) <= set(query(LIVE, "SELECT name FROM sqlite_master"))
    assert query(LIVE, "PRAGMA foreign_key_check") == []
    assert query(LIVE, "SELECT DISTINCT word_set, boards FROM games") == [("live", 1)]
