"""The Discord client as the code under it sees it, which knows nothing of the bot's features."""

from typing import Any, TypeAlias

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

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.dependencies = Dependencies()
        self._ready_shards: set[int] = set()

    @property
    def is_listening(self) -> bool:
        """Whether every shard is receiving events."""
        return self.is_ready() and self._ready_shards >= self.shards.keys()

    def is_shard_ready(self, shard: int) -> bool:
        """Return whether one shard is receiving events."""
        return shard in self._ready_shards

    async def on_shard_disconnect(self, shard: int) -> None:
        """Note that a shard has stopped receiving events."""
        self._ready_shards.discard(shard)

    async def on_shard_ready(self, shard: int) -> None:
        """Note that a shard has begun receiving events."""
        self._ready_shards.add(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        """Note that a shard has gone back to receiving events."""
        self._ready_shards.add(shard)

    @property
    def invite_url(self) -> str:
        """The link that adds the bot to a server."""
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)


Interaction: TypeAlias = discord.Interaction[Host]
