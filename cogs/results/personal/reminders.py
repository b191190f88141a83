"""Send the reminders that members asked for."""

import logging
from datetime import datetime

import discord

from bot.client import Tilewise
from bot.render.text import lines
from bot.rules.reminders import Reminder
from bot.store.changes import ReminderChanged
from bot.ui.actions import Action, Interaction
from bot.ui.delivery import DISCORD_FAILURES, send
from bot.ui.parts import Part
from bot.ui.scheduler import Timed
from bot.ui.screen import Button, Layout, Screen
from cogs.results.scans.catch_up import CatchUp

_log = logging.getLogger(__name__)


class StopReminders(Action, name="stop-reminders"):
    async def run(self, interaction: Interaction) -> Screen:
        await interaction.client.services.reminders.stop(interaction.user.id)
        return Screen("No more reminders. `/me remind` starts them again.")


class ReminderSender:
    def __init__(self, bot: Tilewise, catch_up: CatchUp) -> None:
        self._bot = bot
        self._reminders = bot.services.reminders
        self._catch_up = catch_up
        self.part = Part(actions=[StopReminders], jobs=[Timed(self._send_due, wakes_on=(ReminderChanged,))])

    async def _send_due(self, now: datetime) -> datetime:
        while (due := await self._reminders.next_due()) <= now and not self._catch_up.is_looking:
            if reminder := await self._reminders.take_one(now):
                await self._send(reminder)
        return due

    async def _send(self, reminder: Reminder) -> None:
        last = (
            "-# That makes a week without a game, so this is my last reminder. "
            "`/me remind` starts them again."
        )
        text = lines(
            "I have no result from you yet today. There is still time for Wordle!",
            last if reminder.is_last else None,
        )
        buttons = [] if reminder.is_last else [Button("Stop", StopReminders())]
        try:
            # `create_dm` sends the id as a number, where Discord's description asks for a string.
            opened = await self._bot.http.start_private_message(str(reminder.player))
            channel = self._bot.get_partial_messageable(int(opened["id"]))
            await send(channel, Screen(text, [buttons], layout=Layout.PLAIN))
        except (discord.Forbidden, discord.NotFound):  # their DMs are closed
            await self._reminders.stop(reminder.player)
        except DISCORD_FAILURES as error:
            _log.warning("A reminder wasn't sent: %s", error)
