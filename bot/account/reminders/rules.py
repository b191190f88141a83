"""A member's daily reminder."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.titles import WORDLE

LATELY = 14  # days that show which game a member plays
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


def game_to_remind_of(played_lately: Sequence[str]) -> str:
    """Return the slug of a reminder's game: Wordle, or the most played of those who play only others."""
    return WORDLE.slug if WORDLE.slug in played_lately or not played_lately else played_lately[0]
