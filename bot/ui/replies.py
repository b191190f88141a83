"""How handlers answer. A handler returns a screen, and its decorator says where that goes.

Discord allows three seconds for the first response, so it is sent before any work starts.
"""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar, cast

import aiohttp
import discord

from bot.rules.errors import Refusal
from bot.store.database import StorageError
from bot.ui.buttons import Interaction
from bot.ui.screen import Screen, message_fields

_log = logging.getLogger(__name__)
DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)
_SERVER_CHANNELS = (discord.abc.GuildChannel, discord.Thread)
_PLACEHOLDER = "placeholder"  # who sees the "thinking" message that is yet to be replaced
_P = ParamSpec("_P")
_C = TypeVar("_C")
Builder: TypeAlias = Callable[Concatenate[_C, Interaction, _P], Awaitable[Screen | None]]
_Handler: TypeAlias = Callable[Concatenate[_C, Interaction, _P], Coroutine[Any, Any, None]]


def private(build: Builder[_C, _P]) -> _Handler[_C, _P]:
    """Answer in a new message that only this person sees."""
    return _answering(build, thinking=True, deliver=show)


def public(build: Builder[_C, _P]) -> _Handler[_C, _P]:
    """Answer in a new message that the whole channel sees."""
    return _answering(build, thinking=True, deliver=show, ephemeral=False)


def in_place(build: Builder[_C, _P]) -> _Handler[_C, _P]:
    """Answer by redrawing the message whose button was pressed."""
    return _answering(build, thinking=False, deliver=show)


def posting(build: Builder[_C, _P]) -> _Handler[_C, _P]:
    """Answer a button with a new message that the whole channel sees."""
    return _answering(build, thinking=False, deliver=post)


def _answering(
    build: Builder[_C, _P],
    thinking: bool,
    deliver: Callable[[Interaction, Screen], Awaitable[object]],
    ephemeral: bool = True,
) -> _Handler[_C, _P]:
    @wraps(build)
    async def handler(cog: _C, interaction: Interaction, /, *args: _P.args, **kwargs: _P.kwargs) -> None:
        async def answer() -> None:
            if screen := await build(cog, interaction, *args, **kwargs):  # None if it has answered itself
                await deliver(interaction, screen)

        try:
            if interaction.response.is_done():  # as it is when consent leads on to the help
                return await answer()
            with interaction.client.admission.admit(interaction.user.id):
                if await _acknowledge(interaction, thinking, ephemeral):
                    await answer()
        except Exception as error:
            await explain(interaction, error)

    return handler


async def _acknowledge(interaction: Interaction, thinking: bool, ephemeral: bool) -> bool:
    """False for an interaction that has expired or was delivered before. Nothing is done for those."""
    try:
        await interaction.response.defer(ephemeral=ephemeral, thinking=thinking)
    except DISCORD_FAILURES as error:
        _log.warning("An interaction couldn't be acknowledged: %s", error)
        return False
    if thinking:
        interaction.extras[_PLACEHOLDER] = "private" if ephemeral else "public"
    return True


async def show(interaction: Interaction, screen: Screen) -> discord.InteractionMessage:
    message = await _deliver(
        partial(_edit, interaction.edit_original_response), screen, can_attach(interaction)
    )
    interaction.extras.pop(_PLACEHOLDER, None)
    return cast(discord.InteractionMessage, message)


async def post(interaction: Interaction, screen: Screen) -> None:
    await _deliver(interaction.followup.send, screen, can_attach(interaction))


async def _edit(edit: Callable[..., Awaitable[object]], files: list[discord.File], **fields: Any) -> object:
    return await edit(attachments=files, **fields)


async def _deliver(method: Callable[..., Awaitable[object]], screen: Screen, attach: bool) -> object:
    """A picture that Discord refuses after all gives way to its text."""
    try:
        return await method(**await message_fields(screen, attach))
    except discord.Forbidden:
        if not (attach and screen.picture):
            raise
        return await method(**await message_fields(screen, can_attach=False))


async def send(channel: object, screen: Screen, **options: Any) -> None:
    """Post outside an interaction. A channel that is gone, or closed to the bot, is passed over."""
    allowed = channel.permissions_for(channel.guild.me) if isinstance(channel, _SERVER_CHANNELS) else None
    in_thread = isinstance(channel, discord.Thread)
    if not isinstance(channel, discord.abc.Messageable) or (
        allowed and not (allowed.send_messages_in_threads if in_thread else allowed.send_messages)
    ):
        _log.warning("A message wasn't posted: its channel is gone, or the bot may not write there.")
        return
    await _deliver(partial(channel.send, **options), screen, allowed is None or allowed.attach_files)


async def redraw(client: discord.Client, channel_id: int, message_id: int, screen: Screen) -> None:
    """Edit an earlier post, if it is still there and the bot can reach it."""
    channel = client.get_channel(channel_id)
    if (
        not isinstance(channel, _SERVER_CHANNELS)
        or not (allowed := channel.permissions_for(channel.guild.me)).view_channel
    ):
        return
    message = client.get_partial_messageable(channel_id).get_partial_message(message_id)
    try:
        await _deliver(partial(_edit, message.edit), screen, allowed.attach_files)
    except DISCORD_FAILURES as error:
        _log.warning("A post couldn't be updated: %s", error)


async def explain(interaction: Interaction, error: BaseException) -> None:
    """The one error reply: always private, and never a traceback."""
    screen = error_screen(error)
    try:
        if not interaction.response.is_done():
            await interaction.response.send_message(ephemeral=True, **await message_fields(screen))
        elif interaction.extras.get(_PLACEHOLDER) == "private":
            await show(interaction, screen)
        else:
            if interaction.extras.get(_PLACEHOLDER) == "public":
                await interaction.delete_original_response()
            await interaction.followup.send(ephemeral=True, **await message_fields(screen))
    except DISCORD_FAILURES as failure:
        _log.warning("Discord refused an error reply: %s", failure)


def error_screen(error: BaseException) -> Screen:
    if isinstance(error, Refusal):
        return Screen(str(error))
    if isinstance(error, StorageError):
        _log.warning("The database failed: %s", error)
        return Screen("I couldn't use my database just now, so that wasn't saved. Try again in a minute.")
    if isinstance(error, DISCORD_FAILURES):
        _log.warning("Discord refused a reply: %s", error)
        return Screen(
            "Discord wouldn't take my reply. Any move you made is saved; run the command again to see it."
        )
    _log.error("A request failed.", exc_info=error)
    return Screen("Something went wrong on my side, and it has been logged. Please try again.")


def can_attach(interaction: Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files
