import asyncio
import os
import time
import uuid

import psutil
import pytest

from bot.errors import Refusal
from bot.solving.services.pool import MAX_WAITING, MAX_WAITING_EACH, SolverPool
from solver import Boards, Turn, rank_boards
from tests.loopback.process import until


@pytest.fixture
async def pool():
    pool = SolverPool(processes=1)
    yield pool
    await pool.close()


async def test_jobs_run_in_another_process(pool):
    assert await pool.run(1, os.getpid) != os.getpid()


async def test_several_boards_are_ranked_in_another_process(pool):
    boards = Boards(((Turn("crane", "bybbg"),), (Turn("crane", "bbbbb"),)))
    ranking = await pool.recall(1, rank_boards, boards)
    assert ranking.suggestions == rank_boards(boards).suggestions


async def test_equal_requests_share_one_computation(pool):
    answers = await asyncio.gather(*(pool.run(player, uuid.uuid4) for player in range(10)))
    assert len(set(answers)) == 1


async def test_a_remembered_answer_is_not_computed_again(pool):
    assert (
        await pool.recall(1, uuid.uuid4) == await pool.recall(2, uuid.uuid4) != await pool.run(1, uuid.uuid4)
    )


async def test_large_questions_push_older_answers_out(pool):
    first = await pool.recall(1, uuid.uuid4)
    for size in (999_000, 999_900, 2_000_000):
        assert await pool.recall(1, len, "g" * size) == size
    assert await pool.recall(1, uuid.uuid4) != first


async def test_a_caller_who_leaves_doesnt_cancel_the_others(pool):
    leaving, staying = (asyncio.create_task(pool.run(player, abs, -1)) for player in (1, 2))
    await asyncio.sleep(0)
    leaving.cancel()
    assert await staying == 1


async def test_one_player_cant_starve_the_rest(pool):
    finished = []

    async def ask(player, number):
        await pool.run(player, abs, number)
        finished.append(player)

    await asyncio.gather(*(ask("greedy", number) for number in range(30)), ask("patient", 99))
    assert finished.index("patient") == 1


@pytest.mark.parametrize(("players", "limit"), [(1, MAX_WAITING_EACH), (1000, MAX_WAITING)])
async def test_the_queue_is_bounded(pool, players, limit):
    asked = (pool.run(number % players, abs, number) for number in range(limit + 3))
    answers = await asyncio.gather(*asked, return_exceptions=True)
    assert answers[:limit] == list(range(limit))
    assert all(isinstance(answer, Refusal) and "busy" in str(answer) for answer in answers[limit:])
    assert await pool.run(0, abs, -1) == 1


async def test_a_process_that_died_is_replaced_and_the_player_gets_an_answer(pool):
    first = await pool.run(1, os.getpid)
    os.kill(first, 9)
    assert await pool.run(1, os.getpid) != first


async def test_a_job_that_kills_its_process_gets_a_clear_message(pool):
    with pytest.raises(Refusal, match="try again"):
        await pool.run(1, os._exit, 1)
    assert await pool.run(1, abs, -1) == 1


async def test_a_hung_process_is_killed_and_replaced():
    pool = SolverPool(processes=1, patience=0.5)
    try:
        first = await pool.run(1, os.getpid)
        with pytest.raises(Refusal, match="try again"):
            await pool.run(1, time.sleep, 60)
        assert await pool.run(1, os.getpid) != first
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)
    finally:
        await pool.close()


async def test_a_hint_never_waits_behind_slow_work(pool):
    slow = [asyncio.create_task(pool.slow.run(1, time.sleep, 60 + number)) for number in range(4)]
    assert await pool.run(1, abs, -1) == 1
    assert not any(task.done() for task in slow)
    for task in slow:
        task.cancel()


async def test_only_a_long_wait_starts_another_process(monkeypatch):
    pool = SolverPool(processes=2)
    try:
        await pool.warm_up()
        monkeypatch.setattr("bot.solving.services.pool._WAIT_FOR_A_BUSY_PROCESS", 60)
        first = await pool.run(1, os.getpid)
        _, second = await asyncio.gather(pool.run(1, time.sleep, 0.05), pool.run(2, os.getpid))
        assert second == first
        monkeypatch.setattr("bot.solving.services.pool._WAIT_FOR_A_BUSY_PROCESS", 0.01)
        long = asyncio.create_task(pool.run(1, time.sleep, 60))
        await asyncio.sleep(0)
        assert await pool.run(2, os.getpid) != first
        long.cancel()
    finally:
        await pool.close()


async def test_a_process_without_work_stops_unless_it_is_kept_for_hints(pool, monkeypatch):
    monkeypatch.setattr("bot.solving.services.process.LONGEST_REST", 0.01)
    await pool.warm_up()
    for_hints, for_slow_work = await pool.run(1, os.getpid), await pool.slow.run(1, os.getpid)
    await until(lambda: not psutil.pid_exists(for_slow_work))
    assert await pool.run(1, os.getpid) == for_hints
    assert await pool.slow.run(1, os.getpid) != for_slow_work
