"""Keep earlier posts up to date, without making anyone wait for Discord's rate limits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias

import discord

from bot.rules.errors import Refusal
from bot.store.database import StorageError
from bot.ui.delivery import DISCORD_FAILURES, redraw
from bot.ui.screen import Screen

_log = logging.getLogger(__name__)
_Draw: TypeAlias = Callable[[], Awaitable[Screen]]


class Redraws:
    """A post has one edit under way at a time, and its screen is built just before it is sent."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._wanted: dict[int, _Draw] = {}
        self._under_way: set[int] = set()

    def is_under_way(self, message: int) -> bool:
        return message in self._under_way

    async def refresh(self, channel: int, message: int, draw: _Draw) -> None:
        self._wanted[message] = draw
        if message in self._under_way:
            return  # the loop below comes round again
        self._under_way.add(message)
        try:
            while message in self._wanted:
                await self._edit(channel, message, self._wanted.pop(message))
        finally:
            self._under_way.remove(message)

    async def _edit(self, channel: int, message: int, draw: _Draw) -> None:
        try:
            await redraw(self._client, channel, message, await draw())
        except discord.RateLimited as limit:
            self._wanted.setdefault(message, draw)
            await asyncio.sleep(limit.retry_after)
        except (Refusal, StorageError, *DISCORD_FAILURES) as error:
            _log.warning("A post couldn't be updated: %s", error)
