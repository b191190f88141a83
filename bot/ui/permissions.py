"""What the bot may do in a channel.

It is checked first, because Discord bans an address that is refused too often.
"""

import discord


def permissions_in(client: discord.Client, channel_id: int) -> discord.Permissions:
    """Return the bot's permissions in a channel, or all of them where only Discord can say, as in a DM."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return discord.Permissions.all()
    allowed = channel.permissions_for(channel.guild.me)
    if isinstance(channel, discord.Thread):
        allowed.send_messages = allowed.send_messages_in_threads
    return allowed
