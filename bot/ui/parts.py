"""A cog is a list of parts. A part is one feature's commands, actions, errands, listeners and jobs."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any, TypeAlias

from discord import AppCommandType, app_commands
from discord.ext import commands

from bot.ui.actions import Action
from bot.ui.courier import Courier, Errand
from bot.ui.host import Host
from bot.ui.router import Router
from bot.ui.scheduler import Job, Scheduler
from bot.ui.screen import Screen

# Takes a DM that holds no result, and its services. Returns an answer, or None to leave it to the next.
DmReader: TypeAlias = Callable[..., Awaitable[Screen | None]]


class DmReaders(list[DmReader]):
    """The DM readers of the loaded cogs, each bound to its services: call one with just the message."""


@dataclass(frozen=True)
class Part:
    """What one feature adds to the bot."""

    commands: Sequence[app_commands.Command[Any, ..., Any] | app_commands.Group] = ()
    menus: Sequence[app_commands.ContextMenu] = ()
    actions: Sequence[type[Action]] = ()
    listeners: Sequence[Callable[..., Coroutine[Any, Any, None]]] = ()  # each is named after its event
    errands: Sequence[type[Errand]] = ()
    dm_readers: Sequence[DmReader] = ()
    jobs: Sequence[Job] = ()
    start: Callable[[], Awaitable[None]] | None = None
    stop: Callable[[], Awaitable[None]] | None = None

    async def load(self, bot: Host, undo: AsyncExitStack) -> None:
        """Add the part to the bot, pairing each step with its undoing so that it unloads whole."""
        get = bot.dependencies.get
        router, courier, scheduler, dm_readers = get(Router), get(Courier), get(Scheduler), get(DmReaders)
        if self.start:
            await self.start()
        if self.stop:
            undo.push_async_callback(self.stop)
        for command in self.commands:
            bot.tree.add_command(command)
            undo.callback(bot.tree.remove_command, command.name)
        for menu in self.menus:
            bot.tree.add_command(menu)
            undo.callback(bot.tree.remove_command, menu.name, type=AppCommandType.message)
        for action in self.actions:
            router.add(action)
            undo.callback(router.remove, action)
        for errand in self.errands:
            courier.add(errand)
            undo.callback(courier.remove, errand)
        for reader in map(bot.dependencies.bind, self.dm_readers):
            dm_readers.append(reader)
            undo.callback(dm_readers.remove, reader)
        for listener in self.listeners:
            bot.add_listener(listener)
            undo.callback(bot.remove_listener, listener)
        for job in self.jobs:
            scheduler.add(job)
            undo.push_async_callback(scheduler.remove, job)


class Cog(commands.Cog):
    """A discord.py cog that is made of parts."""

    def __init__(self, bot: Host, parts: Sequence[Part]) -> None:
        self._bot = bot
        self._parts = parts
        self._loaded = AsyncExitStack()

    async def cog_load(self) -> None:
        """Load every part, or none if one fails."""
        async with AsyncExitStack() as loading:
            for part in self._parts:
                await part.load(self._bot, loading)
            self._loaded = loading.pop_all()

    async def cog_unload(self) -> None:
        """Unload every part."""
        await self._loaded.aclose()
