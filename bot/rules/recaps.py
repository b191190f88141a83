"""When a server's daily recap is owed."""

from datetime import UTC, datetime, time, timedelta, tzinfo

from bot.rules.calendar import puzzle_at
from bot.rules.servers import Server


def owed_puzzle(server: Server, zone: tzinfo, now: datetime) -> int | None:
    """Yesterday's, from the recap's hour until it has been posted."""
    yesterday = puzzle_at(now, zone) - 1
    is_time = now.astimezone(zone).hour >= server.recap_hour
    return yesterday if is_time and server.recapped < yesterday else None


def next_recap_hour(server: Server, zone: tzinfo, now: datetime) -> datetime:
    today = datetime.combine(now.astimezone(zone).date(), time(server.recap_hour), zone)
    return (today if today > now else today + timedelta(days=1)).astimezone(UTC)
