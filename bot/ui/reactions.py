"""Put a reaction of the bot's on a message, or take it off."""

import logging
from functools import partial

import discord

from bot.language import translatable
from bot.ui.courier import Courier
from bot.ui.failures import DISCORD_FAILURES, UNKNOWN_MESSAGE, Undeliverable
from bot.ui.host import Host
from bot.ui.permissions import permissions_in

_log = logging.getLogger(__name__)

NEEDS = translatable("I need the **Add Reactions** and **Read Message History** permissions there.")


class Reactor:
    """Adds and removes the bot's reactions."""

    def __init__(self, host: Host, courier: Courier) -> None:
        self._host = host
        self._courier = courier

    async def react(
        self, server: int | None, channel: int, message_id: int, emoji: str, is_wanted: bool = True
    ) -> None:
        """Add or remove a reaction as part of an errand. A deleted message needs nothing."""
        assert self._host.user, "it has logged in"
        allowed = permissions_in(self._host, channel, server)
        if not allowed.read_message_history or (is_wanted and not allowed.add_reactions):
            raise Undeliverable(NEEDS)
        message = self._host.get_partial_messageable(channel).get_partial_message(message_id)
        try:
            if is_wanted:
                await self._courier.request(partial(message.add_reaction, emoji))
            else:
                await self._courier.request(partial(message.remove_reaction, emoji, self._host.user))
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise

    async def react_now(self, message: discord.Message, emoji: str, is_wanted: bool = True) -> None:
        """Try a reaction once, for when the database is failing and the outbox can't be used."""
        try:
            server = message.guild.id if message.guild else None
            await self.react(server, message.channel.id, message.id, emoji, is_wanted)
        except (Undeliverable, *DISCORD_FAILURES) as error:
            _log.warning("A reaction to message %s failed: %s", message.id, error)
