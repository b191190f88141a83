"""Decide which channels to catch up on: after a restart, an outage, or a time without access."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord
from discord.utils import snowflake_time, time_snowflake

from bot.database.connection import StorageError
from bot.dates.puzzles import Clock
from bot.intake.scans.obstacles import Obstacle
from bot.intake.scans.rules import Scan
from bot.intake.scans.services import DMS, REMEMBERED, Scans
from bot.ui.failures import DISCORD_FAILURES
from bot.ui.host import Host
from bot.ui.parts import Part
from cogs.results.scans.channels import Readable, missing_permissions
from cogs.results.scans.gaps import LOOK_BACK
from cogs.results.scans.scanner import Scanner
from cogs.results.scans.sleep import Sleep

_log = logging.getLogger(__name__)

_OVERLAP = timedelta(minutes=5)  # a dead connection takes a minute or two to be noticed
_LONGEST_OUTAGE = timedelta(days=3)


@dataclass(kw_only=True, eq=False)
class CatchUp:
    """Makes sure that every message was either heard live or is covered by a stored scan."""

    host: Host
    now: Clock
    scans: Scans
    scanner: Scanner

    def __post_init__(self) -> None:
        self._read_until = self.now()
        self._sleep = Sleep()
        self._open: dict[int, set[int]] = {}  # by server, the channels that could be read at the last look
        self._looking = asyncio.Lock()
        # What the database doesn't have yet.
        self._absent: set[int] = set()  # servers, or the DMs, whose events were missed
        self._changed: set[int] = set()  # servers whose permissions may have changed
        self._unqueued: list[Scan] = []
        self.part = Part(
            listeners=[
                self.on_shard_ready,
                self.on_guild_available,
                self.on_guild_join,
                self.on_guild_channel_create,
                self.on_guild_channel_update,
                self.on_guild_channel_delete,
                self.on_guild_role_update,
                self.on_guild_role_delete,
                self.on_member_update,
            ],
            jobs=[self._keep_up],
            start=self._start,
        )

    async def _start(self) -> None:
        """Load the time up to which messages have been read, which on a first run is now."""
        self._read_until = await self.scans.read_until() or await self.scans.mark_read(self.now())

    @property
    def is_looking(self) -> bool:
        """Whether there may be missed messages that no stored scan covers yet."""
        is_behind = bool(self._absent or self._unqueued) or self._looking.locked()
        return is_behind or self._sleep.was_recent or not self.host.is_listening

    def read_again(self, message: discord.Message) -> None:
        """Arrange for a message to be read again at the next tick."""
        if message.guild:
            before = message.id - 1
            self._unqueued.append(
                Scan(message.guild.id, message.channel.id, is_import=False, after=before, since=before)
            )

    async def on_shard_ready(self, shard: int) -> None:
        """Catch up on the servers of a shard that has connected afresh."""
        self._absent.update(guild.id for guild in self.host.guilds if guild.shard_id == shard)
        if shard == 0:  # which gets every DM
            self._absent.add(DMS)
        await self._look()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Catch up on a server that has come back."""
        if self.host.is_shard_ready(guild.shard_id):  # a straggler, or back from an outage
            self._absent.add(guild.id)
            await self._look()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Note which channels can be read in a new server."""
        await self._check_access(guild)

    async def on_guild_channel_create(self, channel: discord.abc.GuildChannel) -> None:
        """Check which channels can be read, now that there is another."""
        await self._check_access(channel.guild)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        """Check which channels can be read, now that one has changed."""
        await self._check_access(channel.guild)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """Check which channels can be read, now that one has gone."""
        await self._check_access(channel.guild)  # Discord leaves out a channel that the bot can't view

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        """Check which channels can be read, now that a role has changed."""
        await self._check_access(role.guild)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        """Check which channels can be read, now that a role has gone."""
        await self._check_access(role.guild)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        """Check which channels can be read, now that the bot's roles may have changed."""
        await self._check_access(member.guild)  # without the Members intent, it is the bot's own

    async def _check_access(self, guild: discord.Guild) -> None:
        """Look for missed messages if the bot has gained access to a server's channels."""
        if self._note_access(guild):
            self._changed.add(guild.id)
            await self._look()

    def _note_access(self, guild: discord.Guild) -> bool:
        """Record which channels can be read, and return whether any has closed or opened."""
        before = self._open.get(guild.id, set())
        self._open[guild.id] = _open_channels(guild)
        since = self._since(guild)
        for channel in before - self._open[guild.id]:
            self._unqueued.append(
                Scan(guild.id, channel, is_import=False, since=since, problem=Obstacle.NO_ACCESS)
            )
        return self._open[guild.id] != before

    async def _keep_up(self, now: datetime) -> None:
        """Look for missed messages after any gap, and then record how far all has been read."""
        self._sleep.tick()
        if self._absent or self._changed or self._unqueued:
            await self._look()
        if not self.is_looking:
            if any(guild.unavailable for guild in self.host.guilds):  # its messages aren't reaching us
                now = max(self._read_until, now - _LONGEST_OUTAGE)
            self._read_until = await self.scans.mark_read(now)

    async def _look(self) -> None:
        """Store the scans that are wanted, and start them. What fails is tried again at the next tick."""
        try:
            if self._absent or self._unqueued:
                await self._store_wanted()
            # This is retried while Discord fails, so it is outside the lock that holds up recaps.
            changed, self._changed = self._changed, set()
            for server in changed:
                await self._reopen(server)
            await self.scanner.resume()
        except StorageError as error:
            _log.warning("Catching up will be tried again: %s", error)

    async def _store_wanted(self) -> None:
        """Store the scans that absences call for, and those that are waiting to be stored."""
        async with self._looking:
            long_ago = self._read_until - REMEMBERED
            await self.scans.forget_before(long_ago, time_snowflake(long_ago))
            for server in list(self._absent):
                self._unqueued += await self._scans_after_absence(server)
                self._absent.remove(server)
                self._changed.add(server)
            if wanted := list(self._unqueued):
                await self.scans.queue(*wanted)
                del self._unqueued[: len(wanted)]

    async def _scans_after_absence(self, server: int) -> list[Scan]:
        """Return a scan for each channel that has news, or that lately held a result."""
        if server == DMS:
            since = time_snowflake(self._read_until - _OVERLAP)
            dms = await self.scans.result_channels(DMS)
            return [Scan(DMS, channel, is_import=False, since=since) for channel in dms]
        guild = self.host.get_guild(server)
        if guild is None or guild.unavailable or not self.host.intents.message_content:
            return []
        self._note_access(guild)
        since = self._since(guild)
        with_results = await self.scans.result_channels(server)
        wanted = [
            Scan(
                server,
                channel,
                is_import=False,
                since=since,
                problem=_obstacle(guild, channel, latest, since),
            )
            for channel, latest in with_results.items()
        ]
        channels: list[Readable] = [*guild.text_channels, *guild.threads, *guild.voice_channels]
        for channel in channels:
            if channel.id in with_results or not _may_have_news(channel, since):
                continue
            if not missing_permissions(channel):
                wanted.append(Scan(server, channel.id, is_import=False, after=since, since=since))
        return wanted

    async def _reopen(self, server: int) -> None:
        """Start the scans that wait for a channel that can now be read, and those of its threads."""
        try:
            waiting = await self.scans.waiting(server)
            can_read = self._open.get(server, set())
            reopened = {scan.channel: scan.since for scan in waiting if scan.channel in can_read}
            if reopened and (guild := self.host.get_guild(server)):
                threads = await guild.active_threads()  # the cache may not have them yet
                await self.scans.queue(*_scans_of(server, reopened, threads))
        except (StorageError, *DISCORD_FAILURES) as error:
            _log.warning("Server %s's channels will be looked at again: %s", server, error)
            self._changed.add(server)

    def _since(self, guild: discord.Guild) -> int:
        """Return the id at which an absence began. What came before the bot joined is for an import."""
        since = self._read_until - _OVERLAP
        return time_snowflake(max(since, guild.me.joined_at or since))


