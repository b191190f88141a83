"""The gate at which requests wait out Discord's global rate limit."""

import asyncio

import discord

LONGEST_WAIT = 30  # seconds; discord.py would otherwise sleep through a limit of hours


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
