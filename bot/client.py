"""The bot: it owns the services and loads the three extensions by name."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.services.bundle import Services
from bot.services.solver_pool import SolverPool
from bot.settings import Settings
from bot.store.database import StorageError
from bot.ui.admission import Admission
from bot.ui.buttons import Button, Interaction
from bot.ui.replies import DISCORD_FAILURES, explain
from bot.ui.router import Router

_log = logging.getLogger(__name__)
_EXTENSIONS = ("cogs.results", "cogs.play", "cogs.hints")
_SYNC_RETRY = timedelta(minutes=10)
_Job = Callable[[datetime], Awaitable[None]]
_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
    read_message_history=True,
)


class _Tree(app_commands.CommandTree["Tilewise"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await explain(interaction, error)


class Tilewise(commands.AutoShardedBot):
    def __init__(self, settings: Settings, solver: SolverPool | None = None) -> None:
        self._wanted_intents = discord.Intents(guilds=True, messages=True, message_content=True)
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=self._wanted_intents,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            shard_count=settings.shards,
            max_messages=None,  # ordinary chat isn't kept, even in memory
        )
        # Looked up at each call, because simcord swaps this function for its own clock.
        self.services = Services(settings, clock=lambda: discord.utils.utcnow(), solver=solver)
        self.router = Router()
        self.admission = Admission(self.services.now)
        self.jobs: list[_Job] = [self._sync_changed_commands, self.services.installation.back_up]
        self._next_sync = datetime.min.replace(tzinfo=UTC)
        self._ready_shards: set[int] = set()

    @property
    def is_listening(self) -> bool:
        """Whether every shard is receiving events."""
        return self.is_ready() and self._ready_shards >= self.shards.keys()

    def is_shard_ready(self, shard: int) -> bool:
        return shard in self._ready_shards

    @property
    def invite_url(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=_PERMISSIONS)

    def go_without_message_content(self) -> None:
        """Call before connecting: asking for the intent when it is off closes the gateway."""
        self._wanted_intents.message_content = False

    async def setup_hook(self) -> None:
        await self.services.database.open()
        self.add_dynamic_items(Button)
        for extension in _EXTENSIONS:
            await self.load_extension(extension)
        await self._do(self._sync_changed_commands, self.services.now())

    async def close(self) -> None:
        try:
            await self.admission.drain(seconds=5)
            await super().close()  # which unloads the cogs, and so stops their tasks
        finally:
            await self.services.close()

    async def tick(self, now: datetime) -> None:
        """Do the periodic work. One job's failure stops neither the others nor the next tick."""
        for job in self.jobs:
            await self._do(job, now)

    async def _do(self, job: _Job, now: datetime) -> None:
        try:
            await job(now)
        except (StorageError, *DISCORD_FAILURES) as error:
            _log.warning("A periodic job will be tried again: %s", error)
        except Exception:
            _log.exception("A periodic job failed, and will be tried again.")

    async def on_shard_disconnect(self, shard: int) -> None:
        self._ready_shards.discard(shard)

    async def on_shard_ready(self, shard: int) -> None:
        self._ready_shards.add(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._ready_shards.add(shard)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.modal_submit:
            data: Any = interaction.data
            await self.router.route(interaction, data["custom_id"])

    async def _sync_changed_commands(self, now: datetime) -> None:
        """Discord allows 200 command creations a day, so a failed sync waits before it is tried again."""
        if now < self._next_sync:
            return
        self._next_sync = now + _SYNC_RETRY
        definitions = [
            self.application_id,
            *(command.to_dict(self.tree) for command in self.tree.get_commands()),
        ]
        fingerprint = hashlib.sha256(json.dumps(definitions, sort_keys=True).encode()).hexdigest()
        if fingerprint != await self.services.installation.synced_commands():
            await self.tree.sync()
            await self.services.installation.set_synced_commands(fingerprint)
            _log.info("Synced the slash commands.")
        self._next_sync = datetime.max.replace(tzinfo=UTC)
