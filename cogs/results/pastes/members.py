"""Look members up over REST, since the bot never asks for the Members intent."""

import logging
from contextlib import suppress
from datetime import datetime

import discord
from discord.http import Route

from bot.members.rules import Player
from bot.ui.failures import DISCORD_FAILURES
from bot.ui.host import Host

_log = logging.getLogger(__name__)


class Members:
    """Looks up one server's members by id or by name, and remembers the answers."""

    def __init__(self, host: Host, server: int | None) -> None:
        self._host = host
        self._server = server
        self._names: dict[int, str] = {}
        self._found: dict[str, dict[int, datetime | None] | None] = {}

    async def player(self, user: discord.abc.User) -> Player:
        """Return a user as a player, with their nickname, which old messages come without."""
        if user.id not in self._names:
            self._names[user.id] = user.display_name
            if isinstance(user, discord.User) and (guild := self._host.get_guild(self._server or 0)):
                with suppress(*DISCORD_FAILURES):  # they have left, most likely
                    self._names[user.id] = (await guild.fetch_member(user.id)).display_name
        return Player(user.id, self._names[user.id], self._server)

    async def bearers(self, name: str, posted: datetime) -> frozenset[int] | None:
        """Return the members who bear a name and had joined by a moment, or None if the search failed."""
        if name not in self._found:
            self._found[name] = await self._search(name)
        if (found := self._found[name]) is None:
            return None
        return frozenset(member for member, joined in found.items() if not joined or joined <= posted)

    async def _search(self, name: str) -> dict[int, datetime | None] | None:
        """Ask Discord for the members with a display name, and when each joined; None if it fails."""
        # discord.py has no method for this route, which needs no Members intent.
        route = Route("GET", "/guilds/{guild_id}/members/search", guild_id=self._server)
        try:
            members = await self._host.http.request(route, params={"query": name[:100], "limit": 1000})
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
