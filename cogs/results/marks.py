"""The one reaction that a paste gets."""

import logging
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.rules.posts import Outcome
from bot.services.intake import Receipt
from bot.ui.delivery import DISCORD_FAILURES

_log = logging.getLogger(__name__)

STORED, IMPOSSIBLE, REPEATED, FAILED = "✅", "⚠️", "🔁", "⏳"


def mark_for(receipts: Sequence[Receipt]) -> str | None:
    outcomes = {receipt.outcome for receipt in receipts}
    if Outcome.UNTRACKED in outcomes or not outcomes:
        return None
    if Outcome.REFUSED in outcomes:
        return IMPOSSIBLE
    return REPEATED if outcomes <= {Outcome.OUTRANKED, Outcome.REMOVED} else STORED


async def set_mark(message: discord.Message, mark: str | None, edited: bool = False) -> bool:
    """Leave this mark and no other. False if Discord failed in a way that is worth another try.

    An edit event doesn't say which reactions are ours, so after one every other mark is taken off.
    """
    if message.author.bot or not _may_react(message):
        return True
    ours = {str(reaction.emoji) for reaction in message.reactions if reaction.me}
    me = message.guild.me if message.guild else getattr(message.channel, "me", None)
    try:
        if mark and mark not in ours:
            await message.add_reaction(mark)
        for stale in ({STORED, IMPOSSIBLE, REPEATED, FAILED} if edited else ours) - {mark}:
            if me:
                await _take_off(message, stale, me)
    except DISCORD_FAILURES as error:
        _log.warning("A reaction to %s failed: %s", message.jump_url, error)
        return isinstance(error, discord.Forbidden | discord.NotFound)
    return True


async def _take_off(message: discord.Message, mark: str, me: discord.abc.Snowflake) -> None:
    with suppress(discord.NotFound):
        await message.remove_reaction(mark, me)


def _may_react(message: discord.Message) -> bool:
    """Checked first, because Discord bans an address that is refused too often."""
    if message.guild is None or isinstance(message.channel, discord.PartialMessageable):
        return True
    allowed = message.channel.permissions_for(message.guild.me)
    return allowed.add_reactions and allowed.read_message_history
