"""Tell Discord the slash commands, and remember the ids that make them clickable."""

import hashlib
import json
import logging
from datetime import datetime, timedelta
from typing import Any

import discord
from discord import app_commands

from bot.backups.services import Installation, SyncedCommands
from bot.dates.puzzles import NEVER
from bot.ui.failures import DISCORD_FAILURES, INVALID_FORM
from bot.ui.host import Host
from bot.ui.translator import catalogues_digest, translated_commands

_log = logging.getLogger(__name__)
_RETRY = timedelta(minutes=10)
_ENTRY_POINT = 4  # the type of the command that opens an Activity


class Commands:
    """Keeps Discord's list of the slash commands in line with the bot's."""

    def __init__(self, host: Host, installation: Installation) -> None:
        self._host = host
        self._tree = host.tree
        self._installation = installation
        self._ids: dict[str, int] = {}

    def mention(self, name: str) -> str:
        """Return the text that names a command such as `me export`, clickable once it has an id."""
        command_id = self._ids.get(name.split()[0])
        return f"</{name}:{command_id}>" if command_id else f"`/{name}`"

    async def sync(self, now: datetime) -> datetime:
        """Send Discord the commands if they have changed, and return when to try again.

        Discord allows only 200 command creations a day.
        """
        try:
            await self._sync_if_changed()
        except discord.RateLimited as limit:
            wait = timedelta(seconds=round(limit.retry_after))
            _log.warning("Discord's daily limit on new commands is used up. They will sync in %s.", wait)
            return now + wait
        except DISCORD_FAILURES as error:
            if _is_rejection(error) and self._tree.allowed_installs.user:
                return await self._sync_for_servers_only(now, error)
            _log.warning("The slash commands couldn't be synced, and will be tried again: %s", error)
            return now + _RETRY
        return NEVER

    async def _sync_for_servers_only(self, now: datetime, error: Exception) -> datetime:
        _log.warning(
            "Discord refused the slash commands, most likely because User Install is unticked on the "
            "application's Installation page. Tick it and restart; until then they are offered to "
            "servers only. Discord said: %s",
            error,
        )
        self._tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
        self._tree.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
        return await self.sync(now)

    async def _sync_if_changed(self) -> None:
        commands = [command.to_dict(self._tree) for command in self._tree.get_commands()]
        definitions = [self._host.application_id, catalogues_digest(), *commands]
        fingerprint = hashlib.sha256(json.dumps(definitions, sort_keys=True).encode()).hexdigest()
        synced = await self._installation.synced_commands()
        if synced is None or synced.fingerprint != fingerprint:
            ids = await self._replace(await translated_commands(self._tree))
            synced = SyncedCommands(fingerprint, ids)
            await self._installation.set_synced_commands(synced)
            _log.info("Synced the slash commands.")
        self._ids = synced.ids

    async def _replace(self, commands: list[dict[str, Any]]) -> dict[str, int]:
        """Make these the application's commands, and return their ids by name.

        Ticking Activities in the portal adds an Entry Point command. Discord refuses a list that leaves it
        out, as that of `CommandTree.sync` does.
        """
        http, application = self._host.http, self._host.application_id or 0
        existing: list[Any] = await http.get_global_commands(application)
        entry_points = [each for each in existing if each.get("type") == _ENTRY_POINT]
        synced = await http.bulk_upsert_global_commands(application, commands + entry_points)
        return {each["name"]: int(each["id"]) for each in synced}


def _is_rejection(error: Exception) -> bool:
    """Return whether Discord refused a request as invalid."""
    return isinstance(error, discord.HTTPException) and error.code == INVALID_FORM
