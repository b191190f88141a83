import asyncio
import sqlite3
from functools import partial

import pytest

from bot.database import meta
from bot.database.shared_writes import SharedWrites
from tests.loopback.process import query


def stored(database):
    return [key for [key] in query(database.path, "SELECT key FROM meta WHERE value = 'written' ORDER BY 1")]


def writing(key):
    return partial(meta.put, key=key, value="written")


async def test_writes_share_a_transaction_and_each_returns_once_it_is_committed(database):
    shared, sessions = SharedWrites(database), []

    async def write(key):
        async def work(db):
            sessions.append(db)
            await writing(key)(db)

        await shared.run(work)
        assert key in stored(database)

    await asyncio.gather(*map(write, "abcde"))
    assert (len(sessions), len(set(sessions))) == (5, 1)


async def test_a_failure_loses_none_of_the_other_writes(database):
    async def faulty(db):
        await db.run("SELECT :missing")

    shared = SharedWrites(database)
    writes = [faulty, writing("a"), writing("b")]
    failure, *_ = await asyncio.gather(*map(shared.run, writes), return_exceptions=True)
    assert isinstance(failure, sqlite3.ProgrammingError)
    assert stored(database) == ["a", "b"]


@pytest.mark.parametrize("cancelled", "ab")
async def test_a_write_that_is_cancelled_while_it_waits_is_dropped_alone(database, cancelled):
    shared = SharedWrites(database)
    async with database.write():
        tasks = {key: asyncio.create_task(shared.run(writing(key))) for key in "abc"}
        await asyncio.sleep(0)
        tasks[cancelled].cancel()
    await asyncio.wait(tasks.values())
    assert stored(database) == [key for key in "abc" if key != cancelled]
