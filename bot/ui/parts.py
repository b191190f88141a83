"""A cog is a list of parts. A part is one feature's commands, actions, errands, listeners and jobs."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from discord import AppCommandType, Message, app_commands
from discord.ext import commands

from bot.ui.actions import Action
from bot.ui.errands import Errand
from bot.ui.scheduler import Job
from bot.ui.screen import Screen

if TYPE_CHECKING:
    from bot.client import Tilewise

# Its answer to a DM that holds no result, or None to leave it to the next.
DmReader: TypeAlias = Callable[["Tilewise", Message], Awaitable[Screen | None]]


@dataclass(frozen=True)
class Part:
    commands: Sequence[app_commands.Command[Any, ..., Any] | app_commands.Group] = ()
    menus: Sequence[app_commands.ContextMenu] = ()
    actions: Sequence[type[Action]] = ()
    listeners: Sequence[Callable[..., Coroutine[Any, Any, None]]] = ()  # each is named after its event
    errands: Sequence[type[Errand]] = ()
    dm_readers: Sequence[DmReader] = ()
    jobs: Sequence[Job] = ()
    start: Callable[[], Awaitable[None]] | None = None
    stop: Callable[[], Awaitable[None]] | None = None

    async def load(self, bot: "Tilewise", undo: AsyncExitStack) -> None:
        """Each step is paired with its undoing, so a part loads and unloads whole."""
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
            bot.router.add(action)
            undo.callback(bot.router.remove, action)
        for errand in self.errands:
            bot.courier.add(errand)
            undo.callback(bot.courier.remove, errand)
        for reader in self.dm_readers:
            bot.dm_readers.append(reader)
            undo.callback(bot.dm_readers.remove, reader)
        for listener in self.listeners:
            bot.add_listener(listener)
            undo.callback(bot.remove_listener, listener)
        for job in self.jobs:
            bot.scheduler.add(job)
            undo.push_async_callback(bot.scheduler.remove, job)


class Cog(commands.Cog):
    def __init__(self, bot: "Tilewise", parts: Sequence[Part]) -> None:
        self._bot = bot
        self._parts = parts
        self._loaded = AsyncExitStack()

    async def cog_load(self) -> None:
        async with AsyncExitStack() as loading:
            for part in self._parts:
                await part.load(self._bot, loading)
            self._loaded = loading.pop_all()

    async def cog_unload(self) -> None:
        await self._loaded.aclose()
