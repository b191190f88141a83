"""The reminders that members asked for."""

from datetime import UTC, datetime, timedelta
from functools import partial

import discord

from bot.account.changes import ReminderChanged
from bot.account.reminders.rules import Reminder
from bot.client import Tilewise
from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.ui.actions import Action
from bot.ui.errands import KeptPost, Poster
from bot.ui.failures import UNKNOWN_CHANNEL, UNKNOWN_USER
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.scheduler import Timed
from bot.ui.screen import Button, Layout, Screen
from bot.wordle.text import lines
from cogs.results.scans.catch_up import CatchUp

_CANT_BE_REACHED = (50007, 50278, UNKNOWN_USER)  # Discord's error codes
_KEPT = timedelta(days=1)
_NUDGE = "I have no result from you yet today. There is still time for Wordle!"
_LAST = "-# That makes a week without a game, so this is my last reminder. `/me remind` starts them again."


class StopReminders(Action, name="stop-reminders"):
    async def run(self, request: Request) -> Screen:
        await request.services.reminders.stop(request.player.id)
        return Screen("No more reminders. `/me remind` starts them again.")


class ReminderDM(KeptPost, name="reminder"):
    what = "A reminder"

    player: int
    due: int  # in Unix seconds
    is_last: bool

    async def draw(self, *, bot: Tilewise) -> Screen | None:
        due = datetime.fromtimestamp(self.due, UTC)
        if not await bot.services.reminders.is_still_wanted(self.player, due, self.is_last):
            return None
        if self.is_last:
            return Screen(lines(_NUDGE, _LAST), layout=Layout.PLAIN)
        return Screen(_NUDGE, [[Button("Stop", StopReminders())]], layout=Layout.PLAIN)

    async def channel_for(self, posting: PostRecord, *, bot: Tilewise) -> int:
        if known := posting.channel or await bot.services.reminders.channel_of(self.player):
            return known
        # `create_dm` sends the id as a number, where Discord's description asks for a string.
        opened = await bot.courier.request(partial(bot.http.start_private_message, str(self.player)))
        await bot.services.reminders.set_channel(self.player, int(opened["id"]))
        return int(opened["id"])

    async def run(self, debt: QueuedErrand, *, bot: Tilewise, poster: Poster) -> PostRecord | None:
        try:
            return await super().run(debt, poster=poster)
        except discord.HTTPException as error:
            if error.code in _CANT_BE_REACHED:
                await bot.services.reminders.stop(self.player)
            if error.code == UNKNOWN_CHANNEL:
                await bot.services.reminders.set_channel(self.player, None)
            raise


class ReminderClock:
    def __init__(self, bot: Tilewise, catch_up: CatchUp) -> None:
        self._reminders = bot.services.reminders
        self._catch_up = catch_up
        job = Timed(self._owe_due, wakes_on=(ReminderChanged,))
        self.part = Part(actions=[StopReminders], errands=[ReminderDM], jobs=[job])

    async def _owe_due(self, now: datetime) -> datetime:
        return now if self._catch_up.is_looking else await self._reminders.owe_due(now, _posting)


def _posting(reminder: Reminder, moved: Reminder) -> PostRecord:
    dm = ReminderDM(reminder.player, int(reminder.due.timestamp()), moved.is_last)
    return PostRecord(dm.name, dm.subject, player=reminder.player, expires=(reminder.due + _KEPT).timestamp())
