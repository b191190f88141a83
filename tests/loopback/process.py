"""`tilewise run` as its own process, connected to a loopback Discord."""

import asyncio
import os
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from tempfile import TemporaryFile

import psutil

from tests.loopback.server import TOKEN

_LAUNCH = Path(__file__).with_name("launch.py")


class BotProcess:
    def __init__(self, process, log):
        self.process, self.pid, self._log = process, process.pid, log

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read().decode()

    @property
    def children(self):
        return psutil.Process(self.pid).children(recursive=True)

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), 60)

    async def stop(self):
        self.process.terminate()
        return await self.exit_code()

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()


@asynccontextmanager
async def started(discord, command=("run",), python=sys.executable, **environment):
    with TemporaryFile("a+b") as log:
        process = await asyncio.create_subprocess_exec(
            *(python, _LAUNCH, str(discord.port), *command),
            env={**os.environ, "DISCORD_TOKEN": TOKEN, **environment},
            stdout=log,
            stderr=log,
        )
        bot = BotProcess(process, log)
        try:
            yield bot
        finally:
            await bot.kill()


@asynccontextmanager
async def connected(discord, **options):
    identified = discord.expect("identified")
    async with started(discord, **options) as bot:
        exited = asyncio.ensure_future(bot.process.wait())
        await asyncio.wait([identified, exited], timeout=60, return_when=asyncio.FIRST_COMPLETED)
        assert identified.done(), bot.log
        yield bot


async def until(condition, seconds=30):
    for _ in range(seconds * 20):
        if condition():
            return
        await asyncio.sleep(0.05)
    raise AssertionError("The condition never held.")


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def query(database, statement, *values):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement, values).fetchall()
