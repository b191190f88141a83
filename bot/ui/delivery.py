"""Put a screen on Discord: as an interaction's answer, as a post, or over an earlier post."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from bot.ui.actions import ANYONE, Interaction
from bot.ui.layout import message_fields
from bot.ui.people import can_attach
from bot.ui.screen import Screen

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
_SERVER_CHANNELS = (discord.abc.GuildChannel, discord.Thread)

DISCORD_FAILURES = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
)
# Keys of `interaction.extras`.
OWNER = "owner"  # whose buttons the answer carries
THINKING = "thinking"  # the reply whose "thinking" message is yet to be replaced


async def show(interaction: Interaction, screen: Screen) -> discord.InteractionMessage:
    """Answer an interaction that has been acknowledged."""
    edit = partial(_edit, interaction.edit_original_response)
    message = await _deliver(edit, screen, interaction.extras[OWNER], can_attach(interaction))
    interaction.extras.pop(THINKING, None)
    return message


async def post(interaction: Interaction, screen: Screen) -> None:
    await _deliver(interaction.followup.send, screen, ANYONE, can_attach(interaction))


async def send(channel: object, screen: Screen, **options: Any) -> discord.Message | None:
    """Post outside an interaction. A channel that is gone, or closed to the bot, is passed over."""
    allowed = channel.permissions_for(channel.guild.me) if isinstance(channel, _SERVER_CHANNELS) else None
    in_thread = isinstance(channel, discord.Thread)
    if not isinstance(channel, discord.abc.Messageable) or (
        allowed and not (allowed.send_messages_in_threads if in_thread else allowed.send_messages)
    ):
        _log.warning("A message wasn't posted: its channel is gone, or the bot may not write there.")
        return None
    return await _deliver(
        partial(channel.send, **options), screen, ANYONE, allowed is None or allowed.attach_files
    )


async def redraw(client: discord.Client, channel_id: int, message_id: int, screen: Screen) -> None:
    """Edit an earlier post, if the bot can reach its channel."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, _SERVER_CHANNELS):
        return
    allowed = channel.permissions_for(channel.guild.me)
    if allowed.view_channel:
        message = client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await _deliver(partial(_edit, message.edit), screen, ANYONE, allowed.attach_files)


async def _edit(edit: Callable[..., Awaitable[_T]], files: list[discord.File], **fields: Any) -> _T:
    return await edit(attachments=files, **fields)


async def _deliver(method: Callable[..., Awaitable[_T]], screen: Screen, owner: int, attach: bool) -> _T:
    """A picture that Discord refuses after all gives way to its text."""
    try:
        return await method(**await message_fields(screen, owner, attach))
    except discord.Forbidden:
        if not (attach and screen.picture):
            raise
        return await method(**await message_fields(screen, owner, can_attach=False))
