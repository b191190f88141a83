"""A bot in a hurry, on the loopback Discord's clock, that can be stopped and started again."""

import asyncio
from contextlib import AsyncExitStack

from bot.dates.puzzles import puzzle_at
from tests.loopback import payloads
from tests.loopback.process import connected, query
from tests.screens import controls_of

_ADMIN = payloads.PERMISSIONS | payloads.MANAGE_ROLES | 1 << 5  # Manage Server


class Stage:
    def __init__(self, discord, folder, patience=1, tick=0.1):
        self.discord = discord
        self.database = folder / "tilewise.db"
        self.restarts = 0
        self._environment = {
            "TILEWISE_DATABASE": str(self.database),
            "TILEWISE_TICK_SECONDS": str(tick),
            "TILEWISE_SOLVER_PROCESSES": "1",
            "TILEWISE_BACKUPS": "0",
            "LOOPBACK_PATIENCE": str(patience),
            "LOOPBACK_QUICK_START": "1",
            **discord.clock.shared_in(folder),
        }
        self._running = AsyncExitStack()
        self._earlier_logs = ""

    async def __aenter__(self):
        await self._start()
        return self

    async def __aexit__(self, *_):
        await self._running.aclose()

    @property
    def log(self):
        return self._earlier_logs + self.bot.log

    @property
    def today(self):
        now = self.discord.clock.now()
        return puzzle_at(now, now.tzinfo)

    def query(self, statement, *values):
        return query(self.database, statement, *values)

    async def setup(self, server, name, **options):
        """`/setup`, by the server's owner."""
        admin = {"server": server, "permissions": _ADMIN}
        return await self.discord.slash(payloads.OWNER, f"setup {name}", admin, **options)

    async def mend(self, server, label, **options):
        """Press a button of `/setup mend`, if the screen has it."""
        screen = await self.setup(server, "mend", **options)
        if any(each["label"] == label for each in controls_of(screen.get("components"))):
            await self.discord.press(payloads.OWNER, screen, label, {"server": server, "permissions": _ADMIN})

    async def terminate_and_restart(self):
        assert await self.bot.stop() == 0, self.bot.log
        await self._restart()

    async def kill_and_restart(self):
        await self.bot.kill()
        await self._restart()

    async def settle(self):
        """Wait until the bot has had nothing due, and has made no request, for a few ticks."""
        await asyncio.sleep(0.3)  # in which it comes to believe a clock that was put forward
        for _ in range(100):
            before = len(self.discord.requests)
            was_idle = not self._debts_due()
            await asyncio.sleep(0.3)
            if was_idle and not self._debts_due() and len(self.discord.requests) == before:
                return
        raise AssertionError(f"The bot never came to rest: {self._debts_due()}")

    async def drain(self, step, most_steps):
        """Put the clock forward until nothing is owed."""
        for _ in range(most_steps):
            self.discord.clock.advance(seconds=step.total_seconds())
            await self.settle()
            if not self.debts():
                return
        raise AssertionError(f"The outbox never drained: {self.debts()}")

    def debts(self):
        """Those that aren't given up, or put off for a day after a refusal."""
        return self.query("SELECT * FROM outbox WHERE refusal IS NULL OR attempts")

    def _debts_due(self):
        """With the reminders that it has yet to owe."""
        now = self.discord.clock.now().timestamp()
        debts = self.query("SELECT * FROM outbox WHERE due <= ?", now)
        return debts + self.query("SELECT * FROM reminders WHERE due <= ?", now)

    async def _restart(self):
        self._earlier_logs = self.log
        await self._running.aclose()
        self.restarts += 1
        await self._start()

    async def _start(self):
        self.bot = await self._running.enter_async_context(connected(self.discord, **self._environment))
