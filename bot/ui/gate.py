"""Keep discord.py's rate limits from staying shut after a timeout, or growing slow with many channels."""

import asyncio

import discord
from cachetools import TTLCache, cached
from discord.http import Ratelimit

LONGEST_WAIT = 30  # seconds; discord.py would otherwise sleep through a limit of hours

_BETWEEN_SWEEPS = 60  # seconds


class _Gate(asyncio.Event):
    """A gate that opens by itself once it has been shut for as long as any limit is waited out."""

    _opening: asyncio.TimerHandle | None = None

    def clear(self) -> None:
        """Shut it, and put off its opening if it was shut already."""
        super().clear()
        if self._opening:
            self._opening.cancel()
        self._opening = asyncio.get_running_loop().call_later(LONGEST_WAIT, self.set)


def fit_gate(client: discord.Client) -> None:
    """Replace discord.py's gate, after logging in, with one that can't stay shut.

    Only the request that shut the library's gate opens it. If that one times out meanwhile, every later
    request waits for ever.
    """
    gate = _Gate()
    gate.set()
    client.http._global_over = gate


def free_stuck_routes(client: discord.Client) -> None:
    """Have discord.py reopen a route that is used up, though no request is out and no limit is known.

    A request that times out just as its answer comes leaves its route so. The library would free it after
    30 seconds of waiting, but by then the next request has timed out too, and so on for ever.
    """
    limit_of = client.http.get_ratelimit

    def freed_limit_of(key: str) -> Ratelimit:
        """Return a route's limit, reset if it is stuck."""
        limit = limit_of(key)
        if limit.remaining <= 0 and not limit.outgoing and limit.expires is None:
            limit.reset()  # type: ignore[no-untyped-call]
        return limit

    client.http.get_ratelimit = freed_limit_of  # type: ignore[method-assign]


def sweep_routes_rarely(client: discord.Client) -> None:
    """Have discord.py look for idle routes to forget only now and then.

    It looks through them all for each new one, and each channel that gets a recap is a new route.
    """
    sweep = cached(TTLCache(1, _BETWEEN_SWEEPS))(client.http._try_clear_expired_ratelimits)
    client.http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]
