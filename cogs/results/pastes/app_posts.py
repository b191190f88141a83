"""The official Wordle app's posts: summaries, live games and `/share`."""

import asyncio
import logging

import discord

from bot.client import Tilewise
from bot.dates.puzzles import live_puzzles
from bot.intake.official_app.rules import Summary, is_live_post, possible_puzzles, read_summary, sole_player
from bot.intake.rules import Incoming, LiveMessage, ShareMessage, SummaryMessage
from bot.members.rules import Player
from bot.results.rules.reports import Origin
from bot.results.rules.shares import read_shares
from bot.servers.rules import Server
from bot.titles import WORDLE
from bot.ui.delivery import text_of
from bot.wordle.seen import AppPicture, is_finished, owners
from cogs.results.pastes.members import Members

_log = logging.getLogger(__name__)


class AppReader:
    def __init__(self, bot: Tilewise, server: Server, members: Members) -> None:
        self._bot = bot
        self._server = server
        self._members = members

    async def read(self, message: discord.Message, origin: Origin) -> Incoming | None:
        text = text_of(message)
        user = message.interaction_metadata.user if message.interaction_metadata else None
        if is_live_post(text):
            return await self._live(message, origin, sole_player(text), user) if origin.server else None
        if origin.server and (summary := read_summary(text)):
            return await self._summary(message, origin, summary)
        if user and (reading := read_shares(text, origin.written)):
            return ShareMessage(origin, await self._members.player(user), reading)
        # Most of its formats are known from other people's parsers, so a new one should be noticed.
        # Its text stays out of the log, where no erasure could reach the names and scores.
        if text and not origin.edited:
            _log.info("A post of the Wordle app wasn't understood: %s", message.jump_url)
        return None

    async def _summary(self, message: discord.Message, origin: Origin, summary: Summary) -> SummaryMessage:
        picture = await self._picture(message)
        if picture and picture.puzzle not in possible_puzzles(origin.created):
            picture = None
        bearers = {name: await self._members.bearers(name, origin.created) for name in summary.names}
        people = [await self._members.player(user) for user in message.mentions]
        return SummaryMessage(origin, summary, people, bearers, picture)

    async def _live(
        self, message: discord.Message, origin: Origin, name: str | None, user: discord.abc.User | None
    ) -> LiveMessage:
        starter = await self._members.player(user) if user else None
        if (picture := await self._picture(message)) is None:
            return LiveMessage(origin, starter, name)
        is_alone = name is not None and len(picture.grids) == 1
        return LiveMessage(
            origin, starter, name, picture, [starter] if is_alone else await self._owners(picture, starter)
        )

    async def _picture(self, message: discord.Message) -> AppPicture | None:
        if not self._server.tracks(WORDLE.slug):
            return None
        return await self._bot.downloads.app_picture(self._server.id, message)

    async def _owners(self, picture: AppPicture, starter: Player | None) -> list[Player | None]:
        """By avatar. An old post isn't worth it: avatars change, and its summary has the grids."""
        services = self._bot.services
        guild = self._bot.get_guild(self._server.id)
        has_results = any(is_finished(grid.rows) for grid in picture.grids)
        if guild is None or not has_results or picture.puzzle not in live_puzzles(services.now()):
            return [None] * len(picture.grids)
        people = {each.id: each for each in await services.app_pictures.likely_players(guild.id)}
        if starter and (await services.app_pictures.profile(starter)).tracked:
            people[starter.id] = starter
        avatars = await asyncio.gather(*(self._bot.downloads.likenesses(guild, each) for each in people))
        found = owners(picture.grids, dict(zip(people, avatars, strict=True)))
        return [people[owner] if owner else None for owner in found]
