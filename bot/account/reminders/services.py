"""Daily reminders: setting one, and which to send."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.account.reminders import store as reminders
from bot.account.reminders.rules import LATELY, TOO_LATE, Reminder, game_to_remind_of
from bot.database.session import Session
from bot.dates.puzzles import NEVER, next_hour, puzzle_at
from bot.dates.zones import known_zone
from bot.errors import Refusal
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.outbox.store import posts
from bot.outbox.store.posts import PostRecord
from bot.results.rules.ledger import Key
from bot.results.store import reports, results
from bot.service import Service

_USUAL_HOUR = 20
_AT_ONCE = 100


class Reminders(Service):
    """Sets, stops and queues members' daily reminders."""

    async def set(self, player: Player, hour: int | None, zone: str | None) -> Reminder:
        """Start or change a member's reminder. What isn't given stays as it was."""
        async with self._database.write() as db:
            if not (await players.profile(db, player.id)).tracked:
                raise Refusal(tr("With `/me tracking` off, I can't tell whether you have played."))
            before = await reminders.get(db, player.id)
            usual_zone = before.zone if before else (await self._zone(db, player.server)).key
            zone = known_zone(zone) if zone else usual_zone
            if hour is None:
                hour = before.hour if before else _USUAL_HOUR
            reminder = Reminder(player.id, hour, zone, next_hour(hour, ZoneInfo(zone), self._now()))
            await reminders.start(db, reminder)
        return reminder

    async def stop(self, player: int) -> None:
        """End a member's reminder."""
        async with self._database.write() as db:
            await reminders.stop(db, player)

    async def queue_due(
        self, now: datetime, record_for: Callable[[Reminder, Reminder], PostRecord]
    ) -> datetime:
        """Queue the reminders that are due, move them on a day, and return when more are due.

        `record_for` gets a reminder as it was and as it has become.
        """
        while True:
            async with self._database.write() as db:
                if (earliest := await reminders.earliest(db)) is None:
                    return NEVER
                some = await reminders.due(db, now, _AT_ONCE)
                for reminder in some:
                    if moved := await _move_on(db, reminder, now):
                        await posts.add(db, record_for(reminder, moved))
                        await players.update(db, reminder.player, dm_game=None)
                if not some:
                    return earliest.due

    async def game_awaited(self, player: int, due: datetime, is_last: bool) -> str | None:
        """Return the slug of the game that a queued reminder is about, if it should still be sent."""
        async with self._database.read() as db:
            reminder = await reminders.get(db, player)
            if not timedelta() <= self._now() - due < TOO_LATE:
                return None
            if reminder:
                return await _unplayed(db, player, puzzle_at(due, ZoneInfo(reminder.zone)))
            # The last one has no row any more, and so no zone. A week has passed since any game.
            return await _usual_game(db, player, puzzle_at(due, UTC)) if is_last else None

    async def channel_of(self, player: int) -> int | None:
        """Return the DM channel that a member's reminders go to, if it is known."""
        async with self._database.read() as db:
            return await reminders.channel_of(db, player)

    async def set_channel(self, player: int, channel: int | None) -> None:
        """Store the DM channel that a member's reminders go to."""
        async with self._database.write() as db:
            await reminders.set_channel(db, player, channel)


async def _usual_game(db: Session, player: int, day: int) -> str:
    """Return the slug of the game that a member is reminded of on a day."""
    return game_to_remind_of(await reminders.most_played(db, player, range(day - LATELY, day)))


async def _unplayed(db: Session, player: int, day: int) -> str | None:
    """Return the slug of a member's usual game, if they can still give a result for its puzzle of a day."""
    key = Key(player, await _usual_game(db, player, day), day)
    return None if await results.get(db, key) or await reports.is_removed(db, key) else key.title


async def _move_on(db: Session, reminder: Reminder, now: datetime) -> Reminder | None:
    """Move a reminder on to its next day, and return it as it then is if it is to be sent."""
    zone = ZoneInfo(reminder.zone)
    day = puzzle_at(reminder.due, zone)
    has_played = await reminders.has_played(db, reminder.player, day)
    is_heeded = has_played or await reminders.has_played(db, reminder.player, day - 1)
    is_awaited = await _unplayed(db, reminder.player, day) is not None
    is_wanted = is_awaited and timedelta() <= now - reminder.due < TOO_LATE
    unheeded = (0 if is_heeded else reminder.unheeded) + (is_wanted and not has_played)
    # After a wrong clock, today's hour may have come a moment ago.
    since = now - TOO_LATE if reminder.due > now else now
    moved = replace(reminder, due=next_hour(reminder.hour, zone, since), unheeded=unheeded)
    if moved.is_last:
        await reminders.stop(db, moved.player)
    else:
        await reminders.put(db, moved)
    return moved if is_wanted else None
