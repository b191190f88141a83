"""Openings and traps: questions about the word list, not about one game."""

import solver
from bot.rules import openings, traps
from bot.rules.openings import BestOpenings, RatedOpening
from bot.rules.players import Palette, Player
from bot.services.assists import check_help_allowed
from bot.services.base import Service
from bot.store import players
from solver import Family, LetterWeights, Separator, WordSet

_TOP = 3


class Studies(Service):
    async def best_openings(self, player: Player, by: str, words: WordSet) -> BestOpenings:
        return await self._solver.recall(player.id, openings.best_openings, by, words, _TOP, LetterWeights())

    async def rate_opening(self, player: Player, opening: tuple[str, ...], words: WordSet) -> RatedOpening:
        return await self._solver.recall(
            player.id, openings.rate_opening, opening, words, _TOP, LetterWeights()
        )

    async def traps(self, player: Player, words: WordSet) -> tuple[Family, ...]:
        await self._check(player)
        return await self._solver.recall(player.id, solver.traps, words)

    async def trap(self, player: Player, pattern: str, words: WordSet) -> tuple[Family, Separator]:
        await self._check(player)
        return await self._solver.recall(player.id, traps.examine, pattern, words)

    async def palette(self, player: Player) -> Palette:
        async with self._database.read() as db:
            return (await players.profile(db, player.id)).palette

    async def _check(self, player: Player) -> None:
        async with self._database.read() as db:
            await check_help_allowed(db, player, self._now())
