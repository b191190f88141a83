"""Put the one reaction on a paste, and keep it true."""

import asyncio
import logging
from collections.abc import Set
from contextlib import suppress
from datetime import datetime

import discord

from bot.client import Tilewise
from bot.rules.marks import Mark
from bot.services.locks import Locks
from bot.services.timers import NEVER
from bot.store.database import StorageError
from bot.ui.delivery import DISCORD_FAILURES
from bot.ui.parts import Part
from bot.ui.scheduler import Timed

_log = logging.getLogger(__name__)


class Marks:
    def __init__(self, bot: Tilewise) -> None:
        self._bot, self._marks = bot, bot.services.marks
        self.turns = Locks()  # a message's events are handled in the order they came
        self._renewing, self._is_wanted = asyncio.Lock(), False
        self.part = Part(
            listeners=[self.on_results_changed], jobs=[Timed(self._renew_all, bot.services.timers.marks)]
        )

    async def set(self, message: discord.Message, mark: Mark | None, edited: bool = False) -> bool:
        """Leave this mark and no other. False if Discord failed in a way that is worth another try.

        An edit event doesn't say which reactions are ours, so after one every other mark is taken off.
        """
        if message.author.bot:
            return True
        ours = {str(reaction.emoji) for reaction in message.reactions if reaction.me}
        stale = {each.value for each in Mark} if edited else ours
        return await self._swap(
            message.channel.id, message.id, None if mark in ours else mark, stale - {mark}
        )

    async def on_results_changed(self) -> None:
        """One pass runs at a time. In a rush, a pass for each paste would pile up."""
        self._is_wanted = True
        if self._renewing.locked():
            return
        async with self._renewing:
            while self._is_wanted:
                self._is_wanted = False
                with suppress(StorageError):  # the periodic job tries again
                    await self._renew_all(self._bot.services.now())

    async def _renew_all(self, now: datetime) -> datetime:
        renewed = [await self._renew(message) for message in await self._marks.stale()]
        return NEVER if all(renewed) else now

    async def _renew(self, message: int) -> bool:
        async with self.turns[message]:
            if (checked := await self._marks.check(message)) is None:
                return True
            paste, mark = checked
            stale = {paste.mark} if paste.mark else set[str]()
            if mark != paste.mark and not await self._swap(paste.channel, message, mark, stale):
                return False
            await self._marks.shown(paste, mark)
            return True

    async def _swap(self, channel: int, message_id: int, new: Mark | None, stale: Set[str]) -> bool:
        if not (self._bot.user and _may_react(self._bot.get_channel(channel))):
            return True
        message = self._bot.get_partial_messageable(channel).get_partial_message(message_id)
        try:
            if new:
                await message.add_reaction(new.value)
            for mark in stale:
                with suppress(discord.NotFound):
                    await message.remove_reaction(str(mark), self._bot.user)
        except DISCORD_FAILURES as error:
            _log.warning("A reaction to message %s failed: %s", message_id, error)
            return isinstance(error, discord.Forbidden | discord.NotFound)
        return True


def _may_react(channel: object) -> bool:
    """Checked first, because Discord bans an address that is refused too often."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return True
    allowed = channel.permissions_for(channel.guild.me)
    return allowed.add_reactions and allowed.read_message_history
