"""Daily reminders: setting one, and which to send."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.rules.calendar import NEVER, puzzle_at
from bot.rules.errors import Refusal
from bot.rules.players import Player
from bot.rules.recaps import next_hour
from bot.rules.reminders import TOO_LATE, Reminder
from bot.rules.zones import known_zone
from bot.services.base import Service
from bot.store import players, reminders

_USUAL_HOUR = 20


class Reminders(Service):
    async def set(self, player: Player, hour: int | None, zone: str | None) -> Reminder:
        """What isn't given stays as it was."""
        async with self._database.write() as db:
            if not (await players.profile(db, player.id)).tracked:
                raise Refusal("With `/me tracking` off, I can't tell whether you have played.")
            before = await reminders.get(db, player.id)
            usual_zone = before.zone if before else (await self._zone(db, player.server)).key
            zone = known_zone(zone) if zone else usual_zone
            if hour is None:
                hour = before.hour if before else _USUAL_HOUR
            reminder = Reminder(player.id, hour, zone, next_hour(hour, ZoneInfo(zone), self._now()))
            await reminders.put(db, reminder)
        return reminder

    async def stop(self, player: int) -> None:
        async with self._database.write() as db:
            await reminders.delete(db, player)

    async def next_due(self) -> datetime:
        async with self._database.read() as db:
            earliest = await reminders.earliest(db)
        return earliest.due if earliest else NEVER

    async def take_one(self, now: datetime) -> Reminder | None:
        """Move the earliest on to its next day, and return it if it is to be sent. So none is sent twice."""
        async with self._database.write() as db:
            if (reminder := await reminders.earliest(db)) is None or reminder.due > now:
                return None
            zone = ZoneInfo(reminder.zone)
            today = puzzle_at(reminder.due, zone)
            played_yesterday, played = [
                await reminders.has_played(db, reminder.player, day) for day in (today - 1, today)
            ]
            is_wanted = not played and now - reminder.due < TOO_LATE
            unheeded = 0 if played or played_yesterday else reminder.unheeded
            moved = replace(
                reminder,
                due=next_hour(reminder.hour, zone, now),
                unheeded=unheeded + 1 if is_wanted else unheeded,
            )
            await (reminders.delete(db, moved.player) if moved.is_last else reminders.put(db, moved))
        return moved if is_wanted else None
