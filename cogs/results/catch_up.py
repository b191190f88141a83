"""Catch up on what was posted while the bot was away, or while it couldn't store anything."""

from datetime import datetime, timedelta

import discord

from bot.client import Tilewise
from bot.rules.servers import Scan
from bot.ui.cog import Cog, job
from cogs.results.channels import Readable, missing_permissions
from cogs.results.imports import ImportReports
from cogs.results.scanner import Scanner

_MARGIN = timedelta(minutes=5)  # a dead connection takes a minute or two to be noticed
_LONGEST_OUTAGE = timedelta(days=3)


class CatchUp(Cog):
    def __init__(self, bot: Tilewise) -> None:
        super().__init__(bot)
        self.import_reports = ImportReports(bot)
        self.scanner = Scanner(bot, self.import_reports.report)
        self._read_until = self.services.now()
        self._unqueued: dict[int, Scan] = {}  # by channel, until the database has them

    async def cog_load(self) -> None:
        await super().cog_load()
        scans = self.services.scans
        self._read_until = await scans.read_until() or await scans.mark_read(self.services.now())

    async def cog_unload(self) -> None:
        await self.scanner.stop()

    def read_again(self, message: discord.Message) -> None:
        """Go back for a message at the next tick."""
        if message.guild:
            self._want(message.guild.id, message.channel.id, message.id - 1)

    @Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        await self._catch_up([guild for guild in self.bot.guilds if guild.shard_id == shard])

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.bot.is_shard_ready(guild.shard_id):  # a straggler, or back from an outage
            await self._catch_up([guild])

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.servers.set_present(guild.id, False)

    @job
    async def _keep_up(self, now: datetime) -> None:
        await self._queue()
        await self.scanner.resume()
        if self.bot.is_listening and not self._unqueued:
            if any(guild.unavailable for guild in self.bot.guilds):  # its messages aren't reaching us
                now = max(self._read_until, now - _LONGEST_OUTAGE)
            self._read_until = await self.services.scans.mark_read(now)

    @job
    async def _forget_old_servers(self, now: datetime) -> None:
        if self.bot.is_listening:
            await self.services.servers.reconcile({guild.id for guild in self.bot.guilds})

    async def _catch_up(self, guilds: list[discord.Guild]) -> None:
        since = self._read_until - _MARGIN
        for guild in guilds:
            if self.bot.intents.message_content and (active := _active_since(guild, since)):
                settings = await self.services.servers.get(guild.id)
                for channel in active:
                    if settings.reads(channel.id, getattr(channel, "parent_id", None)):
                        self._want(guild.id, channel.id, _snowflake(guild, since))
        await self._queue()
        await self.scanner.resume()

    def _want(self, server: int, channel: int, after: int) -> None:
        if channel not in self._unqueued or after < self._unqueued[channel].after:
            self._unqueued[channel] = Scan(server, channel, is_import=False, after=after)

    async def _queue(self) -> None:
        wanted, self._unqueued = self._unqueued.values(), {}
        try:
            if wanted:
                await self.services.scans.queue(*wanted)
        except BaseException:
            for scan in wanted:
                self._want(scan.server, scan.channel, scan.after)
            raise


def _snowflake(guild: discord.Guild, since: datetime) -> int:
    """What was posted before the bot joined is for an import to fetch."""
    return discord.utils.time_snowflake(max(since, guild.me.joined_at or since))


def _active_since(guild: discord.Guild, since: datetime) -> list[Readable]:
    if guild.unavailable:
        return []
    channels: list[Readable] = [*guild.text_channels, *guild.threads, *guild.voice_channels]
    after = _snowflake(guild, since)
    return [each for each in channels if _may_have_news(each, after) and not missing_permissions(each)]


def _may_have_news(channel: Readable, after: int) -> bool:
    if channel.last_message_id is None:  # Discord may leave it out; most voice channels have no chat
        return not isinstance(channel, discord.VoiceChannel)
    return channel.last_message_id > after
