"""The errands that keep the bot's public posts up to date."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

import discord

from bot.dates.puzzles import Clock
from bot.language import translatable
from bot.outbox.services import Outbox
from bot.outbox.store import posts
from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import Postable, PostRecord
from bot.ui.courier import Courier, Errand
from bot.ui.delivery import digest_of, edit, send, text_digest, text_of
from bot.ui.dependencies import may_take_services
from bot.ui.failures import UNKNOWN_MESSAGE, Undeliverable
from bot.ui.host import Host
from bot.ui.permissions import permissions_in
from bot.ui.replies import Replies
from bot.ui.screen import Screen
from bot.wordle.decency import masked
from bot.wordle.text import lines

_GATHERING = 0.2  # seconds in which more changes join an edit
_CLOCK_SKEW = timedelta(seconds=30)
_MESSAGES_SEARCHED = 300


class Poster:
    """Sends and edits kept posts, so that each appears once however often it is tried."""

    def __init__(self, host: Host, courier: Courier, outbox: Outbox, replies: Replies, clock: Clock) -> None:
        self._host = host
        self._bind = host.dependencies.bind
        self._courier = courier
        self._outbox = outbox
        self._replies = replies
        self._now = clock

    async def update(self, post: "KeptPost", queued: QueuedErrand) -> PostRecord | None:
        """Send or edit a post if it is out of date, and return its record if that has changed."""
        pace = self._courier.pace_of(queued.lane)
        await pace.wait()  # before it is drawn, so that what changes meanwhile is in this edit
        record = await self._outbox.record_of(queued)
        if record and record.message:
            await self._replies.wait_for(record.message)
            record = await self._outbox.record_of(queued)
        if record and record.to_bottom:
            placed = await self._outbox.place(record, self._latest_message(record.channel or 0))
            record = placed and replace(placed, to_bottom=True)
        if record is None:
            return None
        if record.begun is not None:
            record = await self._found_in_history(record, record.begun)
        # A morning's recaps take turns here, so that they don't queue ahead of everything else.
        async with self._courier.drawing[post.name]:
            screen = await self._bind(post.draw)()
            await self._outbox.wait_for_writes()
            await self._courier.overall_pace.wait()
        if screen is None:
            if record.message is None:
                await self._outbox.forget(record)
            return None
        if record.message is None:
            pace.book()
            return await self._send(post, record, screen)
        if digest_of(screen) == record.digest:
            return None
        await asyncio.sleep(_GATHERING)
        screen = await self._bind(post.draw)() or screen
        pace.book()
        return await self._edit(post, record, record.message, screen)

    async def _send(self, post: "KeptPost", record: PostRecord, screen: Screen) -> PostRecord:
        """Send a post as a new message, and return its updated record."""
        channel = await self._bind(post.channel_for)(record)
        allowed = permissions_in(self._host, channel, record.server)
        if not allowed.send_messages:
            raise Undeliverable(post.needs)
        begun = record.begun or self._now().timestamp()
        # An earlier attempt may still be on its way, so its text is kept beside this one's.
        text = masked(lines(screen.text, screen.footer), screen.word_set)
        tried = dict.fromkeys([*record.digest.split(), text_digest(text)])
        record = replace(record, channel=channel, begun=begun, digest=" ".join(tried))
        await self._outbox.note(record)
        # Discord drops a repeat of a nonce, for a few minutes.
        nonce = text_digest(f"{post.name}:{post.subject}:{begun}")
        where = self._host.get_partial_messageable(channel)
        message = await self._courier.request(partial(send, where, screen, allowed.attach_files, nonce=nonce))
        # If Discord did drop it, the message is the earlier attempt's.
        digest = digest_of(screen) if len(tried) == 1 else ""
        record = replace(record, message=message.id, begun=None, digest=digest)
        if not digest:
            await self._outbox.queue(record.errand)
        return record

    async def _edit(
        self, post: "KeptPost", record: PostRecord, message: int, screen: Screen
    ) -> PostRecord | None:
        """Edit a post's message, and return its updated record, or None if the message is gone."""
        channel = await self._bind(post.channel_for)(record)
        allowed = permissions_in(self._host, channel, record.server)
        if not allowed.view_channel:
            raise Undeliverable(post.needs)
        await self._outbox.note(replace(record, digest=""))  # a failed edit may land all the same
        target = self._host.get_partial_messageable(channel).get_partial_message(message)
        try:
            await self._courier.request(partial(edit, target, screen, allowed.attach_files))
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            # A post that is wanted at the bottom was asked for by a player's move.
            if record.to_bottom or await self._bind(post.outlives_deletion)():
                await self._outbox.place(record, below=message + 1)
                await self._outbox.queue(record.errand)
            else:  # someone deleted it, and so doesn't want it
                await self._outbox.forget(record)
            return None
        return replace(record, digest=digest_of(screen))

    def _latest_message(self, channel_id: int) -> int:
        """Return a channel's last message, or 0 where the bot can't post, so that a post stays put."""
        if not permissions_in(self._host, channel_id).send_messages:
            return 0
        return getattr(self._host.get_channel(channel_id), "last_message_id", None) or 0

    async def _found_in_history(self, record: PostRecord, begun: float) -> PostRecord:
        """Look in the channel for a post whose sending went unanswered, and record its message."""
        if (message := await self.search_history(record, begun)) is None:
            return record
        record = replace(record, message=message, begun=None, digest="")
        await self._outbox.note(record)
        return record

    async def search_history(self, sent: PostRecord, begun: float) -> int | None:
        """Return the message of a post that was sent without an answer, if it arrived."""
        channel = self._host.get_partial_messageable(sent.channel or 0)
        since = datetime.fromtimestamp(begun, UTC) - _CLOCK_SKEW

        async def search() -> int | None:
            """Return the id of the bot's message in the channel that has the post's text, if any."""
            async for message in channel.history(limit=_MESSAGES_SEARCHED, after=since):
                is_new = message.id > (sent.replaced or 0)
                # An interaction's answer comes by webhook, and may have the same text.
                is_own_post = message.author == self._host.user and message.webhook_id is None
                if is_new and is_own_post and text_digest(text_of(message)) in sent.digest.split():
                    return message.id
            return None

        return await self._courier.request(search)


