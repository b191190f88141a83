"""Openings and traps: questions about the word list, not about one game."""

import solver
from bot.rules import openings, traps
from bot.rules.openings import BestOpenings, RatedOpening
from bot.rules.players import Player
from bot.services.assists import Assists
from bot.services.base import Resources, Service
from solver import Family, LetterWeights, Separator, WordSet

_TOP = 3


class Studies(Service):
    def __init__(self, resources: Resources, assists: Assists) -> None:
        super().__init__(resources)
        self._assists = assists

    async def best_openings(self, player: Player, by: str, words: WordSet) -> BestOpenings:
        return await self._solver.recall(player.id, openings.best_openings, by, words, _TOP, LetterWeights())

    async def rate_opening(self, player: Player, opening: tuple[str, ...], words: WordSet) -> RatedOpening:
        await self._assists.check(player)  # it suggests second and third guesses
        return await self._solver.recall(
            player.id, openings.rate_opening, opening, words, _TOP, LetterWeights()
        )

    async def traps(self, player: Player, words: WordSet) -> tuple[Family, ...]:
        await self._assists.check(player)
        return await self._solver.recall(player.id, solver.traps, words)

    async def trap(self, player: Player, pattern: str, words: WordSet) -> tuple[Family, Separator]:
        await self._assists.check(player)
        return await self._solver.recall(player.id, traps.examine, pattern, words)
