"""How handlers answer: a handler returns a screen, and its `Reply` says where that goes.

Discord allows three seconds for the first response, so it is sent before any work starts.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import discord
from cachetools import LRUCache

from bot.concurrency.fair_queue import on_behalf_of
from bot.concurrency.locks import Locks
from bot.database.connection import StorageError
from bot.dates.puzzles import Clock
from bot.errors import Refusal
from bot.language import speaking, spoken_language, tr, translatable
from bot.play.daily.services import Dailies
from bot.play.services.games import Games
from bot.speaking.services import Languages
from bot.ui.actions import ANYONE, Action, Reply
from bot.ui.admission import Admission
from bot.ui.consent import perform, saying_what_is_assisted
from bot.ui.delivery import (
    IS_PUBLIC,
    OVER_POST,
    OWNER,
    SHOWN,
    THINKING,
    acknowledge,
    digest_of,
    post,
    show,
)
from bot.ui.drafts import Drafts
from bot.ui.errors import explain
from bot.ui.failures import DISCORD_FAILURES
from bot.ui.host import Interaction
from bot.ui.languages import audience_language, discord_language, load, member_language
from bot.ui.layout import message_fields, modal
from bot.ui.links import HomeLink
from bot.ui.people import check_can_post, player_of
from bot.ui.request import REFUSED, Request
from bot.ui.screen import Button, Layout, Prompt, Screen
from bot.wordle.text import escape, lines

_Answer: TypeAlias = Screen | Prompt | None
_POSTS_REMEMBERED = 2000
_INTERACTIONS_REMEMBERED = 10_000
_PATIENCE = 7  # seconds
STILL_WORKING = translatable("This is taking a while. I'm still on it, so there is no need to ask again.")


def signed(screen: Screen, request: Request) -> Screen:
    """Turn a private screen into a post, which says who posted it and has a way in for others."""
    signature = f"-# {tr('Posted by {name}', name=escape(request.player.name))}"
    return replace(
        screen, text=lines(screen.text, signature), rows=[[Button(tr("Open Tilewise"), HomeLink())]]
    )


class Replies:
    """Answers each interaction: it admits, acknowledges, runs the handler and delivers its screen."""

    def __init__(
        self, admission: Admission, games: Games, dailies: Dailies, languages: Languages, clock: Clock
    ) -> None:
        self._admission = admission
        self._games = games
        self._dailies = dailies
        self._languages = languages
        self._now = clock
        self._drafts = Drafts()
        self._messages = Locks()  # presses on one message take turns, so its last redraw is the newest
        self._last_presses: LRUCache[int, int] = LRUCache(_POSTS_REMEMBERED)  # by message
        self._posted: LRUCache[tuple[int, int], bool] = LRUCache(_POSTS_REMEMBERED)
        self._seen: LRUCache[int, bool] = LRUCache(_INTERACTIONS_REMEMBERED)

    def request_of(self, interaction: Interaction) -> Request:
        """Return the request that an interaction makes now."""
        return Request(player_of(interaction), self._now(), member_language(interaction), interaction)

    async def act(self, interaction: Interaction, action: Action) -> None:
        """Answer a press, a choice or a form by running its action."""
        request = self.request_of(interaction)

        async def note_acted() -> None:
            """Record that the player acted in the action's game, if it has one."""
            if action.acts_in:
                await self._games.note_acted(request.player, action.acts_in)

        async def build() -> _Answer:
            """Perform the action and return its answer."""
            try:
                await note_acted()
                return await perform(action, request)
            except Exception:
                request.keep_typed()
                raise
            finally:
                if interaction.type is discord.InteractionType.modal_submit and REFUSED in interaction.extras:
                    self._drafts.keep(request.player.id, action, request.typed_word)

        if action.reply is not Reply.FORM:
            await self.answer(interaction, action.reply, build)
            return
        await self.answer(interaction, action.reply, partial(perform, action, request))
        with suppress(StorageError):  # afterwards, since a form can't wait for the database's writer
            await note_acted()

    async def answer(
        self, interaction: Interaction, reply: Reply, build: Callable[[], Awaitable[_Answer]]
    ) -> None:
        """Acknowledge an interaction, build its answer and deliver it, once however often it arrives."""
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = True
        interaction.extras[OWNER] = _owner(interaction, reply)
        if reply is Reply.IN_PLACE and interaction.message and interaction.extras[OWNER] == ANYONE:
            interaction.extras[OVER_POST] = interaction.message.id
        interaction.extras[IS_PUBLIC] = reply is Reply.POST or interaction.extras[OWNER] == ANYONE
        with speaking(member_language(interaction)):
            try:
                with self._admission.admit(interaction.user.id), on_behalf_of(player_of(interaction)):
                    await self._respond(interaction, reply, build)
            except Exception as error:
                await explain(interaction, error)
            else:
                await self._follow_up(interaction)

    async def _respond(
        self, interaction: Interaction, reply: Reply, build: Callable[[], Awaitable[_Answer]]
    ) -> None:
        """Give an admitted interaction its form, or acknowledge it and then deliver its screen."""
        if reply in (Reply.PUBLIC, Reply.POST):
            check_can_post(interaction)
        if reply is Reply.FORM:
            await load(spoken_language())
            await _respond_at_once(interaction, await build(), self._drafts)
            await self._note_language(interaction)  # afterwards, since a form can't wait for the writer
        elif await acknowledge(interaction, reply):
            self._drafts.drop(interaction.user.id)
            await load(spoken_language(), audience_language(interaction))
            await self._note_language(interaction)  # first, so that an erasure takes it too
            with suppress(StorageError):  # the scheduler tries again
                await self._dailies.end_abandoned(self._now())
            await self._deliver(interaction, reply, build)

    async def _note_language(self, interaction: Interaction) -> None:
        """Keep the language of the member's Discord for their DMs."""
        with suppress(StorageError):  # their next request tries again
            await self._languages.note_seen(interaction.user.id, discord_language(interaction))

    async def wait_for(self, message: int) -> None:
        """Wait until the presses on a message have been answered, since they may redraw it."""
        async with self._messages[message]:
            pass

    async def _follow_up(self, interaction: Interaction) -> None:
        """Show a screen's slow part once it is ready. A failure goes unsaid, since the answer stands."""
        shown, message = interaction.extras.get(SHOWN, (None, 0))
        if shown is None or shown.later is None:
            return
        last_press = self._last_presses.get(message)
        with suppress(Refusal, StorageError, *DISCORD_FAILURES), on_behalf_of(player_of(interaction)):
            screen = await shown.later()
            async with self._messages[message]:
                if self._last_presses.get(message) == last_press and digest_of(screen) != digest_of(shown):
                    await show(interaction, screen)

    async def _deliver(
        self, interaction: Interaction, reply: Reply, build: Callable[[], Awaitable[_Answer]]
    ) -> None:
        """Build a screen and show or post it, one press on a message at a time."""
        pressed = interaction.message if reply in (Reply.IN_PLACE, Reply.POST) else None
        message = pressed.id if pressed else interaction.id
        async with self._messages[message]:
            if reply is Reply.IN_PLACE:
                self._last_presses[message] = interaction.id
            screen = await _with_notice(interaction, reply, build)
            assert not isinstance(screen, Prompt), "a form needs Reply.FORM"
            if screen and reply is Reply.POST:
                await self._post_once(interaction, message, screen)
            elif screen:
                await show(interaction, screen)

    async def _post_once(self, interaction: Interaction, message: int, screen: Screen) -> None:
        """Post a screen publicly, or refuse if this message has already posted it."""
        key = (message, hash(screen.text))
        if key in self._posted:
            raise Refusal(tr("That is already posted."))
        await post(interaction, replace(screen, layout=Layout.PLAIN))
        self._posted[key] = True


