"""The time of day, guarded against a system clock that jumps."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.dates.puzzles import Clock

_log = logging.getLogger(__name__)

# All in seconds.
_TOLERANCE = 5
_FAR = 30 * 24 * 60 * 60  # hosts often sleep for hours, but rarely for this long
_PATIENCE_WHEN_FAR = 60 * 60

_TICKS_OF_PATIENCE = 2  # a jump that only one tick sees is over by then


@dataclass(frozen=True)
class _Jump:
    """A move of the system's clock that isn't believed yet."""

    offset: float
    believed_at: float  # by the monotonic clock


class SteadyClock:
    """A clock that follows the system's, but counts on from the old time until a jump has lasted.

    What the bot does when a time comes can't be undone: it ends games, posts, and deletes what has expired.
    """

    def __init__(
        self, system: Clock, tick_seconds: float, monotonic: Callable[[], float] = time.monotonic
    ) -> None:
        self._system = system
        self._monotonic = monotonic
        self._patience = _TICKS_OF_PATIENCE * tick_seconds
        self._offset = system().timestamp() - monotonic()  # from the monotonic clock to the believed time
        self._jump: _Jump | None = None

    def __call__(self) -> datetime:
        """Return the time that is believed."""
        shown, elapsed = self._system(), self._monotonic()
        offset = shown.timestamp() - elapsed
        if abs(offset - self._offset) > _TOLERANCE and not self._has_lasted(offset, elapsed):
            return datetime.fromtimestamp(elapsed + self._offset, UTC)
        self._offset, self._jump = offset, None
        return shown

    def compare(self, discords_time: datetime) -> None:
        """Believe the system's clock at once if Discord's agrees, as it does after the host has slept."""
        shown = self._system()
        if abs((shown - discords_time).total_seconds()) <= _TOLERANCE:
            self._offset, self._jump = shown.timestamp() - self._monotonic(), None

    def _has_lasted(self, offset: float, elapsed: float) -> bool:
        """Return whether a jump of the clock has lasted long enough to be believed."""
        if self._jump is None or abs(offset - self._jump.offset) > _TOLERANCE:
            size = offset - self._offset
            patience = _PATIENCE_WHEN_FAR if abs(size) > _FAR else self._patience
            self._jump = _Jump(offset, elapsed + patience)
            _log.info(
                "The clock jumped by %+.0f seconds. That is believed if it lasts %g seconds.", size, patience
            )
        return elapsed >= self._jump.believed_at
