"""`tilewise run` as its own process, connected to a loopback Discord."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from tests.loopback.server import TOKEN

_LAUNCH = Path(__file__).with_name("launch.py")


class BotProcess:
    def __init__(self, process, log):
        self.process, self.pid, self._log = process, process.pid, log

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read().decode()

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
