"""What the bot may do in a channel.

It is checked first, because Discord bans an address that is refused too often.
"""

import discord


def permissions_in(client: discord.Client, channel_id: int, server: int | None = None) -> discord.Permissions:
    """Return the bot's permissions in a channel, or all of them where only Discord can say, as in a DM.

    Without its server, discord.py looks for the channel in every one.
    """
    guild = client.get_guild(server or 0)
    channel = (guild and guild.get_channel_or_thread(channel_id)) or client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return discord.Permissions.all()
    allowed = channel.permissions_for(channel.guild.me)
    if isinstance(channel, discord.Thread):
        allowed.send_messages = allowed.send_messages_in_threads
    return allowed
