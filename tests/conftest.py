import gc
import importlib
import logging
import os
import shutil
from functools import cache

import pytest
from hypothesis import settings

from bot import language
from bot.app.database import database_at
from bot.settings import Settings
from bot.solving.services import process
from bot.solving.services.pool import SolverPool
from bot.ui import translator
from tests.languages import Pseudo
from tests.world import simulated_world

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
translator.read_sentences = cache(translator.read_sentences)  # every world syncs its commands
process.LONGEST_REST = 1e9  # or the shared pool's processes would stop between tests
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does; the tests' processes inherit it


def pytest_collection_finish():
    """The collected tests last until the exit, so they are left out of the search for garbage."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, tmp_path):
    """No test sees the developer's token, `.env` or database."""
    for name in list(os.environ):
        if name.upper().startswith(("DISCORD_", "TILEWISE_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TILEWISE_DATABASE", str(tmp_path / "tilewise.db"))
    monkeypatch.chdir(tmp_path)


class _SharedPool(SolverPool):
    async def close(self):
        """It outlives each test's bot, since spawning a process takes longer than most tests."""


@pytest.fixture(scope="session")
async def solver_pool():
    pool = _SharedPool(processes=1)
    yield pool
    await SolverPool.close(pool)


@pytest.fixture(scope="session")
async def _empty_database(tmp_path_factory):
    """The file that a first start makes. Running every migration anew is a third of a short test."""
    database = database_at(tmp_path_factory.mktemp("empty") / "tilewise.db")
    await database.open()
    await database.close()
    return database.path


@pytest.fixture
async def world(caplog, solver_pool, _empty_database, tmp_path):
    shutil.copy(_empty_database, tmp_path)
    async with simulated_world(Settings(), solver_pool) as world:
        yield world
    # simcord records no error for an exception that was logged and answered.
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def ada(world):
    return world.join("Ada")


@pytest.fixture
def ben(world):
    return world.join("Ben")


@pytest.fixture
def pseudo(monkeypatch):
    """Each language but English wraps a sentence, as in `⟦de:Play⟧`."""
    for each in language.Language:
        if each is not language.Language.ENGLISH:
            monkeypatch.setitem(language._loaded, each, Pseudo(each))


@pytest.fixture
async def database(_empty_database, tmp_path):
    shutil.copy(_empty_database, tmp_path)
    database = database_at(tmp_path / "tilewise.db")
    await database.open()
    yield database
    await database.close()


@pytest.fixture
def host_clock(world, monkeypatch):
    """The host's own clock follows the world's, so that a long wait without a tick is a sleep."""
    sleep = importlib.import_module("cogs.results.scans.sleep")
    monkeypatch.setattr(sleep, "time", lambda: world.env.now().timestamp())
