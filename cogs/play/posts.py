"""Keep a challenge's scores, and each post of a shared board, up to date."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.client import Tilewise
from bot.rules.errors import Refusal
from bot.rules.games import Game
from bot.rules.players import Player
from bot.services.privacy import Erased
from bot.ui.parts import Part
from bot.ui.screen import Layout, Screen
from cogs.play.challenges import challenge_screen
from cogs.play.games import game_screen


class Posts:
    def __init__(self, bot: Tilewise) -> None:
        self._services = bot.services
        self._redraws = bot.redraws
        self.part = Part(listeners=[self.on_game_changed, self.on_player_erased])

    async def on_game_changed(self, player: Player, game: Game, shown_on: int | None) -> None:
        with suppress(Refusal):  # it has been erased since
            if game.challenge and game.over:
                await self._update_challenge(game.challenge)
            elif game.channel:
                await self._update_shared(player, game, game.channel, shown_on)

    async def on_player_erased(self, player: Player, erased: Erased) -> None:
        for challenge_id, channel, message in erased.challenge_posts:
            await self._redraws.refresh(channel, message, partial(self._draw_challenge, challenge_id))
        for game_id in erased.shared_games:
            await self.on_game_changed(player, (await self._services.games.look(player, game_id)).game, None)

    async def _update_challenge(self, challenge_id: int) -> None:
        if post := (await self._services.challenges.scoreboard(challenge_id)).challenge.post:
            await self._redraws.refresh(*post, partial(self._draw_challenge, challenge_id))

    async def _draw_challenge(self, challenge_id: int) -> Screen:
        try:
            return challenge_screen(await self._services.challenges.scoreboard(challenge_id))
        except Refusal as gone:
            return Screen(str(gone), layout=Layout.PLAIN)

    async def _update_shared(self, player: Player, shown: Game, channel: int, shown_on: int | None) -> None:
        async def draw() -> Screen:
            return game_screen(await self._services.games.look(player, shown.id))

        sitting = await self._services.games.look(player, shown.id)
        stale = set(sitting.posts)
        # The pressed post is current, unless another move came since or an older edit may land on it.
        if shown_on and sitting.game == shown and not self._redraws.is_under_way(shown_on):
            stale.discard(shown_on)
        await asyncio.gather(*(self._redraws.refresh(channel, message, draw) for message in stale))
