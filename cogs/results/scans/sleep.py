"""Notice that the host has been asleep."""

from time import time

_LONGEST_PAUSE = 3 * 60  # seconds between ticks; any longer, and the host has been asleep
_DOUBT = 5 * 60  # a dead connection takes a minute or two to be noticed


class Sleep:
    """A watch on the host's own clock. After a sleep, the connection looks alive though it may be dead."""

    def __init__(self) -> None:
        self._last_tick: float | None = None
        self._woke: float | None = None

    def tick(self) -> None:
        """Note that the host is awake."""
        if self._has_paused():
            self._woke = time()
        self._last_tick = time()

    @property
    def was_recent(self) -> bool:
        """Whether the host woke too lately for a dead connection to have been noticed."""
        return self._has_paused() or (self._woke is not None and 0 <= time() - self._woke < _DOUBT)

    def _has_paused(self) -> bool:
        """Return whether so long has passed since the last tick that the machine must have slept."""
        return self._last_tick is not None and time() - self._last_tick > _LONGEST_PAUSE
