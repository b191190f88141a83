"""A shared game's post, and the guesses that are typed in its channel."""

import logging

import discord

from bot.database.connection import StorageError
from bot.errors import Refusal
from bot.language import translatable
from bot.outbox.services import Outbox
from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.play import errands
from bot.play.rules.chat import one_word
from bot.play.services.games import Games
from bot.play.shared.services import SharedGames
from bot.ui.admission import Admission
from bot.ui.courier import Errand
from bot.ui.errands import Poster
from bot.ui.parts import Part
from bot.ui.people import author_of
from bot.ui.reactions import NEEDS, Reactor
from bot.ui.screen import Screen
from cogs.play.games import game_screen
from cogs.play.posts import GamePost

_log = logging.getLogger(__name__)

_NOT_PLAYED = "❓"


class BoardPost(errands.BoardPost, GamePost):
    """The post of a shared game."""

    what = translatable("A shared board")

    def record_in(self, server: int | None, channel: int | None) -> PostRecord:
        """Return the post's record, which names its game."""
        return self.record(server, channel, game=self.game_id)

    async def draw(self, *, games: Games) -> Screen | None:
        """Draw the game, unless it no longer exists."""
        view = await games.on_post(self.game_id)
        return game_screen(view) if view else None

    async def run(
        self, errand: QueuedErrand, *, games: Games, outbox: Outbox, poster: Poster, shared: SharedGames
    ) -> PostRecord | None:
        """Update the post, note how much it has shown, and queue the bot's game once it is over."""
        before = await games.on_post(self.game_id)
        record = await super().run(errand, poster=poster)
        if before is None or before.shared is None:
            return record
        if before.shared.shown < before.game.guesses_made:
            await shared.note_shown(self.game_id, before.game.guesses_made)
        if before.game.awaits_bot:
            await outbox.queue(BotsScore(self.game_id).in_lane(BotsScore.name, errand.server))
        return record


class BotsScore(Errand, name="bots-score"):
    """The errand that adds the bot's score to a finished shared game, whose post doesn't wait for it."""

    what = translatable("My own game")

    game_id: int

    async def run(self, errand: QueuedErrand, *, games: Games) -> None:
        """Work out the bot's score, and store it."""
        if view := await games.on_post(self.game_id):
            await games.with_bot_guesses(view.game)


class Unplayed(errands.Unplayed, Errand):
    """The errand that reacts to a typed guess that wasn't played."""

    what = translatable("Reactions")
    needs = NEEDS

    async def run(self, errand: QueuedErrand, *, reactor: Reactor) -> None:
        """Add the reaction."""
        await reactor.react(errand.server, errand.channel or 0, self.message, _NOT_PLAYED)


def part(*, admission: Admission, reactor: Reactor, shared: SharedGames) -> Part:
    """Return what shared games add to the bot."""

    async def on_message(message: discord.Message) -> None:
        """Play a one-word message as a guess on the channel's shared board, if it is meant as one."""
        word = one_word(message.content)
        if word is None or message.guild is None or message.author.bot or message.is_system():
            return
        player = author_of(message)
        replied_to = message.reference.message_id if message.reference else None
        try:
            game_id = await shared.game_for(player, message.channel.id, word, replied_to)
        except StorageError:
            return  # nobody can tell whether it is a guess
        if game_id is None:
            return
        try:
            with admission.admit(player.id):
                await shared.take_guess(player, game_id, word, message.channel.id, message.id)
        except (Refusal, StorageError) as error:
            _log.warning("A typed guess wasn't taken: %s", error)
            await reactor.react_now(message, _NOT_PLAYED)

    return Part(errands=[BoardPost, BotsScore, Unplayed], listeners=[on_message])
