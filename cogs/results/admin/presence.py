"""Greet a server that adds the bot, note which have it, and forget those that removed it long ago."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot.admin.services.settings import Servers
from bot.language import tr, tr_as, translatable
from bot.outbox.services import Outbox
from bot.ui.errands import KeptPost
from bot.ui.host import Host
from bot.ui.links import PlayLink
from bot.ui.parts import Part
from bot.ui.scheduler import Timed
from bot.ui.screen import PRIMARY, Button, Screen
from bot.wordle.text import lines
from cogs.results.admin.panel import ShowPanel

_BETWEEN_CHECKS = timedelta(hours=1)
_NEWLY_JOINED = timedelta(days=2)


class Welcome(KeptPost, name="welcome"):
    """The post that greets a server which has added the bot."""

    what = translatable("My welcome")

    server: int

    async def draw(self) -> Screen:
        """Draw the greeting."""
        text = lines(
            "### " + tr("Hello, I'm Tilewise"),
            tr(
                "Paste your Wordle as always, and I'll keep everyone's scores. "
                "Mention me for games and hints."
            ),
            f"-# {tr('An admin can press **Set up** to bring in your past results, and add a daily recap.')}",
        )
        set_up = Button(tr("Set up"), ShowPanel(), PRIMARY)
        play = Button(tr_as("a button that starts a game", "Play"), PlayLink())
        return Screen(text, [[set_up, play]])


@dataclass(kw_only=True, eq=False)
class Presence:
    """Keeps track of which servers have the bot, and welcomes new ones."""

    host: Host
    servers: Servers
    outbox: Outbox

    def __post_init__(self) -> None:
        self.part = Part(
            errands=[Welcome],
            listeners=[self.on_guild_join, self.on_guild_remove],
            jobs=[Timed(self._reconcile)],
        )

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Welcome a server that has added the bot, and note that it has it."""
        await self._welcome(guild)
        await self.servers.set_present(guild.id, present=True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Note that a server has removed the bot."""
        await self.servers.set_present(guild.id, present=False)

    async def _reconcile(self, now: datetime) -> datetime:
        """Match the stored servers to those that the bot is in, and welcome any newly joined."""
        if not self.host.is_listening:
            return now
        arrived = await self.servers.reconcile({guild.id for guild in self.host.guilds})
        for guild in filter(None, map(self.host.get_guild, arrived)):
            # An operator invites the bot before starting it. Its older servers need no welcome.
            joined = guild.me.joined_at if guild.me else None
            if joined and now - joined < _NEWLY_JOINED:
                await self._welcome(guild)
        return now + _BETWEEN_CHECKS

    async def _welcome(self, guild: discord.Guild) -> None:
        """Queue a server's welcome. No post is made twice, so one that adds the bot back gets none."""
        for channel in filter(None, [guild.system_channel, *guild.text_channels]):
            if channel.permissions_for(guild.me).send_messages:
                await self.outbox.keep(Welcome(guild.id).record(guild.id, channel.id))
                return
