"""Post the daily recaps that are due."""

import logging
from datetime import datetime

import discord

from bot.client import Tilewise
from bot.render.tables import recap_text
from bot.services.recaps import Recap
from bot.ui.delivery import DISCORD_FAILURES, send
from bot.ui.parts import Part
from bot.ui.scheduler import Timed
from bot.ui.screen import Layout, Screen

_log = logging.getLogger(__name__)


class Recaps:
    def __init__(self, bot: Tilewise) -> None:
        self._bot, self._recaps = bot, bot.services.recaps
        self.part = Part(jobs=[Timed(self._post_due, bot.services.timers.recaps)])

    async def _post_due(self, now: datetime) -> datetime:
        due, next_hour = await self._recaps.due(now)
        posted = [await self._post(recap) for recap in due]
        return next_hour if all(posted) else now

    async def _post(self, recap: Recap) -> bool:
        """False if it is worth another try."""
        guild = self._bot.get_guild(recap.server)
        if guild is None or guild.unavailable:
            return False
        try:
            async with self._recaps.posting(recap) as standings:
                screen = Screen(recap_text(recap.puzzle, standings), layout=Layout.PLAIN)
                await _send(guild, recap, screen)
        except DISCORD_FAILURES as error:
            _log.warning("The recap of server %s will be tried again: %s", recap.server, error)
            return False
        return True


async def _send(guild: discord.Guild, recap: Recap, screen: Screen) -> None:
    try:
        # Discord drops a repeated nonce, in case a request that seemed to fail went through.
        await send(guild.get_channel(recap.channel), screen, nonce=f"{recap.server}{recap.puzzle}")
    except (discord.Forbidden, discord.NotFound) as error:
        _log.warning("The recap of server %s was refused: %s", recap.server, error)
