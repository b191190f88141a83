"""Guesses that are typed as messages in a DM."""

from collections.abc import Iterable

from bot.members import store as players
from bot.members.rules import Player
from bot.play.rules.chat import IN_PLAY, is_listed, names_one_of
from bot.play.rules.games import Game
from bot.play.rules.guess_routing import is_left_over
from bot.play.services import guess_routing
from bot.play.services.guess_routing import Destination
from bot.play.store import games
from bot.service import Service


class TypedGuesses(Service):
    """The service that finds the game for a word that is typed in a DM."""

    async def under_board(self, player: Player) -> int | None:
        """Return the open game whose board is the last thing in the player's DM."""
        async with self._database.read() as db:
            game = await games.get(db, (await players.profile(db, player.id)).dm_game)
            today = await self._puzzle(db, None)
        if game is None or game.player != player.id or is_left_over(game, today):
            return None
        return game.id if game.is_open(self._now()) else None

    async def must_ask(self, game: Game, word: str, own_names: Iterable[str]) -> bool:
        """Return whether a word would spend a ranked turn, though it is late or names a command or button."""
        if not (game.is_contest and is_listed(word, game.variant.word_set)):
            return False
        async with self._database.read() as db:
            is_in_play = self._now() - await games.last_move(db, game.id) < IN_PLAY
        return not is_in_play or names_one_of(word, own_names)

    async def dm_choices(self, player: Player, word: str) -> list[Destination]:
        """Return the player's open games that could take the word."""
        async with self._database.read() as db:
            choices = await guess_routing.own_choices(db, player, await self._puzzle(db, None), self._now())
        return [choice for choice in choices if is_listed(word, choice.game.variant.word_set)]

    async def note_last_in_dm(self, player: int, game_id: int | None) -> None:
        """Note which game's board is the last thing in a player's DM, or with None that none is."""
        async with self._database.read() as db:
            is_known = (await players.profile(db, player)).dm_game == game_id
        if not is_known:
            async with self._database.write() as db:
                await players.update(db, player, dm_game=game_id)
