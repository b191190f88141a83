"""Turn a Discord message into a post. Live pastes, edits, imports and the menu all read through here."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

import discord
from discord.http import Route

from bot.client import Tilewise
from bot.rules.players import Player
from bot.rules.posts import Origin, Post, SharePost, SummaryPost
from bot.rules.shares import read_shares
from bot.rules.summaries import WORDLE_APP, read_summary
from bot.ui.delivery import DISCORD_FAILURES

_log = logging.getLogger(__name__)


class PostReader:
    """It remembers the names that it looked up, so one serves a single message or a single scan."""

    def __init__(self, bot: Tilewise, server: int | None) -> None:
        self._bot, self._server = bot, server
        self._names: dict[int, str] = {}
        self._found: dict[str, dict[int, datetime | None] | None] = {}

    async def read(self, message: discord.Message) -> Post | None:
        """None for chat, and for a forwarded message, which has neither text nor author of its own."""
        channel = message.channel.id if self._server else None  # a DM gets no link
        origin = Origin(message.id, message.created_at, self._server, channel, message.edited_at)
        if message.author.id == WORDLE_APP:
            return await self._read_app(message, origin)
        if not message.author.bot and (reading := read_shares(message.content, origin.written)):
            return SharePost(origin, await self._player(message.author), reading)
        return None

    async def _read_app(self, message: discord.Message, origin: Origin) -> Post | None:
        text = "\n".join([message.content, *_texts(message.components)]).strip()
        if self._server and (summary := read_summary(text)):
            bearers = {name: await self._bearers(name, origin.created) for name in summary.names}
            return SummaryPost(
                origin, summary, [await self._player(user) for user in message.mentions], bearers
            )
        if message.interaction_metadata and (reading := read_shares(text, origin.written)):
            return SharePost(origin, await self._player(message.interaction_metadata.user), reading)
        # Its formats are known only from other people's parsers, so a new one should be noticed.
        if text and not origin.edited:
            _log.info("A post of the Wordle app wasn't understood: %s %r", message.jump_url, text[:200])
        return None

    async def _player(self, user: discord.abc.User) -> Player:
        """Old messages come without nicknames, so each author's is fetched, once."""
        if user.id not in self._names:
            self._names[user.id] = user.display_name
            if isinstance(user, discord.User) and (guild := self._bot.get_guild(self._server or 0)):
                with suppress(*DISCORD_FAILURES):  # they have left, most likely
                    self._names[user.id] = (await guild.fetch_member(user.id)).display_name
        return Player(user.id, self._names[user.id], self._server)

    async def _bearers(self, name: str, posted: datetime) -> frozenset[int] | None:
        """Whoever joined after a summary was posted isn't the person it names."""
        if name not in self._found:
            self._found[name] = await self._search(name)
        if (found := self._found[name]) is None:
            return None
        return frozenset(member for member, joined in found.items() if not joined or joined <= posted)

    async def _search(self, name: str) -> dict[int, datetime | None] | None:
        # discord.py has no method for this route, which needs no Members intent.
        route = Route("GET", "/guilds/{guild_id}/members/search", guild_id=self._server)
        try:
            members = await self._bot.http.request(route, params={"query": name[:100], "limit": 1000})
        except (discord.Forbidden, discord.NotFound):
            return {}  # with no search to be had, the names of those who took part must do
        except Exception as error:  # the name waits, and the summary's other results aren't lost
            _log.warning("A name in a summary couldn't be looked up: %s", error)
            return None
        return {
            int(member["user"]["id"]): discord.utils.parse_time(member.get("joined_at"))
            for member in members
            if name == (member.get("nick") or member["user"].get("global_name") or member["user"]["username"])
        }


def _texts(components: Iterable[Any]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        yield from _texts(getattr(component, "children", ()))
