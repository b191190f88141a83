"""The DM with a reading, for members who have asked for one after each paste."""

from dataclasses import replace

import discord

from bot.formats import number_text
from bot.language import tr, translatable
from bot.members.rules import Player
from bot.outbox.services import Outbox
from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.review.readings import errands
from bot.review.readings.services import Readings
from bot.ui.courier import Courier
from bot.ui.direct_messages import CANT_BE_REACHED, open_dm
from bot.ui.errands import KeptPost, Poster
from bot.ui.failures import UNKNOWN_CHANNEL
from bot.ui.host import Host
from bot.ui.links import ReviewPuzzleLink
from bot.ui.parts import Part
from bot.ui.screen import PRIMARY, Button, Screen
from cogs.hints.reviews.readings import reading_screen


class ReadingDM(errands.ReadingDM, KeptPost):
    """The errand that sends a member the reading of their paste."""

    what = translatable("A reading")

    async def draw(self, *, readings: Readings) -> Screen | None:
        """Draw the reading, or just a way to it if it can't be shown unasked."""
        if not await readings.is_dm_wanted(self.player, self.puzzle):
            return None
        player = Player(self.player, "", self.server)
        how_to_stop = "-# " + tr("`/me reviews` stops these messages.")
        if paste := await readings.read_unasked(player, self.puzzle):
            return replace(reading_screen(paste, await readings.palette(player)), footer=how_to_stop)
        review = Button(tr("Review my game"), ReviewPuzzleLink(self.puzzle), PRIMARY)
        return Screen(
            tr("I have your Wordle {number}.", number=number_text(self.puzzle)),
            [[review]],
            footer=how_to_stop,
        )

    async def channel_for(
        self, record: PostRecord, *, readings: Readings, host: Host, courier: Courier
    ) -> int:
        """Return the member's DM channel, opening it if need be."""
        if known := record.channel or await readings.channel_of(self.player):
            return known
        channel = await open_dm(host, courier, self.player)
        await readings.set_channel(self.player, channel)
        return channel

    async def run(self, queued: QueuedErrand, *, readings: Readings, poster: Poster, outbox: Outbox) -> None:
        """Send the DM and then leave it to its buttons. A member who can't be reached gets no more."""
        try:
            sent = await super().run(queued, poster=poster)
        except discord.HTTPException as error:
            if error.code in CANT_BE_REACHED:
                await readings.set_dms(self.player, enabled=False)
            if error.code == UNKNOWN_CHANNEL:
                await readings.set_channel(self.player, None)
            raise
        if record := sent or await outbox.record_of(queued):
            await outbox.forget(record)


PART = Part(errands=[ReadingDM])
