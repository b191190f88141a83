"""Limit how many requests are served. A refusal costs no database or solver work."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.dates.puzzles import Clock
from bot.errors import Refusal
from bot.language import tr, tr_count

REQUESTS_EACH = 60
WINDOW_SECONDS = 30
MAX_UNDER_WAY = 600


class Admission:
    """Limits the requests of each player, and those under way at once."""

    def __init__(self, clock: Clock) -> None:
        self._now = clock
        self._window = 0
        self._requests: Counter[int] = Counter()
        self._under_way = 0
        self._closing = False

    @contextmanager
    def admit(self, player: int) -> Iterator[None]:
        """Count a request as under way, or refuse it if the player or the bot has too many."""
        window, elapsed = divmod(int(self._now().timestamp()), WINDOW_SECONDS)
        if window != self._window:
            self._window = window
            self._requests = Counter()
        self._requests[player] += 1
        if self._requests[player] > REQUESTS_EACH:
            raise Refusal(
                tr_count(
                    "That is too many requests at once. Try again in {count} second.",
                    "That is too many requests at once. Try again in {count} seconds.",
                    WINDOW_SECONDS - elapsed,
                )
            )
        if self._closing or self._under_way >= MAX_UNDER_WAY:
            raise Refusal(tr("I'm busy just now, and nothing was changed. Try again in a moment."))
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1

    async def drain(self, seconds: int) -> None:
        """Let nobody else in, and give those who are in this long to get their answers."""
        self._closing = True
        for _ in range(seconds * 20):
            if not self._under_way:
                return
            await asyncio.sleep(0.05)
