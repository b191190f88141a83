"""The Discord client as the code under it sees it, which knows nothing of the bot's features."""

from typing import TypeAlias

import discord
from discord.ext import commands

from bot.ui.dependencies import Dependencies

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
    read_message_history=True,
)


class Host(commands.AutoShardedBot):
    """A sharded client that carries the dependencies of its handlers."""

    dependencies: Dependencies

    @property
    def invite_url(self) -> str:
        """The link that adds the bot to a server."""
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)


Interaction: TypeAlias = discord.Interaction[Host]
