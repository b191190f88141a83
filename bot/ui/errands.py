"""An errand brings one thing on Discord into line with the database. It may be run again at any point."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, ClassVar

import discord

from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.ui.delivery import digest_of, edit, send, text_digest, text_of
from bot.ui.failures import UNKNOWN_MESSAGE, Undeliverable
from bot.ui.host import Host
from bot.ui.named import Named
from bot.ui.permissions import permissions_in
from bot.ui.screen import Screen
from bot.wordle.decency import masked

if TYPE_CHECKING:
    from bot.client import Tilewise

_GATHERING = 0.2  # seconds in which more changes join an edit
_CLOCK_SKEW = timedelta(seconds=30)
_MESSAGES_SEARCHED = 300


class Errand(Named):
    """Its fields are its debt's subject."""

    what: ClassVar[str]  # as `/setup show` names it
    needs: ClassVar[str] = "the **View Channel** and **Send Messages** permissions there"
    again_after_refusal: ClassVar[timedelta | None] = None

    async def run(self, debt: QueuedErrand, *, bot: Host) -> PostRecord | None:
        """Returns its post as it then is, if it has one and changed it."""
        raise NotImplementedError

    @property
    def subject(self) -> str:
        return ":".join(self._texts())


class KeptPost(Errand):
    """A post that is made once, and edited whenever its screen would be different."""

    async def draw(self, *, bot: Host) -> Screen | None:
        """From the database as it is now. None if there is nothing to say, or to change."""
        raise NotImplementedError

    async def outlives_deletion(self, bot: "Tilewise") -> bool:
        """Return whether it is posted again when an edit finds that someone has deleted it."""
        return False

    async def channel_for(self, bot: "Tilewise", posting: PostRecord) -> int:
        assert posting.channel, "only a DM has none at first"
        return posting.channel

    async def run(self, debt: QueuedErrand, *, bot: Host) -> PostRecord | None:
        pace = bot.courier.pace_of(debt.lane)
        await pace.wait()  # before it is drawn, so that what changes meanwhile is in this edit
        posting = await bot.services.outbox.posting(debt)
        if posting and posting.message:
            await bot.replies.wait_for(posting.message)
            posting = await bot.services.outbox.posting(debt)
        if posting and posting.to_bottom:
            placed = await bot.services.outbox.place(posting, _latest_message(bot, posting.channel or 0))
            posting = placed and replace(placed, to_bottom=True)
        if posting is None:
            return None
        if posting.begun is not None:
            posting = await _found_in_history(bot, posting, posting.begun)
        # A morning's recaps take turns here, so that they don't queue ahead of everything else.
        async with bot.courier.drawing[self.name]:
            screen = await bot.dependencies.bind(self.draw)()
            await bot.courier.overall_pace.wait()
        if screen is None:
            if posting.message is None:
                await bot.services.outbox.forget(posting)
            return None
        if posting.message is None:
            pace.book()
            return await self._send(bot, posting, screen)
        if digest_of(screen) == posting.digest:
            return None
        await asyncio.sleep(_GATHERING)
        screen = await bot.dependencies.bind(self.draw)() or screen
        pace.book()
        return await self._edit(bot, posting, posting.message, screen)

    async def _send(self, bot: "Tilewise", posting: PostRecord, screen: Screen) -> PostRecord:
        channel = await self.channel_for(bot, posting)
        allowed = permissions_in(bot, channel)
        if not allowed.send_messages:
            raise Undeliverable(f"I need {self.needs}.")
        begun = posting.begun or bot.services.now().timestamp()
        # An earlier attempt may still be on its way, so its text is kept beside this one's.
        tried = dict.fromkeys([*posting.digest.split(), text_digest(masked(screen.text, screen.words))])
        posting = replace(posting, channel=channel, begun=begun, digest=" ".join(tried))
        await bot.services.outbox.note(posting)
        nonce = text_digest(
            f"{self.name}:{self.subject}:{begun}"
        )  # Discord drops a repeat, for a few minutes
        where = bot.get_partial_messageable(channel)
        message = await bot.courier.request(partial(send, where, screen, allowed.attach_files, nonce=nonce))
        # If Discord did drop it, the message is the earlier attempt's.
        digest = digest_of(screen) if len(tried) == 1 else ""
        posting = replace(posting, message=message.id, begun=None, digest=digest)
        if not digest:
            await bot.services.outbox.queue(posting.errand)
        return posting

    async def _edit(
        self, bot: "Tilewise", posting: PostRecord, message: int, screen: Screen
    ) -> PostRecord | None:
        channel = await self.channel_for(bot, posting)
        allowed = permissions_in(bot, channel)
        if not allowed.view_channel:
            raise Undeliverable(f"I need {self.needs}.")
        await bot.services.outbox.note(replace(posting, digest=""))  # a failed edit may land all the same
        target = bot.get_partial_messageable(channel).get_partial_message(message)
        try:
            await bot.courier.request(partial(edit, target, screen, allowed.attach_files))
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            # A post that is wanted at the bottom was asked for by a player's move.
            if posting.to_bottom or await self.outlives_deletion(bot):
                await bot.services.outbox.place(posting, below=message + 1)
                await bot.services.outbox.queue(posting.errand)
            else:  # someone deleted it, and so doesn't want it
                await bot.services.outbox.forget(posting)
            return None
        return replace(posting, digest=digest_of(screen))