async def _with_notice(
    interaction: Interaction, reply: Reply, build: Callable[[], Awaitable[_Answer]]
) -> _Answer:
    """Build an answer, and tell the player if it is taking long."""
    notices: list[asyncio.Task[discord.WebhookMessage | None]] = []
    timer = asyncio.get_running_loop().call_later(
        _PATIENCE, lambda: notices.append(asyncio.create_task(_say_still_working(interaction, reply)))
    )
    try:
        return await saying_what_is_assisted(build)
    finally:
        timer.cancel()
        for notice in await asyncio.gather(*notices):  # so that a notice can't land on top of the answer
            if notice:
                with suppress(*DISCORD_FAILURES):
                    await notice.delete()


async def _say_still_working(interaction: Interaction, reply: Reply) -> discord.WebhookMessage | None:
    """Say that the answer is coming. Return the notice if it is a message that the answer won't replace."""
    fields = await message_fields(Screen(tr(STILL_WORKING)), interaction.user.id)
    with suppress(*DISCORD_FAILURES):
        if reply is Reply.IN_PLACE:
            notice: discord.WebhookMessage = await interaction.followup.send(
                ephemeral=True, wait=True, **fields
            )
            return notice
        if interaction.extras.get(THINKING) is Reply.PRIVATE:
            await interaction.edit_original_response(view=fields["view"])
    return None


def _owner(interaction: Interaction, reply: Reply) -> int:
    """Return who may press a reply's buttons: anyone if it is public, or else the asker."""
    on_a_post = interaction.message is not None and not interaction.message.flags.ephemeral
    shared = reply is Reply.PUBLIC or (reply is Reply.IN_PLACE and on_a_post)
    return ANYONE if shared else interaction.user.id


async def _respond_at_once(interaction: Interaction, answer: _Answer, drafts: Drafts) -> None:
    """Answer with a form or a private screen, without deferring."""
    owner = interaction.user.id
    if isinstance(answer, Prompt):
        await interaction.response.send_modal(modal(answer, owner, drafts.text_for(owner, answer.action)))
    elif answer:
        await interaction.response.send_message(ephemeral=True, **await message_fields(answer, owner))
