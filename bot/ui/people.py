"""Who is asking, and from where."""

import discord

from bot.rules.errors import Refusal
from bot.rules.players import Player
from bot.ui.actions import Interaction

_SERVER_INSTALL = 0


def is_visiting(interaction: Interaction) -> bool:
    """Whether the app came with a person, to a place that hasn't added it."""
    # `is_user_integration` is false for a friend who presses the installer's post, so look at the owners.
    owners = interaction._integration_owners
    return bool(owners) and _SERVER_INSTALL not in owners


def player_of(interaction: Interaction) -> Player:
    """A visit counts as a DM."""
    server = None if is_visiting(interaction) else interaction.guild_id
    return Player(interaction.user.id, interaction.user.display_name, server)


def server_of(interaction: Interaction) -> int:
    if (server := player_of(interaction).server) is None:
        raise Refusal("That works only in a server that has added Tilewise.")
    return server


def managed_server(interaction: Interaction) -> int:
    """Admins can open a command to anyone in Discord's settings, so the bot checks too."""
    server = server_of(interaction)
    allowed = interaction.permissions
    if not (allowed.manage_guild or allowed.administrator):
        raise Refusal("That needs the **Manage Server** permission.")
    return server


def channel_of(interaction: Interaction) -> int:
    assert interaction.channel_id, "only a ping comes from no channel"
    return interaction.channel_id


def author_of(message: discord.Message) -> Player:
    return Player(message.author.id, message.author.display_name, message.guild.id if message.guild else None)


def check_can_post(interaction: Interaction) -> None:
    """Discord would make the post private, without a word."""
    if interaction.guild_id and is_visiting(interaction) and not interaction.permissions.use_external_apps:
        raise Refusal(
            "Nobody else would see that: you lack the **Use External Apps** permission here. "
            "An admin can allow it, or add Tilewise to this server."
        )


def can_attach(interaction: Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files
