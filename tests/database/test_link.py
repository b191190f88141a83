import asyncio
import shutil
import sqlite3

import pytest

from bot.database import logbook, meta
from bot.database.changes import Lasting
from bot.database.connection import StorageError
from bot.database.link import Link
from tests.loopback.process import query

_SLOW = """WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 300000)
           SELECT count(*), (SELECT value FROM meta WHERE key = 'key') FROM numbers"""


async def put(database, value):
    async with database.write() as db:
        await meta.put(db, "key", value)


async def test_a_slow_query_sees_the_snapshot_of_the_quick_ones_around_it(database):
    await put(database, "old")
    async with database.read() as db:
        assert await meta.get(db, "key") == "old"
        await put(database, "new")
        assert tuple(await db.one(_SLOW)) == (300000, "old")
        assert await meta.get(db, "key") == "old"


@pytest.mark.parametrize("queries", [[_SLOW], ["SELECT 1"] * 20], ids=["one slow", "many quick"])
async def test_reading_lets_other_work_go_on(database, queries):
    async def read():
        async with database.read() as db:
            for sql in queries:
                await db.run(sql)

    reading = asyncio.create_task(read())
    for _ in range(3):
        await asyncio.sleep(0)
    assert not reading.done()
    await reading


@pytest.mark.parametrize("cancellations", [1, 2])
@pytest.mark.parametrize("steps", [1, 2, 3])
async def test_a_cancelled_read_leaves_its_connection_fit_for_the_next(database, steps, cancellations):
    async def read():
        async with database.read() as db:
            await db.run(_SLOW)

    reading = asyncio.create_task(read())
    for _ in range(steps):
        await asyncio.sleep(0)
    for _ in range(cancellations):
        reading.cancel()
        await asyncio.sleep(0)
    await asyncio.wait([reading])
    await put(database, "new")
    async with database.read() as db:
        assert await meta.get(db, "key") == "new"


@pytest.mark.parametrize("way", ["fetch", "run_quick"])
async def test_a_statement_waits_for_what_the_thread_is_given_while_it_pauses(tmp_path, way):
    link = Link(tmp_path / "empty.db", may_write=True)
    await link.run_script("CREATE TABLE meta (key, value)")
    await asyncio.gather(
        getattr(link, way)("SELECT * FROM made", {}), link.run_script(f"{_SLOW}; CREATE TABLE made (n)")
    )
    assert await link.fetch("SELECT * FROM made", {}) == []
    await link.close()


async def test_a_slow_query_in_a_write_keeps_the_changes_before_it(database):
    async with database.write() as db:
        await db.put("meta", key="key", value="new")
        assert tuple(await db.one(f"SELECT * FROM ({_SLOW})")) == (300000, "new")
    assert query(database.path, "SELECT value FROM meta WHERE key = 'key'") == [("new",)]


async def test_a_reader_cant_write(database):
    with pytest.raises(StorageError, match="readonly"):
        async with database.read() as db:
            await meta.put(db, "key", "written")


async def test_a_faulty_query_is_raised_as_it_is(database):
    with pytest.raises(sqlite3.ProgrammingError):
        async with database.read() as db:
            await db.run("SELECT :missing")


@pytest.mark.parametrize("is_replaced", [False, True], ids=["deleted", "replaced"])
async def test_the_logbook_is_written_to_the_file_that_now_has_its_name(database, is_replaced):
    async def stop_reminders(player):
        async with database.write() as db:
            await db.put("stopped_reminders", player=player)
            db.note(Lasting("stopped_reminders", (player,)))

    await stop_reminders(1)
    path = logbook.path_of(database.path)
    moved = path.rename(path.with_suffix(".moved"))
    if is_replaced:
        shutil.copy(moved, path)
    await stop_reminders(2)
    assert query(path, "SELECT key FROM facts ORDER BY key") == [("[1]",), ("[2]",)]
