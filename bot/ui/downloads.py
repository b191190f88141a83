"""The only pictures that the bot fetches unasked: the official app's, and tracked members' avatars."""

import asyncio
import logging
import time

import discord
from cachetools import TTLCache

from bot.errors import Refusal
from bot.intake.official_app.services.pictures import AppPictures
from bot.pictures.decoding import check_size
from bot.ui.failures import DISCORD_FAILURES
from bot.wordle.seen import AppPicture

_log = logging.getLogger(__name__)
_AT_ONCE = 3
_PATIENCE = 20  # seconds
_AVATAR_PIXELS = 64
_AVATARS_REMEMBERED = 5000
_AVATAR_SECONDS = 3600  # the app edits its post at every guess


class Downloads:
    """Fetches and reads the official app's pictures and members' avatars, a few at a time."""

    def __init__(self, pictures: AppPictures) -> None:
        self._pictures = pictures
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._likenesses = TTLCache[tuple[int, int], list[bytes], float](
            _AVATARS_REMEMBERED, _AVATAR_SECONDS, time.monotonic
        )

    async def app_picture(self, server: int, message: discord.Message) -> AppPicture | None:
        """Read the picture in a message of the official app, or return None if there is none to be read."""
        if not message.attachments:
            return None
        try:
            check_size(message.attachments[0].size)
            async with self._slots, asyncio.timeout(_PATIENCE):
                picture = await self._pictures.read(server, await message.attachments[0].read())
        except (Refusal, *DISCORD_FAILURES) as error:
            _log.warning("The Wordle app's picture in %s wasn't read: %s", message.jump_url, error)
            return None
        if picture is None:
            _log.info("The Wordle app's picture in %s wasn't understood.", message.jump_url)
        return picture

    async def likenesses(self, guild: discord.Guild, player: int) -> list[bytes]:
        """Return the likenesses of a member's own avatars, leaving out a default one, which many share."""
        if (known := self._likenesses.get((guild.id, player))) is not None:
            return known
        try:
            async with self._slots, asyncio.timeout(_PATIENCE):
                member = await guild.fetch_member(player)
                avatars = [
                    each.replace(size=_AVATAR_PIXELS, format="png")
                    for each in (member.avatar, member.guild_avatar)
                    if each
                ]
                known = [await self._pictures.likeness(guild.id, await avatar.read()) for avatar in avatars]
        except (Refusal, *DISCORD_FAILURES):
            known = []
        self._likenesses[guild.id, player] = known
        return known
