"""Listen to what people paste, edit and delete."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

import discord

from bot.client import Tilewise
from bot.concurrency.locks import Locks
from bot.database.connection import StorageError
from bot.intake.changes import StrayAdded
from bot.intake.official_app.rules import WORDLE_APP
from bot.results.rules.reactions import Receipt
from bot.ui.consent import saying_what_is_marked
from bot.ui.delivery import send
from bot.ui.errors import error_screen
from bot.ui.parts import Part
from bot.ui.people import author_of
from bot.ui.scheduler import Timed
from bot.ui.screen import Screen
from bot.wordle.notation import read_turns
from cogs.results.help import Greeter
from cogs.results.pastes.edits import read_edit
from cogs.results.pastes.reactions import clear_failure, show_failure
from cogs.results.pastes.reading import MessageReader
from cogs.results.pastes.submit import take_feedback, take_screenshot
from cogs.results.personal.bringing import offer_after
from cogs.results.scans.catch_up import CatchUp

_log = logging.getLogger(__name__)


class Reader:
    def __init__(self, bot: Tilewise, catch_up: CatchUp) -> None:
        self._bot = bot
        self._services = bot.services
        self._catch_up = catch_up
        self._greeter = Greeter(bot)
        self._messages = Locks()  # a message's events are handled in the order they came
        # By message: its last edit or deletion, until the database has taken it.
        self._retries: dict[int, Callable[[], Awaitable[None]]] = {}
        self.part = Part(
            listeners=[
                self.on_message,
                self.on_raw_message_edit,
                self.on_raw_message_delete,
                self.on_raw_bulk_message_delete,
            ],
            jobs=[self._retry_changes, Timed(bot.services.results.forget_strays, wakes_on=(StrayAdded,))],
        )

    async def on_message(self, message: discord.Message) -> None:
        async with self._messages[message.id]:
            is_chat = not await self._take(message)
            if not is_chat or message.author.bot or message.is_system():
                return
            if message.guild:
                await self._greeter.hear(message)
                return
            answer = await saying_what_is_marked(partial(self._answer_dm, message))
            with suppress(StorageError):
                await self._services.typed.note_last_in_dm(message.author.id, answer.board_of)
            await send(message.channel, answer)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message = event.message
        if message.guild and not self._bot.intents.message_content:
            return  # every text would look erased
        async with self._messages[message.id]:
            # The app also fills in deferred replies, which leaves no time of editing. So does a link's
            # preview.
            if message.author.id == WORDLE_APP:
                await self._take(message)
            elif message.edited_at:
                self._services.scans.note_edited(message.id, message.edited_at)
                await self._take_edit(message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._services.results.note_deleted(event.message_id)
        async with self._messages[event.message_id]:
            await self._take_delete(event.message_id, self._services.now())

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        """A moderator's purge removes no result, now or when a catch-up finds the messages gone."""
        for message in event.message_ids:
            async with self._messages[message]:
                await self._take_purge(message)

    async def _take_purge(self, message: int) -> None:
        self._retries.pop(message, None)
        try:
            await self._services.scans.stop_checking(message)
        except StorageError:
            self._retries[message] = partial(self._take_purge, message)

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

    async def _take(self, message: discord.Message) -> bool:
        """Returns whether the message holds results."""
        reader = self._reader(message)
        try:
            # The app's posts are checked first, so that no picture is fetched from a channel that isn't read.
            if message.author.id == WORDLE_APP and not await reader.reads(message.channel):
                return False
            if (post := await reader.read(message)) is None or not await reader.reads(message.channel):
                return False
            receipts = await self._services.results.take(post)
        except StorageError as error:
            await self._failed(message, error)
            self._catch_up.read_again(message)
        else:
            await self._offer_to_bring(message, receipts)
        return True

    async def _offer_to_bring(self, message: discord.Message, receipts: list[Receipt]) -> None:
        with suppress(StorageError):  # the result is stored, and the offer comes again with the next
            if offer := await offer_after(self._bot, self._services.bringing, author_of(message), receipts):
                await self._services.typed.note_last_in_dm(message.author.id, None)
                await send(message.channel, offer)

    async def _take_edit(self, message: discord.Message) -> None:
        has_failed = self._retries.pop(message.id, None) is not None
        reader = self._reader(message)
        try:
            post = await read_edit(self._bot, reader, message)
            results = self._services.results
            if post and (await results.came_from(message.id) or await reader.reads(message.channel)):
                await results.take(post)
            if has_failed:
                await clear_failure(self._bot, message)
        except StorageError as error:
            # A scan would miss a share that was edited away.
            self._retries[message.id] = partial(self._take_edit, message)
            if not has_failed:
                await self._failed(message, error)

    def _reader(self, message: discord.Message) -> MessageReader:
        return MessageReader(self._bot, message.guild.id if message.guild else None, marks=True)

    async def _failed(self, message: discord.Message, error: StorageError) -> None:
        if message.guild is None:
            await send(message.channel, error_screen(error))
        else:
            _log.warning("A result couldn't be stored, and will be read again: %s", error)
            await show_failure(self._bot, message)

    async def _answer_dm(self, message: discord.Message) -> Screen:
        try:
            with self._bot.admission.admit(message.author.id):
                forwarded = [file for each in message.message_snapshots for file in each.attachments]
                if files := message.attachments or forwarded:
                    return await take_screenshot(self._services, author_of(message), files[0])
                for reader in self._bot.dm_readers:
                    if answer := await reader(message):
                        return answer
                author = author_of(message)
                words = await self._services.boards.word_set_for(author, message.content)
                return await take_feedback(self._services, author, read_turns(message.content, words), words)
        except Exception as error:
            return error_screen(error)
