"""Channels whose history the bot can read."""

from contextlib import suppress
from typing import Any, TypeAlias

import discord
from discord import ChannelType, app_commands

from bot.intake.scans.obstacles import Obstacle, Unreadable
from bot.ui.failures import UNKNOWN_MESSAGE

Readable: TypeAlias = discord.TextChannel | discord.ForumChannel | discord.Thread | discord.VoiceChannel
Source: TypeAlias = Readable | discord.PartialMessageable  # the latter is a DM
PAGE = 100


class _ChannelId(app_commands.Transformer[Any]):
    """A channel option that gives the id, so that a channel closed to the bot gets our own explanation."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        """The kind of option that Discord shows."""
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        """The kinds of channel that may be chosen."""
        threads = [ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread]
        return [ChannelType.text, ChannelType.news, ChannelType.forum, ChannelType.voice, *threads]

    async def transform(self, interaction: discord.Interaction[Any], value: Any, /) -> int:
        """Return the chosen channel's id."""
        return int(value.id)


ChannelOption = app_commands.Transform[int, _ChannelId]


def missing_permissions(channel: Readable) -> Obstacle | None:
    """Return which permissions the bot lacks to read a channel's history, if any.

    Without them, history comes back empty instead of failing.
    """
    allowed = channel.permissions_for(channel.guild.me)
    if isinstance(channel, discord.VoiceChannel) and allowed.view_channel and not allowed.connect:
        return Obstacle.NO_CONNECT
    if not allowed.view_channel:
        return Obstacle.NO_ACCESS
    if not allowed.read_message_history:
        return Obstacle.NO_HISTORY
    return None


async def readable(guild: discord.Guild, channel_id: int) -> Readable:
    """Return a channel whose history the bot can read, or refuse with the reason."""
    try:
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden) as error:
        raise _explained(error, channel_id) from None
    if not isinstance(channel, Readable):
        raise Unreadable(Obstacle.WRONG_KIND, channel_id)
    if obstacle := missing_permissions(channel):
        raise Unreadable(obstacle, channel_id)
    return channel


async def threads_of(channel: Readable) -> dict[int, discord.Thread]:
    """Return a channel's active threads and its archived public ones, by id."""
    if not isinstance(channel, discord.TextChannel | discord.ForumChannel):
        return {}
    threads = list(channel.threads)
    with suppress(discord.NotFound, discord.Forbidden):
        threads += [thread async for thread in channel.archived_threads(limit=None)]
    return {thread.id: thread for thread in threads}


async def page_after(channel: Source | None, after: int) -> list[discord.Message]:
    """Fetch the page of a channel's history that follows a message.

    A forum has no messages of its own, and a thread that is gone has none left.
    """
    if channel is None or isinstance(channel, discord.ForumChannel):
        return []
    try:
        return [
            each async for each in channel.history(limit=PAGE, after=discord.Object(after), oldest_first=True)
        ]
    except (discord.NotFound, discord.Forbidden) as error:
        if isinstance(channel, discord.Thread) and isinstance(error, discord.NotFound):
            return []
        raise _explained(error, channel.id) from None


async def message_or_none(channel: Source, message: int) -> discord.Message | None:
    """Return a message, or None if Discord says that it was deleted. No other answer proves that."""
    if isinstance(channel, discord.ForumChannel):
        raise Unreadable(Obstacle.WRONG_KIND, channel.id)
    try:
        return await channel.fetch_message(message)
    except (discord.NotFound, discord.Forbidden) as error:
        if error.code == UNKNOWN_MESSAGE:
            return None
        raise _explained(error, channel.id) from None


def _explained(error: discord.HTTPException, channel: int) -> Unreadable:
    """Turn Discord's error about a channel into a refusal that says why."""
    if isinstance(error, discord.NotFound):
        return Unreadable(Obstacle.GONE, channel)
    return Unreadable(Obstacle.NO_ACCESS, channel)
