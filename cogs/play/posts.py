"""The public post of a shared game, a race or a challenge.

It is sent as an interaction's answer, and from then on the bot edits it like any other post.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.errors import Refusal
from bot.language import tr, translatable
from bot.outbox.services import Outbox
from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.ui.courier import Courier, Errand
from bot.ui.delivery import digest_of
from bot.ui.errands import KeptPost
from bot.ui.failures import Undeliverable
from bot.ui.host import Host
from bot.ui.parts import Part
from bot.ui.permissions import permissions_in
from bot.ui.replies import Replies
from bot.ui.request import Request
from bot.ui.screen import Screen

_MESSAGES_SEARCHED = 300


class GamePost(KeptPost):
    """A kept post whose first copy is an interaction's answer."""

    def record_in(self, server: int | None, channel: int | None) -> PostRecord:
        """Return its record, which says what it shows."""
        raise NotImplementedError


class LostAnswer(Errand, name="lost-answer"):
    """The search for a post that an interaction may have sent, but whose id was never stored."""

    what = translatable("A game's post")
    needs = translatable("I need the **View Channel** and **Read Message History** permissions there.")

    interaction: int
    kind: str
    of: str  # the post's subject

    async def run(
        self, errand: QueuedErrand, *, courier: Courier, host: Host, outbox: Outbox, replies: Replies
    ) -> None:
        """Find the post in its channel's history, and keep it up to date from then on."""
        await replies.wait_for(self.interaction)
        if not await outbox.is_queued(errand):
            return  # the interaction has stored its post, as it nearly always does
        channel = errand.channel or 0
        if not permissions_in(host, channel).read_message_history:
            raise Undeliverable(self.needs)
        if message := await courier.request(lambda: self._search(host, channel)):
            post = courier.kinds[self.kind].parse(self.of)
            assert isinstance(post, GamePost)
            await outbox.keep(replace(post.record_in(errand.server, channel), message=message))

    async def _search(self, host: Host, channel: int) -> int | None:
        """Find the id of the public message that answered the interaction, in a channel's history."""
        history = host.get_partial_messageable(channel).history
        async for message in history(limit=_MESSAGES_SEARCHED, after=discord.Object(self.interaction)):
            origin = message.interaction_metadata
            is_post = not (message.flags.loading or message.flags.ephemeral)
            if is_post and origin and origin.id == self.interaction:
                return message.id
        return None


def check_can_update(request: Request) -> None:
    """Refuse a game in a channel that the bot can't view, where commands work but its edits don't."""
    if request.player.server and not request.interaction.app_permissions.view_channel:
        raise Refusal(
            tr(
                "I can't view this channel, so the game's post would never change. "
                "Play in another channel, or ask an admin to give me the **View Channel** permission here."
            )
        )


async def send_and_keep(
    request: Request,
    outbox: Outbox,
    post: GamePost,
    screen: Screen,
    send: Callable[[], Awaitable[discord.Message]],
) -> None:
    """Send a game's post, and keep it up to date from then on, even if the bot is killed in between."""
    server = request.server
    channel = request.channel
    search = LostAnswer(request.id, post.name, post.subject)
    errand = search.in_lane(f"answer:{request.id}", server, channel)
    await outbox.queue(errand)
    message = await send()
    record = replace(post.record_in(server, channel), message=message.id, digest=digest_of(screen))
    await outbox.keep(record, settles=errand)


PART = Part(errands=[LostAnswer])
