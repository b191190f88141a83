"""Put a screen on Discord: as an interaction's answer, as a post, or over an earlier post."""

import hashlib
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

import aiohttp
import discord

from bot.errors import Refusal
from bot.language import tr, translatable
from bot.outbox.services import Outbox
from bot.play.services.typed_guesses import TypedGuesses
from bot.ui.actions import ANYONE, Reply
from bot.ui.failures import ALREADY_ACKNOWLEDGED, DISCORD_FAILURES
from bot.ui.host import Interaction
from bot.ui.layout import message_fields
from bot.ui.people import can_attach, is_in_dm
from bot.ui.screen import Screen
from bot.wordle.text import lines

_log = logging.getLogger(__name__)
_T = TypeVar("_T")

_NEW_MESSAGES = (Reply.PRIVATE, Reply.PUBLIC)
_REFUSALS_OF_PICTURES = (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

# Keys of `interaction.extras`.
ACKNOWLEDGED = "acknowledged"  # discord.py doesn't know it if Discord's answer was lost
IS_PUBLIC = "is public"  # whether others see the answer
OWNER = "owner"  # whose buttons the answer carries
THINKING = "thinking"  # the reply whose "thinking" message is yet to be replaced
OVER_POST = "over post"  # the id of the public message that the answer replaces
SHOWN = "shown"  # the screen that was its answer, and the id of that message

_MADE_PRIVATE = translatable(
    "Discord would show that only to you, so it isn't posted. Slowmode, AutoMod or not being allowed to "
    "send messages here can cause that. Try again later, or in another channel."
)


async def acknowledge(interaction: Interaction, reply: Reply) -> bool:
    """Defer an interaction's answer, and return whether one can be given. An expired interaction gets none.

    A public reply that Discord makes private is refused here, before anything has been started for it.
    """
    try:
        is_private = await _defer_surely(interaction, reply)
    except DISCORD_FAILURES as error:
        _log.warning("An interaction couldn't be acknowledged: %s", error)
        return False
    interaction.extras[ACKNOWLEDGED] = True
    if reply in _NEW_MESSAGES:
        interaction.extras[THINKING] = reply
    _check_still_public(interaction, is_private)
    return True


async def _defer_surely(interaction: Interaction, reply: Reply) -> bool:
    """Defer, and try again after a broken connection, as discord.py does after a 5xx."""
    try:
        return await _defer(interaction, reply)
    except aiohttp.ClientConnectionError:
        return await _defer(interaction, reply)


async def _defer(interaction: Interaction, reply: Reply) -> bool:
    """Defer, and return whether Discord says that the answer will be private."""
    try:
        receipt = await interaction.response.defer(
            ephemeral=reply is not Reply.PUBLIC, thinking=reply in _NEW_MESSAGES
        )
    except discord.HTTPException as error:
        if error.code != ALREADY_ACKNOWLEDGED:
            raise
        return False  # an earlier try had landed, and its receipt was lost
    return receipt is not None and receipt.is_ephemeral()


async def show(interaction: Interaction, screen: Screen) -> discord.InteractionMessage:
    """Answer an interaction that has been acknowledged."""
    method = partial(_edit, interaction.edit_original_response)
    message = await _deliver(method, screen, interaction.extras[OWNER], can_attach(interaction))
    _check_still_public(interaction, is_private=message.flags.ephemeral)
    is_new = interaction.extras.pop(THINKING, None) is not None
    if is_in_dm(interaction) and (is_new or screen.board_of):
        await interaction.client.dependencies.get(TypedGuesses).note_last_in_dm(
            interaction.user.id, screen.board_of
        )
    interaction.extras[SHOWN] = (screen, message.id)
    if post_id := interaction.extras.get(OVER_POST):
        await interaction.client.dependencies.get(Outbox).redrawn(post_id, digest_of(screen))
    return message


def _check_still_public(interaction: Interaction, is_private: bool) -> None:
    """Refuse if Discord has made a public reply private. The refusal then takes that reply's place."""
    if is_private and interaction.extras.get(THINKING) is Reply.PUBLIC:
        interaction.extras[THINKING] = Reply.PRIVATE
        raise Refusal(tr(_MADE_PRIVATE))


async def post(interaction: Interaction, screen: Screen) -> discord.WebhookMessage:
    """Follow an interaction's answer with a post, or refuse if Discord makes that private."""
    method = partial(interaction.followup.send, wait=True)
    message: discord.WebhookMessage = await _deliver(method, screen, ANYONE, can_attach(interaction))
    if message.flags.ephemeral:
        raise Refusal(tr(_MADE_PRIVATE))
    return message


async def send(
    channel: discord.abc.Messageable, screen: Screen, attach: bool = True, **options: Any
) -> discord.Message:
    """Send a screen to a channel as a new message."""
    return await _deliver(partial(channel.send, **options), screen, ANYONE, attach)


async def edit(message: discord.PartialMessage, screen: Screen, attach: bool) -> None:
    """Replace a message's content with a screen."""
    await _deliver(partial(_edit, message.edit), screen, ANYONE, attach)


def digest_of(screen: Screen) -> str:
    """Return a short hash of what a screen shows, by which a change is noticed."""
    return text_digest(
        repr((lines(screen.text, screen.footer), screen.picture and screen.picture.alt, screen.rows))
    )


def text_digest(text: str) -> str:
    """Return a hash of a text that is short enough for a nonce, trimming it as Discord does."""
    return hashlib.sha256(text.strip().encode()).hexdigest()[:24]


def text_of(message: discord.Message) -> str:
    """Return a message's text, whether it is plain or made of components."""
    components = getattr(message, "components", ())  # discord.py leaves it unset if Discord does
    return "\n".join([message.content, *_texts(components)]).strip()


def _texts(components: Iterable[Any]) -> Iterator[str]:
    """Yield the text of each component, however deeply nested."""
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        yield from _texts(getattr(component, "children", ()))


async def _edit(method: Callable[..., Awaitable[_T]], files: list[discord.File], **fields: Any) -> _T:
    """Call one of Discord's edit methods, with the files as its attachments."""
    return await method(attachments=files, **fields)


async def _deliver(method: Callable[..., Awaitable[_T]], screen: Screen, owner: int, attach: bool) -> _T:
    """Send a screen by some method. A picture that Discord refuses gives way to its text."""
    try:
        return await method(**await message_fields(screen, owner, attach))
    except discord.HTTPException as error:
        if not (attach and screen.picture and error.status in _REFUSALS_OF_PICTURES):
            raise
        return await method(**await message_fields(screen, owner, can_attach=False))
