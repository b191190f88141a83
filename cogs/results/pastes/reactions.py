"""Put the one reaction on a paste, and keep it true."""

import asyncio
import logging
from collections.abc import Set
from contextlib import suppress
from datetime import datetime

import discord

from bot.client import Tilewise
from bot.rules.calendar import NEVER
from bot.rules.marks import Mark
from bot.store.changes import Change, Owed
from bot.store.database import StorageError
from bot.ui.delivery import DISCORD_FAILURES
from bot.ui.parts import Part
from bot.ui.scheduler import Timed

_log = logging.getLogger(__name__)


class Reactions:
    def __init__(self, bot: Tilewise) -> None:
        self._bot = bot
        self._outbox = bot.services.outbox
        self._renewing = asyncio.Lock()
        self._is_wanted = False
        self.part = Part(listeners=[self.on_committed], jobs=[Timed(self._renew_all, wakes_on=(Owed,))])

    async def show_failure(self, message: discord.Message, has_failed: bool) -> None:
        """The one mark that the database can't be told of."""
        if message.author.bot:
            return
        await self._set(message.channel.id, message.id, Mark.FAILED, has_failed)
        if message.edited_at:  # its mark is of its earlier text, until the edit is stored
            with suppress(StorageError):
                if mark := await self._outbox.mark_of(message.id):
                    await self._set(message.channel.id, message.id, mark, not has_failed)

    async def on_committed(self, changes: Set[Change]) -> None:
        """One pass runs at a time. In a rush, a pass for each paste would pile up."""
        self._is_wanted |= Owed() in changes
        if self._renewing.locked():
            return
        async with self._renewing:
            while self._is_wanted:
                self._is_wanted = False
                with suppress(StorageError):  # the periodic job tries again
                    await self._renew_all(self._bot.services.now())

    async def _renew_all(self, now: datetime) -> datetime:
        again = NEVER
        for debt in await self._outbox.pending("reaction"):
            message, mark = debt.subject.split(":")
            is_wanted = await self._outbox.mark_of(int(message)) == mark
            if await self._set(debt.channel or 0, int(message), mark, is_wanted):
                await self._outbox.paid(debt)
            else:
                again = now
        return again

    async def _set(self, channel: int, message_id: int, mark: str, is_wanted: bool) -> bool:
        """False if Discord failed in a way that is worth another try."""
        if not (self._bot.user and _may_react(self._bot.get_channel(channel))):
            return True
        message = self._bot.get_partial_messageable(channel).get_partial_message(message_id)
        try:
            if is_wanted:
                await message.add_reaction(str(mark))
            else:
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
