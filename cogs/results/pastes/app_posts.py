"""Read the official Wordle app's messages: summaries, live games and `/share`."""

import asyncio
import logging
from dataclasses import dataclass

import discord

from bot.dates.puzzles import Clock, live_puzzles
from bot.intake.official_app.rules import is_live_message, possible_puzzles, read_summary, sole_player
from bot.intake.official_app.services.pictures import AppPictures
from bot.intake.rules import Incoming, LiveMessage, ShareMessage, SummaryMessage
from bot.members.rules import Player
from bot.results.rules.reports import Origin
from bot.results.rules.shares import read_shares
from bot.servers.rules import Server
from bot.titles import WORDLE
from bot.ui.delivery import text_of
from bot.ui.downloads import Downloads
from bot.ui.host import Host
from bot.wordle.seen import AppPicture, is_finished, owners
from cogs.results.pastes.members import Members

_log = logging.getLogger(__name__)


@dataclass(kw_only=True, eq=False)
class AppReader:
    """Reads the official app's messages, with their pictures."""

    host: Host
    downloads: Downloads
    pictures: AppPictures
    now: Clock

    async def read(
        self, message: discord.Message, origin: Origin, server: Server, members: Members
    ) -> Incoming | None:
        """Return what a message of the official app's reports, if it is understood."""
        text = text_of(message)
        user = message.interaction_metadata.user if message.interaction_metadata else None
        if is_live_message(text):
            if not origin.server:
                return None
            starter = await members.player(user) if user else None
            return await self._live(origin, starter, sole_player(text), await self._picture(message, server))
        if origin.server and (summary := read_summary(text)):
            picture = await self._picture(message, server)
            if picture and picture.puzzle not in possible_puzzles(origin.created):
                picture = None
            bearers = {name: await members.bearers(name, origin.created) for name in summary.names}
            people = [await members.player(each) for each in message.mentions]
            return SummaryMessage(origin, summary, people, bearers, picture)
        if user and (reading := read_shares(text, origin.written)):
            return ShareMessage(origin, await members.player(user), reading)
        # Most of its formats are known from other people's parsers, so a new one should be noticed.
        # Its text stays out of the log, where no erasure could reach the names and scores.
        if text and not origin.edited:
            _log.info("A post of the Wordle app wasn't understood: %s", message.jump_url)
        return None

    async def _picture(self, message: discord.Message, server: Server) -> AppPicture | None:
        """Download and read the official app's picture, if the server tracks Wordle."""
        return await self.downloads.app_picture(server.id, message) if server.tracks(WORDLE.slug) else None

    async def _live(
        self, origin: Origin, starter: Player | None, name: str | None, picture: AppPicture | None
    ) -> LiveMessage:
        """Return the official app's live message, with the owner of each grid in its picture."""
        if picture is None:
            return LiveMessage(origin, starter, name)
        is_alone = name is not None and len(picture.grids) == 1
        found = [starter] if is_alone else await self._owners(origin.server or 0, picture, starter)
        return LiveMessage(origin, starter, name, picture, found)

    async def _owners(self, server: int, picture: AppPicture, starter: Player | None) -> list[Player | None]:
        """Tell whose each grid is by its avatar, but only for a live puzzle, since avatars change."""
        guild = self.host.get_guild(server)
        has_results = any(is_finished(grid.rows) for grid in picture.grids)
        if guild is None or not has_results or picture.puzzle not in live_puzzles(self.now()):
            return [None] * len(picture.grids)
        people = {each.id: each for each in await self.pictures.likely_players(guild.id)}
        if starter and (await self.pictures.profile(starter)).tracked:
            people[starter.id] = starter
        avatars = await asyncio.gather(*(self.downloads.likenesses(guild, each) for each in people))
        found = owners(picture.grids, dict(zip(people, avatars, strict=True)))
        return [people[owner] if owner else None for owner in found]
