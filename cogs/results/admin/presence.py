"""Greet a server that adds the bot, note which have it, and forget those that removed it long ago."""

from datetime import datetime, timedelta

import discord

from bot.client import Tilewise
from bot.outbox.store.posts import PostRecord
from bot.ui.errands import KeptPost
from bot.ui.links import PlayLink
from bot.ui.parts import Part
from bot.ui.scheduler import Timed
from bot.ui.screen import PRIMARY, Button, Screen
from bot.wordle.text import lines
from cogs.results.admin.panel import ShowPanel

_BETWEEN_CHECKS = timedelta(hours=1)
_NEWLY_JOINED = timedelta(days=2)
_WELCOME = lines(
    "### Hello, I'm Tilewise",
    "Paste your Wordle as always, and I'll keep everyone's scores. Mention me for games and hints.",
    "-# An admin can press **Set up** to bring in your past results, and add a daily recap.",
)


class Welcome(KeptPost, name="welcome"):
    what = "My welcome"

    server: int

    async def draw(self, *, bot: Tilewise) -> Screen:
        return Screen(_WELCOME, [[Button("Set up", ShowPanel(), PRIMARY), Button("Play", PlayLink())]])


class Presence:
    def __init__(self, bot: Tilewise) -> None:
        self._bot = bot
        self._servers = bot.services.servers
        self.part = Part(
            errands=[Welcome],
            listeners=[self.on_guild_join, self.on_guild_remove],
            jobs=[Timed(self._reconcile)],
        )

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._welcome(guild)
        await self._servers.set_present(guild.id, True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._servers.set_present(guild.id, False)

    async def _reconcile(self, now: datetime) -> datetime:
        if not self._bot.is_listening:
            return now
        arrived = await self._servers.reconcile({guild.id for guild in self._bot.guilds})
        for guild in filter(None, map(self._bot.get_guild, arrived)):
            # An operator invites the bot before starting it. Its older servers need no welcome.
            joined = guild.me.joined_at if guild.me else None
            if joined and now - joined < _NEWLY_JOINED:
                await self._welcome(guild)
        return now + _BETWEEN_CHECKS

    async def _welcome(self, guild: discord.Guild) -> None:
        """The outbox makes no post twice, so a server that adds the bot back gets no second."""
        for channel in filter(None, [guild.system_channel, *guild.text_channels]):
            if channel.permissions_for(guild.me).send_messages:
                post = Welcome(guild.id)
                await self._bot.services.outbox.keep(
                    PostRecord(post.name, post.subject, guild.id, channel.id)
                )
                return
