"""Catch up on what was posted while the bot was away, or while it couldn't store anything."""

from datetime import datetime, timedelta

import discord

from bot.client import Tilewise
from bot.rules.servers import Scan
from bot.ui.parts import Part
from cogs.results.scans.channels import Readable, missing_permissions
from cogs.results.scans.scanner import Scanner

_OVERLAP = timedelta(minutes=5)  # a dead connection takes a minute or two to be noticed
_LONGEST_OUTAGE = timedelta(days=3)
_LONGEST_PAUSE = timedelta(minutes=3)  # between ticks; any longer, and the host has been asleep


class CatchUp:
    def __init__(self, bot: Tilewise, scanner: Scanner) -> None:
        self._bot = bot
        self._services = bot.services
        self._scanner = scanner
        self._read_until = self._in_doubt_until = bot.services.now()
        self._last_tick: datetime | None = None
        self._unqueued: dict[int, Scan] = {}  # by channel, until the database has them
        self._looking = 0
        self.part = Part(
            listeners=[self.on_shard_ready, self.on_guild_available], jobs=[self._keep_up], start=self._start
        )

    async def _start(self) -> None:
        scans = self._services.scans
        self._read_until = await scans.read_until() or await scans.mark_read(self._services.now())

    @property
    def is_looking(self) -> bool:
        """Whether there may be missed messages that no stored scan covers yet."""
        return bool(self._looking) or not self._bot.is_listening

    def read_again(self, message: discord.Message) -> None:
        """Go back for a message at the next tick."""
        if message.guild:
            self._want(message.guild.id, message.channel.id, message.id - 1)

    async def on_shard_ready(self, shard: int) -> None:
        await self._catch_up([guild for guild in self._bot.guilds if guild.shard_id == shard])

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self._bot.is_shard_ready(guild.shard_id):  # a straggler, or back from an outage
            await self._catch_up([guild])

    async def _keep_up(self, now: datetime) -> None:
        if self._last_tick and now - self._last_tick > _LONGEST_PAUSE:
            self._in_doubt_until = now + _OVERLAP  # the connection may be dead, though it looks alive
        self._last_tick = now
        if self._unqueued:
            await self._queue()
        if self._bot.is_listening and not self._unqueued and now >= self._in_doubt_until:
            if any(guild.unavailable for guild in self._bot.guilds):  # its messages aren't reaching us
                now = max(self._read_until, now - _LONGEST_OUTAGE)
            self._read_until = await self._services.scans.mark_read(now)

    async def _catch_up(self, guilds: list[discord.Guild]) -> None:
        self._looking += 1
        try:
            await self._look_through(guilds)
        finally:
            self._looking -= 1

    async def _look_through(self, guilds: list[discord.Guild]) -> None:
        since = self._read_until - _OVERLAP
        for guild in guilds:
            if self._bot.intents.message_content and (active := _active_since(guild, since)):
                settings = await self._services.servers.get(guild.id)
                for channel in active:
                    if settings.reads(channel.id, getattr(channel, "parent_id", None)):
                        self._want(guild.id, channel.id, _snowflake(guild, since))
        await self._queue()

    def _want(self, server: int, channel: int, after: int) -> None:
        if channel not in self._unqueued or after < self._unqueued[channel].after:
            self._unqueued[channel] = Scan(server, channel, is_import=False, after=after)

    async def _queue(self) -> None:
        wanted = self._unqueued.values()
        self._unqueued = {}
        try:
            if wanted:
                await self._services.scans.queue(*wanted)
        except BaseException:
            for scan in wanted:
                self._want(scan.server, scan.channel, scan.after)
            raise
        await self._scanner.resume()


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
