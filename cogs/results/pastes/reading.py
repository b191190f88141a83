"""The one reader of a message's text and attachments, however the message arrives."""

from datetime import datetime

import discord

from bot.client import Tilewise
from bot.database.connection import StorageError
from bot.intake.official_app.rules import WORDLE_APP
from bot.intake.rules import Incoming, ShareMessage
from bot.results.rules.reports import Origin
from bot.results.rules.shares import Reading, read_shares
from bot.servers.rules import Server
from bot.titles.taught import LOOKS_TAUGHT, MAY_BE_TAUGHT
from cogs.results.pastes.app_posts import AppReader
from cogs.results.pastes.members import Members


class MessageReader:
    """It remembers what it looked up, so one serves a single message or a single scan."""

    def __init__(self, bot: Tilewise, server: int | None, marks: bool = False) -> None:
        """With `marks`, the messages that it reads will get reactions."""
        self._bot = bot
        self._server = server
        self._marks = marks
        self._members = Members(bot, server)
        self._settings = None if server else Server(0)

    async def settings(self) -> Server:
        self._settings = self._settings or await self._bot.services.servers.get(self._server or 0)
        return self._settings

    async def reads(self, channel: discord.abc.Snowflake) -> bool:
        return (await self.settings()).reads(channel.id, getattr(channel, "parent_id", None))

    async def read(self, message: discord.Message) -> Incoming | None:
        """None for chat, and for what is nobody's own words: a bot's, Discord's or a forward."""
        channel = message.channel.id if self._server else None  # a DM gets no link
        origin = Origin(message.id, message.created_at, self._server, channel, message.edited_at)
        if message.author.id == WORDLE_APP:
            return await AppReader(self._bot, await self.settings(), self._members).read(message, origin)
        if message.author.bot or message.is_system():
            return None
        reading = await self.shares_in(message.content, origin.written)
        if not (reading or reading.retold):
            return None
        reacts_in = message.channel.id if self._marks else None
        incoming = ShareMessage(
            origin, await self._members.player(message.author), reading, reacts_in=reacts_in
        )
        if self._marks:  # an import's numbers are no news
            self._bot.services.calendars.watch(incoming)
        return incoming

    async def shares_in(self, text: str, written: datetime) -> Reading:
        server = await self._settings_for(text)
        return read_shares(text, written, server.titles, self._bot.services.calendars.declared_for(server))

    async def _settings_for(self, text: str) -> Server:
        """Most chat needs no look at the server's settings."""
        if not MAY_BE_TAUGHT.search(text):
            return Server(0)
        try:
            return await self.settings()
        except StorageError:
            if LOOKS_TAUGHT.search(text):
                raise
            return Server(0)  # so that `see you at 8` isn't marked as waiting for the database
