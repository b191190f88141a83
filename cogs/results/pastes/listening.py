"""Listen to what people paste, edit, delete and tap."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

import discord

from bot.bringing.services import Bringing
from bot.concurrency.locks import Locks
from bot.database.connection import StorageError
from bot.dates.puzzles import Clock
from bot.hints.services.working_boards import WorkingBoards
from bot.intake.changes import StrayAdded
from bot.intake.official_app.rules import WORDLE_APP
from bot.intake.scans.services import Scans
from bot.intake.services.messages import Results
from bot.language import spoken_language
from bot.play.services.typed_guesses import TypedGuesses
from bot.results.rules.reactions import Reaction, Receipt
from bot.results.services import Reactions
from bot.review.services.played_games import PlayedGames
from bot.ui.admission import Admission
from bot.ui.consent import saying_what_is_assisted
from bot.ui.delivery import send
from bot.ui.errors import error_screen
from bot.ui.host import Host
from bot.ui.languages import load
from bot.ui.parts import DmReaders, Part
from bot.ui.people import author_of
from bot.ui.scheduler import Timed
from bot.ui.screen import Screen
from bot.wordle.notation import read_turns
from cogs.results.help import Greeter
from cogs.results.pastes.reactions import FailureReaction
from cogs.results.pastes.reading import MessageReader, ReadingTools
from cogs.results.pastes.submit import take_feedback, take_screenshot
from cogs.results.personal.bringing import offer_after
from cogs.results.scans.catch_up import CatchUp

_log = logging.getLogger(__name__)


@dataclass(kw_only=True, eq=False)
class DmAnswerer:
    """Answers a DM that holds no result: a screenshot, a guess, typed feedback or a greeting."""

    admission: Admission
    readers: DmReaders
    boards: WorkingBoards
    played: PlayedGames

    async def answer(self, message: discord.Message) -> Screen:
        """Return the answer to a DM, or the screen of its error."""
        author = author_of(message)
        try:
            with self.admission.admit(author.id):
                forwarded = [file for each in message.message_snapshots for file in each.attachments]
                if files := message.attachments or forwarded:
                    return await take_screenshot(self.boards, self.played, author, files[0])
                for reader in self.readers:
                    if answer := await reader(message):
                        return answer
                word_set = await self.boards.word_set_for(author, message.content)
                turns = read_turns(message.content, word_set)
                return await take_feedback(self.boards, self.played, author, turns, word_set)
        except Exception as error:
            return error_screen(error)


@dataclass(kw_only=True, eq=False)
class Listener:
    """Stores the results in messages as they are sent, edited and deleted."""

    host: Host
    now: Clock
    results: Results
    reactions: Reactions
    scans: Scans
    typed: TypedGuesses
    bringing: Bringing
    tools: ReadingTools
    failure: FailureReaction
    catch_up: CatchUp
    greeter: Greeter
    dms: DmAnswerer

    def __post_init__(self) -> None:
        self._messages = Locks()  # a message's events are handled in the order they came
        # By message: its last edit or deletion, until the database has taken it.
        self._retries: dict[int, Callable[[], Awaitable[None]]] = {}
        self.part = Part(
            listeners=[
                self.on_message,
                self.on_raw_message_edit,
                self.on_raw_message_delete,
                self.on_raw_bulk_message_delete,
                self.on_raw_reaction_add,
            ],
            jobs=[self._retry_changes, Timed(self.results.forget_strays, wakes_on=(StrayAdded,))],
        )

    async def on_message(self, message: discord.Message) -> None:
        """Store a new message's results, or else answer it if it is a DM or mentions the bot."""
        async with self._messages[message.id]:
            is_chat = not await self._take(message)
            if not is_chat or message.author.bot or message.is_system():
                return
            if message.guild:
                await self.greeter.hear(message)
                return
            await load(spoken_language())
            answer = await saying_what_is_assisted(partial(self.dms.answer, message))
            with suppress(StorageError):
                await self.typed.note_last_in_dm(message.author.id, answer.board_of)
            await send(message.channel, answer)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        """Read an edited message again."""
        message = event.message
        if message.guild and not self.host.intents.message_content:
            return  # every text would look erased
        async with self._messages[message.id]:
            # The app also fills in deferred replies, which leaves no time of editing. So does a link's
            # preview.
            if message.author.id == WORDLE_APP:
                await self._take(message)
            elif message.edited_at:
                self.scans.note_edited(message.id, message.edited_at)
                await self._take_edit(message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        """Withdraw the results of a deleted message."""
        message = event.message_id
        self.results.note_deleted(message)
        self.reactions.forget_waiting(message)
        async with self._messages[message]:
            await self._try(message, partial(self.results.withdraw, message, self.now()))

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        """Keep the results of messages that a moderator purged, even when a catch-up finds them gone."""
        for message in event.message_ids:
            async with self._messages[message]:
                await self._try(message, partial(self.scans.stop_checking, message))

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        """Make a repeated paste stand when its owner taps the bot's reaction on it."""
        if event.emoji.name != Reaction.REPEATED or event.user_id == self.host.application_id:
            return
        message = event.message_id
        tap = partial(self.results.make_stand, event.user_id, event.guild_id, message, self.now())
        async with self._messages[message]:
            if message in self._retries:  # a tap mustn't displace an edit that waits for the database
                return
            if event.message_author_id in (event.user_id, None):
                await self._try(message, tap)

    async def _try(self, message: int, change: Callable[[], Awaitable[None]]) -> None:
        """Store a change to a message, or keep it for the next tick if the database fails."""
        self._retries.pop(message, None)
        try:
            await change()
        except StorageError:
            self._retries[message] = partial(self._try, message, change)

    async def _retry_changes(self, now: datetime) -> None:
        """Try again the edits and deletions that couldn't be stored, until one fails."""
        for message in list(self._retries):
            async with self._messages[message]:
                if retry := self._retries.get(message):
                    await retry()
            if message in self._retries:  # the database is still failing
                return

    async def _take(self, message: discord.Message) -> bool:
        """Store a message's results, and return whether it holds any."""
        reader = self._reader(message)
        try:
            # The app is checked first, so that no picture is fetched from a channel that isn't read.
            if message.author.id == WORDLE_APP and not await reader.reads(message.channel):
                return False
            if (incoming := await reader.read(message)) is None or not await reader.reads(message.channel):
                return False
            receipts = await self.results.take(incoming)
        except StorageError as error:
            await self._failed(message, error)
            self.catch_up.read_again(message)
        else:
            await self._offer_to_bring(message, receipts)
        return True

    async def _offer_to_bring(self, message: discord.Message, receipts: list[Receipt]) -> None:
        """Offer to count a result that was sent by DM in the player's servers."""
        with suppress(StorageError):  # the result is stored, and the offer comes again with the next
            if offer := await offer_after(self.host, self.bringing, author_of(message), receipts):
                await self.typed.note_last_in_dm(message.author.id, None)
                await send(message.channel, offer)

    async def _take_edit(self, message: discord.Message) -> None:
        """Read an edited message again, and keep it to retry if it can't be stored."""
        has_failed = self._retries.pop(message.id, None) is not None
        reader = self._reader(message)
        try:
            incoming = await reader.read_edit(message)
            if incoming and (await self.results.came_from(message.id) or await reader.reads(message.channel)):
                await self.results.take(incoming)
            if has_failed:
                await self.failure.clear(message)
        except StorageError as error:
            # A scan would miss a share that was edited away.
            self._retries[message.id] = partial(self._take_edit, message)
            if not has_failed:
                await self._failed(message, error)

    def _reader(self, message: discord.Message) -> MessageReader:
        """Return a reader for messages in this one's server or DM."""
        return MessageReader(self.tools, message.guild.id if message.guild else None, reacts=True)

    async def _failed(self, message: discord.Message, error: StorageError) -> None:
        """Tell the author that their result couldn't be stored: in words in a DM, or by a reaction."""
        if message.guild is None:
            await send(message.channel, error_screen(error))
        else:
            _log.warning("A result couldn't be stored, and will be read again: %s", error)
            await self.failure.show(message)
