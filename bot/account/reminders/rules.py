"""A member's daily reminder."""

from dataclasses import dataclass
from datetime import datetime, timedelta

MOST_UNHEEDED = 7
TOO_LATE = timedelta(hours=2)  # after an outage, a reminder at the wrong hour is only noise


@dataclass(frozen=True)
class Reminder:
    player: int
    hour: int
    zone: str
    due: datetime
    unheeded: int = 0  # those sent since the player last played

    @property
    def is_last(self) -> bool:
        return self.unheeded >= MOST_UNHEEDED
