"""A member's daily reminder."""

from dataclasses import dataclass
from datetime import datetime, timedelta

MOST_UNHEEDED = 7
TOO_LATE = timedelta(hours=2)  # after an outage, a reminder at the wrong hour is only noise


@dataclass(frozen=True)
class Reminder:
    """A member's daily reminder, and when it is next due."""

    player: int
    hour: int
    zone: str
    due: datetime
    unheeded: int = 0  # those sent since the player last played

    @property
    def is_last(self) -> bool:
        """Whether so many have gone unheeded that no more will be sent."""
        return self.unheeded >= MOST_UNHEEDED