def _open_channels(guild: discord.Guild) -> set[int]:
    """Return the ids of the channels that the bot has permission to read."""
    channels: list[Readable] = [*guild.text_channels, *guild.forums, *guild.voice_channels]
    return {channel.id for channel in channels if not missing_permissions(channel)}


def _obstacle(guild: discord.Guild, channel_id: int, latest: datetime, since: int) -> str | None:
    """Return why a channel whose latest result was at this time can't be read, if it can't."""
    channel = guild.get_channel_or_thread(channel_id)
    if isinstance(channel, Readable):
        return missing_permissions(channel)
    # It is hidden, deleted or archived. Only results that can still change are worth asking which.
    return None if latest > snowflake_time(since) - LOOK_BACK else Obstacle.NO_ACCESS


def _scans_of(server: int, reopened: dict[int, int], threads: Iterable[discord.Thread]) -> list[Scan]:
    """Return the scans of these channels, each since its own id, and of the threads in them."""
    within = {thread.id: reopened[thread.parent_id] for thread in threads if thread.parent_id in reopened}
    return [
        Scan(server, channel, is_import=False, since=since) for channel, since in (reopened | within).items()
    ]


def _may_have_news(channel: Readable, after: int) -> bool:
    """Return whether a channel may have a message newer than the given one."""
    if channel.last_message_id is None:  # Discord may leave it out; most voice channels have no chat
        return not isinstance(channel, discord.VoiceChannel)
    return channel.last_message_id > after
