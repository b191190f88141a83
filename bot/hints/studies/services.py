"""Openings and traps: questions about the word list."""

import solver
from bot.hints.studies.rules import openings, traps
from bot.hints.studies.rules.openings import (
    BestOpenings,
    PlainRating,
    QuickestOpeners,
    RatedOpening,
    SetRating,
)
from bot.members.rules import Player
from bot.play.rules.help_topics import NO_GAME, Topic
from bot.play.services.help_gate import HelpGate
from bot.service import Resources, Service
from solver import Family, LetterWeights, Position, Separator, WordSet

_OPENINGS_SHOWN = 3
_OPENERS_SHOWN = 5


class Studies(Service):
    """Answers questions about openings and traps."""

    def __init__(self, resources: Resources, gate: HelpGate) -> None:
        super().__init__(resources)
        self._gate = gate

    async def quickest_openers(self, player: Player, word_set: WordSet) -> QuickestOpeners:
        """Find the first guesses that win in the fewest guesses."""
        start = await self._start(player, word_set)
        return await self._gate.ask(player.id, NO_GAME, openings.quickest_openers, start, _OPENERS_SHOWN)

    async def rate_plainly(
        self, player: Player, opening: tuple[str, ...], word_set: WordSet
    ) -> PlainRating | SetRating:
        """Rate an opening by the guesses that a game takes and the words that it leaves."""
        start = await self._start(player, word_set)
        return await self._gate.ask_slowly(player.id, NO_GAME, openings.rate_plainly, opening, start)

    async def _start(self, player: Player, word_set: WordSet) -> Position:
        """Return the position before any guess, with the player's choice of familiar words."""
        return Position(words=word_set, familiar=(await self.profile(player)).familiar)

    async def best_openings(self, player: Player, by: str, word_set: WordSet) -> BestOpenings:
        """Find the best openings of each size, by bits or by letter score."""
        return await self._gate.ask_slowly(
            player.id, NO_GAME, openings.best_openings, by, word_set, _OPENINGS_SHOWN, LetterWeights()
        )

    async def rate_opening(self, player: Player, opening: tuple[str, ...], word_set: WordSet) -> RatedOpening:
        """Rate an opening by bits and letter score, and find ways to go on."""
        return await self._gate.ask_slowly(
            player.id, NO_GAME, openings.rate_opening, opening, word_set, _OPENINGS_SHOWN, LetterWeights()
        )

    async def traps(self, player: Player, word_set: WordSet) -> tuple[Family, ...]:
        """List the families with more likely words than a game has turns."""
        return await self._gate.ask(player.id, NO_GAME, solver.traps, word_set, likely=True)

    async def trap(
        self, player: Player, pattern: str, word_set: WordSet, likely: bool, is_new_help: bool
    ) -> tuple[Family, Separator, tuple[str, ...]]:
        """Return a pattern's family, the guess that splits it best, and the rare words left out."""
        topic = Topic(pattern=pattern) if is_new_help else NO_GAME
        family, separator = await self._gate.ask(player.id, topic, traps.examine, pattern, word_set, likely)
        return family, separator, traps.rare_words(family, word_set)
