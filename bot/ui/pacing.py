"""Spread requests out, so that Discord has no cause to refuse them."""

import asyncio
from collections.abc import Callable

_LONGEST_WAIT = 600  # seconds; any longer, and the clock has been set back


class Pace:
    """A rate limit that lets a few requests go at once, and then one in every so many seconds on average.

    Those that have to wait go in groups of `together`.
    """

    def __init__(self, seconds: Callable[[], float], at_once: int, apart: float, together: int = 1) -> None:
        self._seconds = seconds
        self._allowance = (at_once - 1) * apart
        self._after_waiting = (at_once - together) * apart
        self._apart = apart
        self._booked_until = 0.0
        self._queue = asyncio.Lock()

    async def wait(self) -> None:
        """Wait until a request could go, without booking its place."""
        async with self._queue:
            await asyncio.sleep(self._delay())

    async def take(self) -> None:
        """Wait for a place, and book it. Places booked ahead would all come at once after a stall."""
        async with self._queue:
            await asyncio.sleep(self._delay())
            self.book()

    def book(self) -> None:
        """Count a request against the limit."""
        self._booked_until = self._seconds() + self._ahead() + self._apart

    def _delay(self) -> float:
        """Return the seconds that the next request must wait."""
        ahead = self._ahead()
        return ahead - self._after_waiting if ahead > self._allowance else 0

    def _ahead(self) -> float:
        """Return how many seconds ahead requests are already booked."""
        ahead = self._booked_until - self._seconds()
        return ahead if 0 < ahead < _LONGEST_WAIT else 0
