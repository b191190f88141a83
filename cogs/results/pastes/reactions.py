"""The one reaction on a paste."""

from contextlib import suppress

import discord

from bot.client import Tilewise
from bot.database.connection import StorageError
from bot.outbox.store.errands import QueuedErrand
from bot.results.rules.reactions import Reaction
from bot.ui.courier import Errand
from bot.ui.parts import Part
from bot.ui.reactions import NEEDS, Reactor


class React(Errand, name="reaction"):
    """One mark is put on a message if that is its mark, and is taken off if not."""

    what = "Reactions"
    needs = NEEDS

    message: int
    mark: Reaction

    async def run(self, debt: QueuedErrand, *, bot: Tilewise) -> None:
        is_wanted = await bot.services.outbox.reaction_to(self.message) is self.mark
        await bot.dependencies.get(Reactor).react(debt.channel or 0, self.message, self.mark.value, is_wanted)


async def show_failure(bot: Tilewise, message: discord.Message) -> None:
    if message.author.bot:
        return
    await bot.dependencies.get(Reactor).react_now(message, Reaction.FAILED.value)
    with suppress(StorageError):
        if of_earlier_text := await bot.services.outbox.reaction_to(message.id):
            await bot.dependencies.get(Reactor).react_now(message, of_earlier_text.value, is_wanted=False)


async def clear_failure(bot: Tilewise, message: discord.Message) -> None:
    await bot.services.outbox.queue_reactions(
        message.id, message.guild.id if message.guild else None, message.channel.id
    )


PART = Part(errands=[React])
