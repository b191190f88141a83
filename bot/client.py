"""The bot: it owns the services and loads the three extensions by name."""

import asyncio
from datetime import datetime
from typing import Any

import discord
from discord import app_commands

from bot.app.services import Services
from bot.database.changes import DamageSuspected
from bot.dates.puzzles import Clock
from bot.language import Language, speaking
from bot.settings import Settings
from bot.solving.services.pool import SolverPool
from bot.ui.admission import Admission
from bot.ui.commands import Commands
from bot.ui.courier import Courier
from bot.ui.downloads import Downloads
from bot.ui.errands import OldCopy, Poster, StrayCopy
from bot.ui.errors import explain
from bot.ui.gate import LONGEST_WAIT, fit_gate, free_stuck_routes, sweep_routes_rarely
from bot.ui.host import Host, Interaction
from bot.ui.languages import member_language
from bot.ui.membership import Membership
from bot.ui.parts import DmReaders
from bot.ui.reactions import Reactor
from bot.ui.replies import Replies
from bot.ui.router import Router
from bot.ui.scheduler import Scheduler, Timed, attempt
from bot.ui.steady_clock import SteadyClock

_EXTENSIONS = ("cogs.results", "cogs.play", "cogs.hints")


class _Tree(app_commands.CommandTree[Host]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """Tell the player why their slash command failed."""
        with speaking(member_language(interaction)):
            await explain(interaction, error)


class Tilewise(Host):
    """The Discord client, which builds the services and loads the cogs."""

    def __init__(
        self, settings: Settings, solver: SolverPool | None = None, clock: SteadyClock | None = None
    ) -> None:
        """Wire the bot. A simulated server passes no `clock`, since it moves the time itself."""
        self._clock = clock
        self._wanted_intents = discord.Intents(
            guilds=True, messages=True, reactions=True, message_content=True
        )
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
            max_ratelimit_timeout=LONGEST_WAIT,
        )
        # Looked up at each call, because simcord swaps this function for its own clock.
        self.services = Services(settings, clock=clock or (lambda: discord.utils.utcnow()), solver=solver)
        for service in (self.services, *vars(self.services).values(), DmReaders()):
            self.dependencies.add(service)
        self.dependencies.add(self.services.now, Clock)
        self.dependencies.add(self, Host)
        build = self.dependencies.build
        self.admission = build(Admission)
        self.replies = build(Replies)
        self.router = build(Router)
        self.courier = build(Courier)
        self.scheduler = build(Scheduler)
        for kind in (Poster, Reactor, Membership, Downloads):
            build(kind)
        self.courier.add(OldCopy)
        self.courier.add(StrayCopy)
        self._sync = Timed(build(Commands).sync)
        self.scheduler.add(self._sync)
        self.scheduler.add(Timed(self.services.installation.back_up, (DamageSuspected,), is_prompt=True))
        self.scheduler.add(Timed(self.services.outbox.tidy))
        self.scheduler.add(self.courier.job)
        self.services.database.subscribe(self.scheduler.wake)
        self.services.database.subscribe(self.courier.wake)
        self._tick_seconds = settings.tick_seconds

    def go_without_message_content(self) -> None:
        """Stop asking for the Message Content intent.

        Call it before connecting: asking for the intent when it is off closes the gateway.
        """
        self._wanted_intents.message_content = False

    async def setup_hook(self) -> None:
        """Open the database, load the cogs and sync the slash commands."""
        fit_gate(self)
        free_stuck_routes(self)
        sweep_routes_rarely(self)
        await self.services.database.open()
        await self.services.languages.load()
        for extension in _EXTENSIONS:
            await self.load_extension(extension)
        await attempt(self._sync, self.services.now())

    async def close(self) -> None:
        """Finish the answers that are under way, and then shut everything down."""
        try:
            await self.admission.drain(seconds=5)
            await self.courier.stop()
            await super().close()  # which unloads the cogs, and so stops their tasks
            await self.scheduler.stop()
        finally:
            await self.services.close()

    async def tick(self, now: datetime) -> None:
        """Do the periodic work that is due, and wait for it. No job runs ahead of the bot's own clock."""
        await asyncio.gather(*self.scheduler.start(min(now, self.services.now())))
        await self.courier.finish()

    async def keep_time(self) -> None:
        """Do the periodic work as it falls due, until cancelled or until the database is found damaged."""
        await self.wait_until_ready()
        await self.scheduler.run(self.services.now, self._tick_seconds)

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        """Start an event's handlers in its language, once the clock has seen Discord's time for it."""
        if self._clock and event_name in ("message", "interaction"):
            self._clock.compare(args[0].created_at)
        with speaking(self._language_of(args[0]) if args else Language.ENGLISH):
            super().dispatch(event_name, *args, **kwargs)

    def _language_of(self, subject: object) -> Language:
        """Return the language in which the subject of an event is answered."""
        languages = self.services.languages
        match subject:
            case discord.Interaction():
                return member_language(subject)
            case discord.RawMessageUpdateEvent():
                return self._language_of(subject.message)
            case discord.Message(guild=None):
                return languages.of_member(subject.author.id)
            case discord.Message(guild=discord.Guild() as guild):
                return languages.of_posts(guild.id)
            case _:
                return Language.ENGLISH

    async def on_message(self, message: discord.Message, /) -> None:
        """Ignore a message, since there are no prefix commands to look for."""

    async def on_interaction(self, interaction: Interaction) -> None:
        """Hand a press, a choice or a form to the router."""
        data: Any = interaction.data
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            has_options = data.get("component_type") == discord.ComponentType.string_select.value
            [chosen] = data["values"] if has_options else [data["custom_id"]]  # options are actions too
            await self.router.route(interaction, chosen)
