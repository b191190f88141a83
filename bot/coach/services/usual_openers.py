"""The first lesson for a member who only pastes: what their usual opener costs."""

from dataclasses import dataclass

import solver
from bot.coach import store
from bot.coach.rules.openers import OpenerCost, rate_opener
from bot.decoding.services import Decoder
from bot.decoding.store import habits
from bot.members.rules import Player
from bot.play.rules.help_topics import NO_GAME
from bot.play.services.help_gate import HelpGate
from bot.service import Resources, Service
from bot.wordle.judge import listed_word

_MOST_OFFERED = 3
_WORTH_OFFERING = 0.05  # its chance on a day


@dataclass(frozen=True)
class UsualOpener:
    """A member's usual opener once they have confirmed it, and until then the bot's guesses at it."""

    wordles: int
    cost: OpenerCost | None = None
    guesses: tuple[str, ...] = ()


class UsualOpeners(Service):
    """Offers a member the openers that their colours suggest, and rates the one that they confirm."""

    def __init__(self, resources: Resources, gate: HelpGate, decoder: Decoder) -> None:
        super().__init__(resources)
        self._gate = gate
        self._decoder = decoder

    async def of(self, player: Player) -> UsualOpener | None:
        """Return what is known of a member's usual opener, or None if they have pasted no Wordle."""
        async with self._database.read() as db:
            wordles, hard = await store.wordles_played(db, player.id)
            word = await habits.usual_opener(db, player.id)
        if not wordles:
            return None
        if word:
            return UsualOpener(
                wordles, await self._gate.ask_slowly(player.id, NO_GAME, rate_opener, word, hard)
            )
        likely = [
            each.word for each in await self._decoder.openers_of(player) if each.chance >= _WORTH_OFFERING
        ]
        decent = [each for each in likely if not solver.is_offensive(each)]
        return UsualOpener(wordles, guesses=tuple(decent[:_MOST_OFFERED]))

    async def confirm(self, player: Player, typed: str) -> None:
        """Store a member's usual opener, or refuse a word that can't be played."""
        word = listed_word(typed)
        async with self._database.write() as db:
            await habits.put_usual_opener(db, player.id, word, await self._puzzle(db, player.server))
