"""Read an edit, whether the bot heard it or a catch-up found it."""

from dataclasses import replace

import discord

from bot.client import Tilewise
from bot.intake.rules import Incoming, ShareMessage
from bot.results.rules.reports import Origin
from bot.results.rules.shares import Reading
from bot.ui.people import author_of
from cogs.results.pastes.reading import MessageReader


async def read_edit(bot: Tilewise, reader: MessageReader, message: discord.Message) -> Incoming | None:
    """Return what an edited message now reports. A share that was edited away is an empty post."""
    if message.guild and not bot.intents.message_content:
        return None  # every text would look erased
    incoming = await reader.read(message)
    if message.author.bot:
        return incoming
    if incoming is None and await bot.services.results.came_from(message.id):
        author = author_of(message)
        origin = Origin(message.id, message.created_at, author.server, edited=message.edited_at)
        incoming = ShareMessage(origin, author, Reading(), reacts_in=message.channel.id)
    return replace(incoming, edit_seen=True) if isinstance(incoming, ShareMessage) else incoming
