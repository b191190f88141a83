"""Read who is asking, and from where, out of Discord's interactions and messages."""

import discord

from bot.errors import Refusal
from bot.language import tr
from bot.members.rules import Player
from bot.ui.host import Interaction

_SERVER_INSTALL = 0


def is_visiting(interaction: Interaction) -> bool:
    """Whether the app is in a place that hasn't added its bot."""
    return _came_with_a_person(interaction) or _lacks_the_bot(interaction)


def _came_with_a_person(interaction: Interaction) -> bool:
    """Return whether the bot is here only through a user's install, and not the server's."""
    # `is_user_integration` is false for a friend who presses the installer's post, so look at the owners.
    owners = interaction._integration_owners
    return bool(owners) and _SERVER_INSTALL not in owners


def _lacks_the_bot(interaction: Interaction) -> bool:
    """Return whether an interaction comes from a server that the bot isn't in.

    A server can add the commands alone. discord.py then invents `interaction.guild`, with the bot in it.

    Discord names all of the bot's servers before any interaction, even those that are down or yet to load.
    """
    if interaction.guild_id is None:
        return False
    return interaction.client.get_guild(interaction.guild_id) is None


def player_of(interaction: Interaction) -> Player:
    """Return the player behind an interaction, with no server where the bot is only visiting."""
    server = None if is_visiting(interaction) else interaction.guild_id
    return Player(interaction.user.id, interaction.user.display_name, server)


def author_of(message: discord.Message) -> Player:
    """Return the player who sent a message."""
    return Player(message.author.id, message.author.display_name, message.guild.id if message.guild else None)


def check_can_post(interaction: Interaction) -> None:
    """Refuse if the player lacks a permission without which Discord silently makes a post private."""
    is_external = interaction.guild_id is not None and _came_with_a_person(interaction)
    if is_external and not interaction.permissions.use_external_apps:
        raise Refusal(
            tr(
                "Nobody else would see that: you lack the **Use External Apps** permission here. "
                "An admin can allow it, or add Tilewise to this server."
            )
        )


def can_attach(interaction: Interaction) -> bool:
    """Return whether an interaction's answer may have files."""
    return interaction.guild_id is None or interaction.app_permissions.attach_files


def is_in_dm(interaction: Interaction) -> bool:
    """Return whether an interaction came from a DM with the bot, and not one between people."""
    return interaction.guild_id is None and not interaction.context.private_channel
