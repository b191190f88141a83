"""The reminders that members asked for."""

from datetime import UTC, datetime, timedelta

import discord

from bot.account.changes import ReminderChanged
from bot.account.reminders.rules import Reminder
from bot.account.reminders.services import Reminders
from bot.language import tr, translatable
from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.results.render import title_name
from bot.ui.actions import Action
from bot.ui.courier import Courier
from bot.ui.direct_messages import CANT_BE_REACHED, open_dm
from bot.ui.errands import KeptPost, Poster
from bot.ui.failures import UNKNOWN_CHANNEL
from bot.ui.host import Host
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.scheduler import Timed
from bot.ui.screen import Button, Layout, Screen
from bot.wordle.text import lines
from cogs.results.scans.catch_up import CatchUp

_KEPT = timedelta(days=1)


class StopReminders(Action, name="stop-reminders"):
    """Stops the player's daily reminder."""

    async def run(self, request: Request, *, reminders: Reminders) -> Screen:
        """Stop it, and say how to start it again."""
        await reminders.stop(request.player.id)
        return Screen(tr("No more reminders. `/me remind` starts them again."))


class ReminderDM(KeptPost, name="reminder"):
    """The DM that reminds a member to play."""

    what = translatable("A reminder")

    player: int
    due: int  # in Unix seconds
    is_last: bool

    async def draw(self, *, reminders: Reminders) -> Screen | None:
        """Draw the reminder, unless it is no longer wanted."""
        due = datetime.fromtimestamp(self.due, UTC)
        slug = await reminders.game_awaited(self.player, due, self.is_last)
        if slug is None:
            return None
        nudge = tr(
            "I have no result from you for today's {game}. There is still time!", game=title_name(slug)
        )
        if self.is_last:
            last = tr(
                "That makes a week without a game, so this is my last reminder. "
                "`/me remind` starts them again."
            )
            return Screen(lines(nudge, f"-# {last}"), layout=Layout.PLAIN)
        return Screen(nudge, [[Button(tr("Stop"), StopReminders())]], layout=Layout.PLAIN)

    async def channel_for(
        self, record: PostRecord, *, reminders: Reminders, host: Host, courier: Courier
    ) -> int:
        """Return the member's DM channel, opening it if need be."""
        if known := record.channel or await reminders.channel_of(self.player):
            return known
        channel = await open_dm(host, courier, self.player)
        await reminders.set_channel(self.player, channel)
        return channel

    async def run(self, queued: QueuedErrand, *, reminders: Reminders, poster: Poster) -> PostRecord | None:
        """Send the reminder, and stop those of a member who can't be reached."""
        try:
            return await super().run(queued, poster=poster)
        except discord.HTTPException as error:
            if error.code in CANT_BE_REACHED:
                await reminders.stop(self.player)
            if error.code == UNKNOWN_CHANNEL:
                await reminders.set_channel(self.player, None)
            raise


class ReminderClock:
    """Queues each reminder when its time comes, unless a missed result may still turn up."""

    def __init__(self, *, reminders: Reminders, catch_up: CatchUp) -> None:
        self._reminders = reminders
        self._catch_up = catch_up
        job = Timed(self._queue_reminders, wakes_on=(ReminderChanged,))
        self.part = Part(actions=[StopReminders], errands=[ReminderDM], jobs=[job])

    async def _queue_reminders(self, now: datetime) -> datetime:
        return now if self._catch_up.is_looking else await self._reminders.queue_due(now, _record_for)


def _record_for(reminder: Reminder, moved: Reminder) -> PostRecord:
    """Return the outbox's record for a reminder's DM."""
    dm = ReminderDM(reminder.player, int(reminder.due.timestamp()), moved.is_last)
    return PostRecord(dm.name, dm.subject, player=reminder.player, expires=(reminder.due + _KEPT).timestamp())
