"""The one reaction on a paste."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.database.connection import StorageError
from bot.language import translatable
from bot.outbox.store.errands import QueuedErrand
from bot.results import errands
from bot.results.rules.reactions import Reaction
from bot.results.services import Reactions
from bot.ui.courier import Errand
from bot.ui.parts import Part
from bot.ui.people import author_of
from bot.ui.reactions import NEEDS, Reactor


class React(errands.React, Errand):
    """The errand that puts one emoji on a message if that is its reaction, and takes it off if not."""

    what = translatable("Reactions")
    needs = NEEDS

    async def run(self, queued: QueuedErrand, *, reactions: Reactions, reactor: Reactor) -> None:
        """Bring this emoji into line with the message's stored reaction."""
        is_wanted = await reactions.reaction_to(self.message) is self.reaction
        await reactor.react(queued.server, queued.channel or 0, self.message, self.reaction.value, is_wanted)


@dataclass(kw_only=True, eq=False)
class FailureReaction:
    """Shows on a paste that the database couldn't take it yet."""

    reactions: Reactions
    reactor: Reactor

    async def show(self, message: discord.Message) -> None:
        """Put the reaction of failure on a member's message, in place of that to its earlier text."""
        if message.author.bot:
            return
        self.reactions.note_waiting(author_of(message), message.channel.id, message.id)
        await self.reactor.react_now(message, Reaction.FAILED.value)
        with suppress(StorageError):
            if of_earlier_text := await self.reactions.reaction_to(message.id):
                await self.reactor.react_now(message, of_earlier_text.value, is_wanted=False)

    async def clear(self, message: discord.Message) -> None:
        """Queue the swap of the reaction of failure for the message's own."""
        server = message.guild.id if message.guild else None
        await self.reactions.queue_reactions(message.id, server, message.channel.id)


PART = Part(errands=[React])
