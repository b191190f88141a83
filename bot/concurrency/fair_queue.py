"""Share something scarce, so that no member and no server can crowd out the rest."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

from bot.concurrency.locks import Locks
from bot.members.rules import Player

_NOBODY = Player(0, "")
_asking: ContextVar[Player] = ContextVar("asking", default=_NOBODY)


@contextmanager
def on_behalf_of(player: Player) -> Iterator[None]:
    """Count the work that is done inside as this player's."""
    token = _asking.set(player)
    try:
        yield
    finally:
        _asking.reset(token)


def who_is_asking() -> Player:
    """Return the player for whom the present task works, who has id 0 if there is none."""
    return _asking.get()


class FairQueue:
    """A queue in which a member has one place in their server's line, and a server has a few in all."""

    def __init__(self, places: int, for_a_server: int) -> None:
        self._for_a_server = for_a_server
        self._members = Locks()
        self._servers: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._places = asyncio.Semaphore(places)

    @asynccontextmanager
    async def take(self, member: int, server: int | None) -> AsyncIterator[None]:
        """Wait for a place, and hold it. Someone who is in no server has a line of their own."""
        line = self._servers.setdefault(server or member, asyncio.Semaphore(self._for_a_server))
        async with self._members[member], line, self._places:
            yield
