"""Put a reaction of the bot's on a message, or take it off."""

import logging
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.ui.delivery import DISCORD_FAILURES
from bot.ui.failures import UNKNOWN_MESSAGE, Undeliverable
from bot.ui.permissions import permissions_in

if TYPE_CHECKING:
    from bot.client import Tilewise

_log = logging.getLogger(__name__)

NEEDS = "the **Add Reactions** and **Read Message History** permissions there"


async def react(bot: "Tilewise", channel: int, message_id: int, emoji: str, is_wanted: bool = True) -> None:
    """For an errand. A message that has been deleted needs nothing."""
    assert bot.user, "it has logged in"
    allowed = permissions_in(bot, channel)
    if not allowed.read_message_history or (is_wanted and not allowed.add_reactions):
        raise Undeliverable(f"I need {NEEDS}.")
    message = bot.get_partial_messageable(channel).get_partial_message(message_id)
    try:
        if is_wanted:
            await bot.courier.request(partial(message.add_reaction, emoji))
        else:
            await bot.courier.request(partial(message.remove_reaction, emoji, bot.user))
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise


async def react_now(bot: "Tilewise", message: discord.Message, emoji: str, is_wanted: bool = True) -> None:
    """One try, for when the database is failing and so the outbox can't be used."""
    try:
        await react(bot, message.channel.id, message.id, emoji, is_wanted)
    except (Undeliverable, *DISCORD_FAILURES) as error:
        _log.warning("A reaction to message %s failed: %s", message.id, error)
