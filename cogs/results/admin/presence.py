"""Note which servers have the bot, and forget those that removed it long ago."""

from datetime import datetime, timedelta

import discord

from bot.client import Tilewise
from bot.ui.parts import Part
from bot.ui.scheduler import Timed

_BETWEEN_CHECKS = timedelta(hours=1)


class Presence:
    def __init__(self, bot: Tilewise) -> None:
        self._bot = bot
        self._servers = bot.services.servers
        self.part = Part(listeners=[self.on_guild_join, self.on_guild_remove], jobs=[Timed(self._reconcile)])

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._servers.set_present(guild.id, True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._servers.set_present(guild.id, False)

    async def _reconcile(self, now: datetime) -> datetime:
        if not self._bot.is_listening:
            return now
        await self._servers.reconcile({guild.id for guild in self._bot.guilds})
        return now + _BETWEEN_CHECKS
