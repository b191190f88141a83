"""What the three cogs have in common."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.rules.errors import Refusal
from bot.rules.players import Player
from bot.ui.buttons import Interaction

if TYPE_CHECKING:
    from bot.client import Tilewise

_J = TypeVar("_J", bound=Callable[[Any, datetime], Awaitable[None]])
_JOB = "__tilewise_job__"


def job(method: _J) -> _J:
    """Mark a cog's method as work for each of the bot's ticks."""
    setattr(method, _JOB, True)
    return method


class Cog(commands.Cog):
    """A cog is put together from parts, one to a file, that all derive from this class."""

    def __init__(self, bot: "Tilewise") -> None:
        self.bot = bot
        self.services = bot.services

    async def cog_load(self) -> None:
        self.bot.router.register(self)
        for name, _ in inspect.getmembers(type(self), lambda member: hasattr(member, _JOB)):
            self.bot.jobs.append(getattr(self, name))


def player_of(interaction: Interaction) -> Player:
    """A user-installed app in a server that hasn't added the bot counts as a DM."""
    visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
    return Player(
        interaction.user.id, interaction.user.display_name, None if visiting else interaction.guild_id
    )


def server_of(interaction: Interaction) -> int:
    if (server := player_of(interaction).server) is None:
        raise Refusal("That works only in a server that has added Tilewise.")
    return server


def suggest(options: Iterable[str], typed: str = "") -> list[app_commands.Choice[str]]:
    """Autocomplete choices, within Discord's limits."""
    fitting = [option for option in options if typed.casefold() in option.casefold() and len(option) <= 100]
    return [app_commands.Choice(name=option, value=option) for option in fitting[:25]]


def choices(options: Iterable[str]) -> list[app_commands.Choice[str]]:
    """An enum's values as fixed choices; discord.py would show its upper-case names."""
    return suggest(map(str, options))


def author_of(message: discord.Message) -> Player:
    return Player(message.author.id, message.author.display_name, message.guild.id if message.guild else None)
