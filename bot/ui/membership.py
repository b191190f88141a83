"""Ask Discord who is still in a server. Without the Members intent, no event says that someone has left."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from functools import partial

import discord

from bot.bringing.services import Bringing
from bot.ui.courier import Courier
from bot.ui.failures import DISCORD_FAILURES, UNKNOWN_MEMBER, UNKNOWN_USER
from bot.ui.host import Host

_LOOK_UP_SECONDS = 2
_MOST_AT_A_GLANCE = 10


class Membership:
    """Looks members up on Discord, and records who is still there."""

    def __init__(self, host: Host, courier: Courier, bringing: Bringing) -> None:
        self._host = host
        self._courier = courier
        self._bringing = bringing

    async def look_up(self, server: int, player: int) -> str | None:
        """Return someone's present name in a server, or None if they have left it, and record that."""
        try:
            member = await self._host.http.get_member(server, player)
        except discord.NotFound as error:
            if error.code not in (UNKNOWN_MEMBER, UNKNOWN_USER):
                raise
            await self._bringing.note_members(server, {player: None})
            return None
        user = member["user"]
        name = member.get("nick") or user.get("global_name") or user["username"]
        joined = discord.utils.parse_time(member.get("joined_at"))
        await self._bringing.note_members(server, {player: name}, {player: joined} if joined else {})
        return name

    async def look_up_quickly(self, server: int, players: Collection[int]) -> dict[int, str | None]:
        """Look members up for a screen that someone waits for. A slow or failed look-up changes nothing."""
        found: dict[int, str | None] = {}

        async def look_up(player: int) -> None:
            """Look up one member and keep the answer, unless Discord fails or is slow."""
            with suppress(*DISCORD_FAILURES):
                found[player] = await asyncio.wait_for(self.look_up(server, player), _LOOK_UP_SECONDS)

        await asyncio.gather(*map(look_up, players))
        return found

    async def glance_at_bringers(self, server: int, puzzle: int | None) -> None:
        """Look up the few who brought a result to a day and have been unseen the longest."""
        owners = await self._bringing.owners_on(server, puzzle)
        await self.look_up_quickly(server, owners[:_MOST_AT_A_GLANCE])

    async def look_up_for_errand(self, server: int, players: Collection[int]) -> None:
        """Look members up at the courier's pace. A failure fails the errand, which is then tried again."""
        for player in players:
            await self._courier.request(partial(self.look_up, server, player))
