"""The reigning champion's role."""

import logging

import discord

from bot.rules.seasons import leaders
from bot.rules.standings import Table
from bot.services.recaps import Recaps

_log = logging.getLogger(__name__)
_MOST_WEARERS = 10


def role_problem(guild: discord.Guild, role_id: int) -> str | None:
    if (role := guild.get_role(role_id)) is None:
        return "The champion's role no longer exists. `/setup champions` names another."
    if not guild.me.guild_permissions.manage_roles:
        return "I need the **Manage Roles** permission to give the champion's role."
    if not role.is_assignable():
        return (
            "I can't give the champion's role: it has to be an ordinary one, "
            "below my own in the list of roles."
        )
    return None


async def pass_role_on(recaps: Recaps, guild: discord.Guild, role: int, table: Table) -> None:
    """It is taken only from those whom the bot gave it to."""
    champions = {entry.player for entry in leaders(table.entries)[:_MOST_WEARERS]}
    wearers = await recaps.role_wearers(guild.id)
    for player in wearers.keys() | champions:
        wanted = role if player in champions else None
        if wearers.get(player) != wanted:
            await _swap(guild, player, wearers.get(player), wanted)
            await recaps.set_role(guild.id, player, wanted)


async def _swap(guild: discord.Guild, player: int, old: int | None, new: int | None) -> None:
    try:
        member = await guild.fetch_member(player)
        if old:
            await member.remove_roles(discord.Object(old), reason="A new champion")
        if new:
            await member.add_roles(discord.Object(new), reason="The reigning champion")
    except (discord.NotFound, discord.Forbidden) as error:
        _log.warning("The champion's role in server %s wasn't passed on: %s", guild.id, error)
