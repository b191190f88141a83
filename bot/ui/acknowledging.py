"""The first response to an interaction, which tells Discord that an answer will follow."""

import logging

import aiohttp
import discord

from bot.ui.actions import Reply
from bot.ui.delivery import ACKNOWLEDGED, DISCORD_FAILURES, THINKING, check_still_public
from bot.ui.failures import ALREADY_ACKNOWLEDGED
from bot.ui.host import Interaction

_log = logging.getLogger(__name__)
_NEW_MESSAGES = (Reply.PRIVATE, Reply.PUBLIC)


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
    check_still_public(interaction, is_private)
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
