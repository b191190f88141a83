"""Law 8's scenario: days of random use, faults and restarts, after which Discord must have caught up."""

import asyncio
import random
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime, time, timedelta

from tests.loopback.audit import Audit
from tests.loopback.community import REMINDER_HOUR, Community
from tests.loopback.faults import Weather
from tests.loopback.payloads import SERVER
from tests.loopback.server import Loopback
from tests.loopback.stage import Stage

# A Sunday and its Monday, twice. The second Sunday also ends a month.
DAYS = [date(2027, 1, 24), date(2027, 1, 25), date(2027, 1, 31), date(2027, 2, 1)]
_HOURS = [7, 9, REMINDER_HOUR]  # posts come at nine
_SHARE_OF_FAULTS = 0.3
_LONGEST_BACK_OFF = timedelta(minutes=61)


@asynccontextmanager
async def outages(folder, seed):
    async with Loopback() as discord:
        discord.servers = [SERVER, SERVER + 1, SERVER + 2]
        discord.messages.nonce_lasts = timedelta(seconds=20)  # less than the first back-off
        discord.clock.go_to(_at(DAYS[0], 6))
        for server in discord.servers * 2:
            discord.roles.create(server)
        async with Stage(discord, folder) as stage:
            yield Outages(stage, seed)


class Outages:
    """The seed fixes the dice. Which request meets which fault also depends on the bot's timing."""

    def __init__(self, stage, seed):
        self.stage = stage
        self._discord = stage.discord
        self._dice = random.Random(seed)
        self._weather = Weather(seed, _SHARE_OF_FAULTS)
        self.community = Community(stage, self._dice)
        self.audit = Audit(stage, self.community)

    async def run(self, deeds_an_hour, restarts):
        await self.community.settle_in()
        hours = [_at(day, hour) for day in DAYS for hour in _HOURS]
        stops = self._dice.sample(hours[3:], restarts)
        for moment in hours:
            self._discord.weather = self._weather
            self._discord.clock.go_to(moment)
            if moment in stops:
                await self._stop_bot()
            if moment.hour == _HOURS[-1]:  # so that no restart mends it before the audit
                self._order_global_limit()
            await self._spend_hour(deeds_an_hour)
            if moment == _at(DAYS[1], _HOURS[-1]):
                await self._drain()
                await self.audit.check()
        await self._drain()
        await self.audit.check()
        await self._spend_calm_day()

    async def _spend_hour(self, deeds):
        for _ in range(deeds):
            await self.community.act()
            await asyncio.sleep(self._dice.uniform(0, 0.05))
            if self._dice.random() < 0.3:
                self._discord.clock.advance(seconds=self._dice.choice([31, 61, 121]))

    def _order_global_limit(self):
        """One that outlasts the bot's patience, on the next reaction or post."""
        method = self._dice.choice(["PUT", "POST"])
        self._discord.fail(method, "^/channels/", 429, retry_after=1.5, is_global=True)

    async def _stop_bot(self):
        """While the hour's posts or reminders are on their way, and a guess is being made."""
        await asyncio.sleep(self._dice.uniform(0, 0.2))
        await self.community.start_guess()
        await asyncio.sleep(self._dice.uniform(0, 0.03))
        if self.stage.restarts % 2:
            await self.stage.terminate_and_restart()
        else:
            await self.stage.kill_and_restart()

    async def _drain(self):
        self._discord.weather = None
        await self.stage.drain(_LONGEST_BACK_OFF, most_steps=3)

    async def _spend_calm_day(self):
        """Refused roles are tried again, every reminder comes, and then nothing is left to send."""
        tomorrow = DAYS[-1] + timedelta(days=1)
        self._discord.clock.go_to(_at(tomorrow, REMINDER_HOUR))
        await self.stage.settle()
        self._discord.clock.go_to(_at(tomorrow, 19))
        await self._drain()
        await self.audit.check()
        self.audit.check_calm_day()


def _at(day, hour):
    return datetime.combine(day, time(hour), UTC)
