"""A server's settings, and the reading of its history."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from zoneinfo import available_timezones

from bot.rules.errors import Refusal, quote

GRACE = timedelta(days=30)  # how long a server's data outlives the bot's removal


@dataclass(frozen=True)
class Server:
    id: int
    timezone: str | None = None
    channels: frozenset[int] = frozenset()  # none: every channel
    recap_channel: int | None = None
    recap_hour: int = 9
    recapped: int = 0  # the last puzzle that needs no recap

    def reads(self, *channels: int | None) -> bool:
        """Pass a thread with its parent."""
        return not self.channels or not self.channels.isdisjoint(channels)


@dataclass(frozen=True)
class Scan:
    """A reading of a channel's past, oldest first: an import, or catching up after an absence."""

    server: int
    channel: int
    is_import: bool
    after: int = 0  # the last message read
    thread: int | None = None  # an import goes on to the channel's threads
    report_to: int | None = None
    messages: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    done: bool = False
    problem: str | None = None


@cache
def _zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


def matching_zones(typed: str) -> list[str]:
    """`new york` finds America/New_York."""
    wanted = typed.strip().casefold().replace(" ", "_")
    found = [zone for name, zone in _zones().items() if wanted in name]
    return sorted(found, key=lambda zone: zone.casefold() != wanted)


def known_zone(typed: str) -> str:
    found = matching_zones(typed)
    if len(found) == 1 or (found and found[0].casefold() == typed.strip().casefold().replace(" ", "_")):
        return found[0]
    raise Refusal(f"{quote(typed)} isn't one time zone. Pick one from the list, such as `Europe/London`.")
