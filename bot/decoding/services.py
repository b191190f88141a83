"""Reading the day's word and a member's opener from colours."""

from bot.decoding.rules import DayOdds, likeliest_answers, usual_openers
from bot.hints.grids.services import Days, day_grids
from bot.members.rules import Player
from bot.play.rules.help_topics import NO_GAME
from bot.play.services.help_gate import HelpGate
from bot.results.store import words
from bot.service import Resources, Service
from bot.titles import WORDLE
from solver import Candidate


class Decoder(Service):
    """Gives the odds of a day's Wordle answer, and of a member's opener."""

    def __init__(self, resources: Resources, gate: HelpGate, days: Days) -> None:
        super().__init__(resources)
        self._gate = gate
        self._days = days

    async def odds_for(self, player: Player, puzzle: int) -> DayOdds:
        """Return the likeliest answers by this server's grids and words, and the member's likeliest openers.

        The caller sees to it that the member has finished the puzzle.
        """
        async with self._database.read() as db:
            known = await words.of_player(db, player.id)
            grids = await day_grids(db, player.server, puzzle) if player.server else ()
        openers = usual_openers([each.guesses[0] for key, each in known.items() if key.title == WORDLE.slug])
        if not player.server or not grids:
            return DayOdds(openers=openers)
        if word := await self._days.word(player.server, puzzle):
            return DayOdds((Candidate(word, 1.0),), openers)
        colours = tuple(sorted(grid for _, grid in grids))
        return DayOdds(await self._gate.ask_slowly(player.id, NO_GAME, likeliest_answers, colours), openers)
