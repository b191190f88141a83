import asyncio

import pytest

from bot.app.database import database_at
from bot.database import meta
from bot.settings import SetupError


async def test_a_failed_transaction_leaves_its_neighbour_whole(database):
    async def write(key, fail):
        async with database.write() as db:
            await meta.put(db, key, "written")
            await asyncio.sleep(0)
            if fail:
                raise ValueError(key)

    await asyncio.gather(write("kept", False), write("lost", True), return_exceptions=True)
    async with database.read() as db:
        assert [await meta.get(db, key) for key in ("kept", "lost")] == ["written", None]


async def test_cancelling_during_begin_spares_the_next_transaction(database):
    async def write(value):
        async with database.write() as db:
            await meta.put(db, "key", value)

    cancelled = asyncio.create_task(write("first"))
    await asyncio.sleep(0)
    cancelled.cancel()
    await write("second")
    async with database.read() as db:
        assert await meta.get(db, "key") == "second"


async def test_writes_are_durable(database):
    async with database.write() as db:
        pragmas = [
            await db.value(f"PRAGMA {name}") for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert pragmas == ["wal", 2, 1]


async def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("my notes " * 100)
    with pytest.raises(SetupError, match="TILEWISE_DATABASE"):
        await database_at(path).open()
    assert path.read_text() == "my notes " * 100
