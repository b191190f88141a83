"""The one reader of a message's text and attachments, however the message arrives."""

from dataclasses import dataclass, replace
from datetime import datetime

import discord

from bot.admin.services.settings import Servers
from bot.database.connection import StorageError
from bot.intake.official_app.rules import WORDLE_APP
from bot.intake.rules import Incoming, ShareMessage
from bot.intake.services.calendars import Calendars
from bot.intake.services.messages import Results
from bot.results.rules.reports import Origin
from bot.results.rules.shares import Reading, read_shares
from bot.servers.rules import Server
from bot.titles.taught import LOOKS_TAUGHT, MAY_BE_TAUGHT
from bot.ui.host import Host
from bot.ui.people import author_of
from cogs.results.pastes.app_posts import AppReader
from cogs.results.pastes.members import Members


@dataclass(kw_only=True, eq=False)
class ReadingTools:
    """The services that every `MessageReader` uses."""

    host: Host
    servers: Servers
    calendars: Calendars
    results: Results
    app: AppReader


class MessageReader:
    """Reads what messages report. It remembers what it looked up, so it serves one message or one scan."""

    def __init__(self, tools: ReadingTools, server: int | None, reacts: bool = False) -> None:
        """Make a reader for a server's or a DM's messages, which get reactions if `reacts` is set."""
        self._tools = tools
        self._server = server
        self._reacts = reacts
        self._members = Members(tools.host, server)
        self._settings = None if server else Server(0)

    async def settings(self) -> Server:
        """Return the settings of the reader's server."""
        self._settings = self._settings or await self._tools.servers.get(self._server or 0)
        return self._settings

    async def reads(self, channel: discord.abc.Snowflake) -> bool:
        """Return whether the server has results read in a channel."""
        return (await self.settings()).reads(channel.id, getattr(channel, "parent_id", None))

    async def read(self, message: discord.Message) -> Incoming | None:
        """Return what a message reports, or None for chat and for a bot's, Discord's or a forward."""
        channel = message.channel.id if self._server else None  # a DM gets no link
        origin = Origin(message.id, message.created_at, self._server, channel, message.edited_at)
        if message.author.id == WORDLE_APP:
            return await self._tools.app.read(message, origin, await self.settings(), self._members)
        if message.author.bot or message.is_system():
            return None
        reading = await self.shares_in(message.content, origin.written)
        if not (reading or reading.retold):
            return None
        reacts_in = message.channel.id if self._reacts else None
        incoming = ShareMessage(
            origin, await self._members.player(message.author), reading, reacts_in=reacts_in
        )
        if self._reacts:  # an import's numbers are no news
            self._tools.calendars.watch(incoming)
        return incoming

    async def read_edit(self, message: discord.Message) -> Incoming | None:
        """Return what an edited message now reports. A share that was edited away reports nothing."""
        if message.guild and not self._tools.host.intents.message_content:
            return None  # every text would look erased
        incoming = await self.read(message)
        if message.author.bot:
            return incoming
        if incoming is None and await self._tools.results.came_from(message.id):
            author = author_of(message)
            origin = Origin(message.id, message.created_at, author.server, edited=message.edited_at)
            incoming = ShareMessage(origin, author, Reading(), reacts_in=message.channel.id)
        return replace(incoming, edit_seen=True) if isinstance(incoming, ShareMessage) else incoming

    async def shares_in(self, text: str, written: datetime) -> Reading:
        """Read the shares in a text, by the server's titles and calendars."""
        server = await self._settings_for(text)
        return read_shares(text, written, server.titles, self._tools.calendars.declared_for(server))

    async def _settings_for(self, text: str) -> Server:
        """Return the server's settings if a text may be a taught title's share, or else the defaults.

        Most chat needs no look at the server's settings.
        """
        if not MAY_BE_TAUGHT.search(text):
            return Server(0)
        try:
            return await self.settings()
        except StorageError:
            if LOOKS_TAUGHT.search(text):
                raise
            return Server(0)  # so that `see you at 8` isn't shown as waiting for the database
