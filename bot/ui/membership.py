"""Ask Discord who is still in a server. Without the Members intent, no event says that someone has left."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.ui.delivery import DISCORD_FAILURES
from bot.ui.failures import UNKNOWN_MEMBER, UNKNOWN_USER

if TYPE_CHECKING:
    from bot.client import Tilewise

_LOOK_UP_SECONDS = 2
_MOST_AT_A_GLANCE = 10


async def name_in(bot: "Tilewise", server: int, player: int) -> str | None:
    """Return someone's present name in a server, or None if they have left it."""
    try:
        member = await bot.http.get_member(server, player)
    except discord.NotFound as error:
        if error.code in (UNKNOWN_MEMBER, UNKNOWN_USER):
            return None
        raise
    user = member["user"]
    return member.get("nick") or user.get("global_name") or user["username"]


async def look_up_quickly(bot: "Tilewise", server: int, players: Collection[int]) -> dict[int, str | None]:
    """Look members up for a screen that someone waits for. A slow or failed look-up changes nothing."""
    found: dict[int, str | None] = {}

    async def look_up(player: int) -> None:
        with suppress(*DISCORD_FAILURES):
            found[player] = await asyncio.wait_for(name_in(bot, server, player), _LOOK_UP_SECONDS)

    await asyncio.gather(*map(look_up, players))
    if found:
        await bot.services.bringing.note_members(server, found)
    return found


async def glance_at_bringers(bot: "Tilewise", server: int, puzzle: int | None) -> None:
    """Before a day's screen, look up the few who brought a result to it and have been unseen the longest."""
    owners = await bot.services.bringing.owners_on(server, puzzle)
    await look_up_quickly(bot, server, owners[:_MOST_AT_A_GLANCE])


async def look_up_for_errand(bot: "Tilewise", server: int, players: Collection[int]) -> None:
    """Look members up at the courier's pace. A failure fails the errand, which is then tried again."""
    for player in players:
        name = await bot.courier.request(partial(name_in, bot, server, player))
        await bot.services.bringing.note_members(server, {player: name})
