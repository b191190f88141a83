"""What the three cogs have in common."""

from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from bot.rules.players import Player
from bot.ui.buttons import Interaction

if TYPE_CHECKING:
    from bot.client import Tilewise


class Cog(commands.Cog):
    """A cog is put together from parts, one to a file, that all derive from this class."""

    def __init__(self, bot: "Tilewise") -> None:
        self.bot = bot
        self.services = bot.services

    async def cog_load(self) -> None:
        self.bot.router.register(self)


def player_of(interaction: Interaction) -> Player:
    """A user-installed app in a server that hasn't added the bot counts as a DM."""
    visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
    return Player(
        interaction.user.id, interaction.user.display_name, None if visiting else interaction.guild_id
    )


def author_of(message: discord.Message) -> Player:
    return Player(message.author.id, message.author.display_name, message.guild.id if message.guild else None)
