"""A shared board's post, and the guesses that are typed in its channel."""

import logging

import discord

from bot.client import Tilewise
from bot.database.connection import StorageError
from bot.errors import Refusal
from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.play.rules.chat import one_word
from bot.ui.courier import Errand
from bot.ui.errands import Poster
from bot.ui.parts import Part
from bot.ui.people import author_of
from bot.ui.reactions import NEEDS, Reactor
from bot.ui.screen import Screen
from cogs.play.posts import GamePost
from cogs.play.screens import game_screen

_log = logging.getLogger(__name__)

_NOT_PLAYED = "❓"


class BoardPost(GamePost, name="board"):
    what = "A shared board"

    game_id: int

    def posting(self, server: int | None, channel: int | None) -> PostRecord:
        return PostRecord(self.name, self.subject, server, channel, game=self.game_id)

    async def draw(self, *, bot: Tilewise) -> Screen | None:
        view = await bot.services.games.on_post(self.game_id)
        return game_screen(view) if view else None

    async def run(self, debt: QueuedErrand, *, bot: Tilewise, poster: Poster) -> PostRecord | None:
        before = await bot.services.games.on_post(self.game_id)
        posting = await super().run(debt, poster=poster)
        if before is None or before.board is None:
            return posting
        if before.board.shown < len(before.game.guesses):
            await bot.services.typed.note_shown(self.game_id, len(before.game.guesses))
        if before.game.awaits_bot:
            await bot.services.outbox.queue(
                QueuedErrand(BotsScore.name, self.subject, BotsScore.name, debt.server)
            )
        return posting


class BotsScore(Errand, name="bots-score"):
    """A finished board doesn't wait for the solver. It is edited once this has been stored."""

    what = "My own game"

    game_id: int

    async def run(self, debt: QueuedErrand, *, bot: Tilewise) -> None:
        if view := await bot.services.games.on_post(self.game_id):
            await bot.services.games.with_bot(view)


class Unplayed(Errand, name="unplayed"):
    what = "Reactions"
    needs = NEEDS

    message: int

    async def run(self, debt: QueuedErrand, *, bot: Tilewise) -> None:
        await bot.dependencies.get(Reactor).react(debt.channel or 0, self.message, _NOT_PLAYED)


def part(bot: Tilewise) -> Part:
    async def on_message(message: discord.Message) -> None:
        word = one_word(message.content)
        if word is None or message.guild is None or message.author.bot or message.is_system():
            return
        typed = bot.services.typed
        player = author_of(message)
        replied_to = message.reference.message_id if message.reference else None
        try:
            game_id = await typed.board_for(player, message.channel.id, word, replied_to)
        except StorageError:
            return  # nobody can tell whether it is a guess
        if game_id is None:
            return
        try:
            with bot.admission.admit(player.id):
                await typed.guess_on_board(player, game_id, word, message.channel.id, message.id)
        except (Refusal, StorageError) as error:
            _log.warning("A typed guess wasn't taken: %s", error)
            await bot.dependencies.get(Reactor).react_now(message, _NOT_PLAYED)

    return Part(errands=[BoardPost, BotsScore, Unplayed], listeners=[on_message])