class OldCopy(Errand, name="old-copy"):
    """A post that has moved down its channel leaves nothing behind."""

    what = "Tidying up"

    message: int

    async def run(self, debt: QueuedErrand, *, bot: Host) -> None:
        copy = bot.get_partial_messageable(debt.channel or 0).get_partial_message(self.message)
        try:
            await bot.courier.request(copy.delete)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise


class StrayCopy(Errand, name="stray-copy"):
    """A post was sent without an answer, and then a command made another copy. Only the newer one stays."""

    what = "Tidying up"

    begun: float
    digest: str
    replaced: int
    kind: str
    of: str  # the post's subject

    async def run(self, debt: QueuedErrand, *, bot: Host) -> None:
        sent = PostRecord(
            self.kind, self.of, channel=debt.channel, digest=self.digest, replaced=self.replaced
        )
        message = await _search_history(bot, sent, self.begun)
        if message and (kept := await bot.services.outbox.posting(sent.errand)):
            await bot.services.outbox.keep(replace(kept, message=message, begun=None, digest=""))


def _latest_message(bot: "Tilewise", channel_id: int) -> int:
    """0 where the bot can't post, so that a post stays where it is."""
    if not permissions_in(bot, channel_id).send_messages:
        return 0
    return getattr(bot.get_channel(channel_id), "last_message_id", None) or 0


async def _found_in_history(bot: "Tilewise", posting: PostRecord, begun: float) -> PostRecord:
    """A post that was sent without an answer may have arrived. If so, it is given its message."""
    if (message := await _search_history(bot, posting, begun)) is None:
        return posting
    posting = replace(posting, message=message, begun=None, digest="")
    await bot.services.outbox.note(posting)
    return posting


async def _search_history(bot: "Tilewise", sent: PostRecord, begun: float) -> int | None:
    channel = bot.get_partial_messageable(sent.channel or 0)
    since = datetime.fromtimestamp(begun, UTC) - _CLOCK_SKEW

    async def search() -> int | None:
        async for message in channel.history(limit=_MESSAGES_SEARCHED, after=since):
            is_new = message.id > (sent.replaced or 0)
            # An interaction's answer comes by webhook, and may have the same text.
            is_own_post = message.author == bot.user and message.webhook_id is None
            if is_new and is_own_post and text_digest(text_of(message)) in sent.digest.split():
                return message.id
        return None

    return await bot.courier.request(search)
