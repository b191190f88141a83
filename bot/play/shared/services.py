"""Guesses that are typed as messages in a shared game's channel."""

from bot.errors import Refusal
from bot.language import tr
from bot.members.rules import Player
from bot.outbox.store import errands, posts
from bot.play.errands import BoardPost, Unplayed
from bot.play.rules.chat import IN_PLAY, is_listed
from bot.play.services.games import Games, LastTurn, Sent
from bot.play.shared import store
from bot.play.store import games
from bot.service import Resources, Service


class SharedGames(Service):
    """The service that plays the words typed in a shared game's channel."""

    def __init__(self, resources: Resources, hosted: Games) -> None:
        super().__init__(resources)
        self._games = hosted

    async def game_for(self, player: Player, channel: int, word: str, replied_to: int | None) -> int | None:
        """Return the id of the shared game that a one-word message is a guess in, or None if it is chat."""
        async with self._database.read() as db:
            if (game := await games.open_in_channel(db, channel)) is None:
                return None
            state = await store.get(db, game.id)
            if replied_to:
                record = await posts.find(db, BoardPost(game.id))
                return game.id if record and replied_to in (record.message, record.replaced) else None
            if not is_listed(word, game.variant.word_set):
                return None
            races = [each for each in await games.in_running_rounds(db, player.id) if not each.is_in_lobby]
            if any(each.is_open(self._now()) for each in races):
                return None  # it may be meant for the race
            is_in_play = state.is_kept and self._now() - state.moved < IN_PLAY
            return game.id if is_in_play and await store.is_playing(db, game.id, player.id) else None

    async def take_guess(self, player: Player, game_id: int, word: str, channel: int, message: int) -> None:
        """Play a typed guess. One that is refused gets a reaction, and the post says why."""
        try:
            await self._games.guess(player, word, message, game_id, sent=Sent(message=message))
        except Refusal as refusal:
            async with self._database.write() as db:
                game = await games.get(db, game_id)
                # Anything can be typed, and the board is public.
                is_a_word = game and is_listed(word, game.variant.word_set)
                why = str(refusal) if is_a_word else tr("That isn't a word in my list. No turn was spent.")
                offered = refusal.word if isinstance(refusal, LastTurn) else None
                await store.set_notice(db, game_id, why, offered)
                await posts.bring_down(db, BoardPost(game_id))
                lane = f"reactions:{channel}"
                await errands.queue(
                    db, Unplayed(message).in_lane(lane, player.server, channel, urgency=message)
                )

    async def note_shown(self, game_id: int, guesses: int) -> None:
        """Note how many guesses a shared game's post has shown."""
        async with self._database.write() as db:
            await store.note_shown(db, game_id, guesses)