class KeptPost(Postable, Errand):
    """A post that is made once, and edited whenever its screen would be different.

    Each of its methods may ask for services, as a handler does.
    """

    @may_take_services
    async def draw(self) -> Screen | None:
        """Draw the post from the database as it is now, or return None if there is nothing to say."""
        raise NotImplementedError

    @may_take_services
    async def outlives_deletion(self) -> bool:
        """Return whether it is posted again when an edit finds that someone has deleted it."""
        return False

    @may_take_services
    async def channel_for(self, record: PostRecord) -> int:
        """Return the channel that the post belongs in."""
        assert record.channel, "only a DM has none at first"
        return record.channel

    @may_take_services
    async def run(self, queued: QueuedErrand, *, poster: Poster) -> PostRecord | None:
        """Send or edit the post."""
        return await poster.update(self, queued)


class OldCopy(posts.OldCopy, Errand):
    """The errand that deletes the earlier copy of a post that has moved down its channel."""

    what = translatable("Tidying up")

    async def run(self, queued: QueuedErrand, *, host: Host, courier: Courier) -> None:
        """Delete the copy, unless someone already has."""
        copy = host.get_partial_messageable(queued.channel or 0).get_partial_message(self.message)
        try:
            await courier.request(copy.delete)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise


class StrayCopy(posts.StrayCopy, Errand):
    """The errand that removes the older copy of a post that both the outbox and a command have sent."""

    what = translatable("Tidying up")

    async def run(self, queued: QueuedErrand, *, poster: Poster, outbox: Outbox) -> None:
        """Look for the unanswered copy, and keep only one if it arrived."""
        sent = PostRecord(
            self.kind, self.of, channel=queued.channel, digest=self.digest, replaced=self.replaced
        )
        message = await poster.search_history(sent, self.begun)
        if message and (kept := await outbox.record_of(sent.errand)):
            await outbox.keep(replace(kept, message=message, begun=None, digest=""))
