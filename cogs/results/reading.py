"""Listen to what people paste, edit and delete."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

import discord

from bot.client import Tilewise
from bot.rules.posts import Origin, Post, SharePost
from bot.rules.shares import Reading
from bot.rules.summaries import WORDLE_APP
from bot.rules.typed import read_turns
from bot.services.locks import Locks
from bot.store.database import StorageError
from bot.ui.delivery import send
from bot.ui.errors import error_screen
from bot.ui.parts import Part
from bot.ui.people import author_of
from bot.ui.screen import Screen
from cogs.results.catch_up import CatchUp
from cogs.results.marks import FAILED, IMPOSSIBLE, mark_for, set_mark
from cogs.results.posts import PostReader
from cogs.results.submit import take_feedback, take_screenshot

_log = logging.getLogger(__name__)


class Reader:
    def __init__(self, bot: Tilewise, catch_up: CatchUp) -> None:
        self._bot, self._services, self._catch_up = bot, bot.services, catch_up
        self._messages = Locks()  # a message's events are handled in the order they came
        # By message: its last edit or deletion, until the database has taken it.
        self._retries: dict[int, Callable[[], Awaitable[None]]] = {}
        self.part = Part(
            listeners=[self.on_message, self.on_raw_message_edit, self.on_raw_message_delete],
            jobs=[self._retry_changes],
        )

    async def on_message(self, message: discord.Message) -> None:
        async with self._messages[message.id]:
            if post := await self._post_in(message):
                await self._store(message, post)
            elif message.guild is None and not message.author.bot:
                await send(message.channel, await self._answer_dm(message))

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message = event.message
        if message.guild and not self._bot.intents.message_content:
            return  # every text would look erased
        async with self._messages[message.id]:
            if message.edited_at:
                await self._take_edit(message)
            # An update with no time is a link's preview, or an app filling in a deferred reply.
            elif message.author.id == WORDLE_APP and (post := await self._post_in(message)):
                await self._store(message, post)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        """A bulk delete is another event, and removes nothing."""
        async with self._messages[event.message_id]:
            await self._take_delete(event.message_id, self._services.now())

    async def _retry_changes(self, now: datetime) -> None:
        for message in list(self._retries):
            async with self._messages[message]:
                if retry := self._retries.get(message):
                    await retry()
            if message in self._retries:  # the database is still failing
                return

    async def _take_delete(self, message: int, deleted: datetime) -> None:
        self._retries.pop(message, None)
        try:
            await self._services.results.withdraw(message, deleted)
        except StorageError:
            self._retries[message] = partial(self._take_delete, message, deleted)

    async def _take_edit(self, message: discord.Message) -> None:
        self._retries.pop(message.id, None)
        post, counted = await self._post_in(message), await self._services.results.came_from(message.id)
        if counted and post is None:
            origin = Origin(message.id, message.created_at, edited=message.edited_at)
            post = SharePost(origin, author_of(message), Reading())
        if isinstance(post, SharePost):
            post = replace(post, edit_seen=True)
        if post:
            await self._store(message, post, edited=True, counted=counted)
        elif any(str(reaction.emoji) == IMPOSSIBLE for reaction in message.reactions):
            await set_mark(message, None, edited=True)

    async def _post_in(self, message: discord.Message) -> Post | None:
        return await PostReader(self._bot, message.guild.id if message.guild else None).read(message)

    async def _is_read(self, message: discord.Message) -> bool:
        if message.guild is None:
            return True
        settings = await self._services.servers.get(message.guild.id)
        return settings.reads(message.channel.id, getattr(message.channel, "parent_id", None))

    async def _store(
        self, message: discord.Message, post: Post, edited: bool = False, counted: bool = False
    ) -> None:
        try:
            if not (counted or await self._is_read(message)):
                return
            mark = mark_for(await self._services.results.take(post))
        except StorageError as error:
            if message.guild is None:
                await send(message.channel, error_screen(error))
                return
            _log.warning("A result couldn't be stored, and will be read again: %s", error)
            mark = FAILED
            if edited:  # a scan would pass over a share that was edited away
                self._retries[message.id] = partial(self._take_edit, message)
        if edited and mark is None and await self._services.results.came_from(message.id):
            return  # too late for the edit to count, so its tick stands
        if not await set_mark(message, mark, edited) or mark == FAILED:
            self._catch_up.read_again(message)

    async def _answer_dm(self, message: discord.Message) -> Screen:
        try:
            with self._bot.admission.admit(message.author.id):
                if message.attachments:
                    return await take_screenshot(self._services, author_of(message), message.attachments[0])
                return await take_feedback(self._services, author_of(message), read_turns(message.content))
        except Exception as error:
            return error_screen(error)
