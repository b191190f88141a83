"""The one reaction on a paste."""

import logging
from contextlib import suppress
from functools import partial

import discord

from bot.client import Tilewise
from bot.rules.marks import Mark
from bot.store.database import StorageError
from bot.store.outbox import Debt
from bot.ui.delivery import DISCORD_FAILURES
from bot.ui.errands import Errand
from bot.ui.failures import UNKNOWN_MESSAGE, Undeliverable
from bot.ui.parts import Part
from bot.ui.permissions import permissions_in

_log = logging.getLogger(__name__)


class Reaction(Errand, name="reaction"):
    """One mark is put on a message if that is its mark, and is taken off if not."""

    what = "Reactions"
    needs = "the **Add Reactions** and **Read Message History** permissions there"

    message: int
    mark: Mark

    async def run(self, bot: Tilewise, debt: Debt) -> None:
        await self.set(bot, debt.channel or 0, await bot.services.outbox.mark_of(self.message) is self.mark)

    async def set(self, bot: Tilewise, channel: int, is_wanted: bool) -> None:
        assert bot.user, "it has logged in"
        allowed = permissions_in(bot, channel)
        if not allowed.read_message_history or (is_wanted and not allowed.add_reactions):
            raise Undeliverable(f"I need {self.needs}.")
        message = bot.get_partial_messageable(channel).get_partial_message(self.message)
        try:
            if is_wanted:
                await bot.courier.request(partial(message.add_reaction, self.mark.value))
            else:
                await bot.courier.request(partial(message.remove_reaction, self.mark.value, bot.user))
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise


async def show_failure(bot: Tilewise, message: discord.Message) -> None:
    """The one mark that can't go through the outbox, since it says that the database is failing."""
    if message.author.bot:
        return
    try:
        await Reaction(message.id, Mark.FAILED).set(bot, message.channel.id, True)
        with suppress(StorageError):
            if of_earlier_text := await bot.services.outbox.mark_of(message.id):
                await Reaction(message.id, of_earlier_text).set(bot, message.channel.id, False)
    except (Undeliverable, *DISCORD_FAILURES) as error:
        _log.warning("A reaction to message %s failed: %s", message.id, error)


async def clear_failure(bot: Tilewise, message: discord.Message) -> None:
    await bot.services.outbox.owe_marks(
        message.id, message.guild.id if message.guild else None, message.channel.id
    )


PART = Part(errands=[Reaction])
