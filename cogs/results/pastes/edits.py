"""Read an edit, whether the bot heard it or a catch-up found it."""

from dataclasses import replace

import discord

from bot.client import Tilewise
from bot.results.rules.reports import Origin, Post, ShareMessage
from bot.results.rules.shares import Reading
from bot.ui.people import author_of
from cogs.results.pastes.reading import MessageReader


async def read_edit(bot: Tilewise, reader: MessageReader, message: discord.Message) -> Post | None:
    """Return what an edited message now reports. A share that was edited away is an empty post."""
    if message.guild and not bot.intents.message_content:
        return None  # every text would look erased
    post = await reader.read(message)
    if message.author.bot:
        return post
    if post is None and await bot.services.results.came_from(message.id):
        author = author_of(message)
        origin = Origin(message.id, message.created_at, author.server, edited=message.edited_at)
        post = ShareMessage(origin, author, Reading(), reacts_in=message.channel.id)
    return replace(post, edit_seen=True) if isinstance(post, ShareMessage) else post
