"""Reading the day's word and a member's opener from colours."""

from bot.decoding.rules import DayOdds, Odds, likely_openers, odds_from, odds_with_votes
from bot.decoding.store import days, habits
from bot.members.rules import Player
from bot.play.rules.help_topics import NO_GAME
from bot.play.services.help_gate import HelpGate
from bot.service import Resources, Service


class Decoder(Service):
    """Gives the odds of a day's Wordle answer, and of a member's opener."""

    def __init__(self, resources: Resources, gate: HelpGate) -> None:
        super().__init__(resources)
        self._gate = gate

    async def odds_for(self, player: Player, puzzle: int) -> DayOdds:
        """Return the likeliest answers by this server's grids and words, and the member's likeliest openers.

        The caller sees to it that the member has finished the puzzle.
        """
        return DayOdds(await self._answers(player, puzzle), await self.openers_of(player))

    async def openers_of(self, player: Player) -> Odds:
        """Return a member's likeliest openers, by this server's grids and their own words anywhere."""
        async with self._database.read() as db:
            stored = dict(await habits.of_members(db, player.server or 0, [player.id])).get(player.id)
            confirmed = await habits.confirmed_openers(db, player.id, player.server)
        return await self._gate.ask(player.id, NO_GAME, likely_openers, stored, confirmed)

    async def _answers(self, player: Player, puzzle: int) -> Odds:
        """Return a day's likeliest answers in a member's server, or none in a DM."""
        if player.server is None:
            return ()
        async with self._database.read() as db:
            day = await days.get(db, player.server, puzzle)
            if not day.grids:
                return ()
            # A day that has been learned is in the habits already, and would count twice.
            odds = await days.odds(db, player.server, puzzle)
            clues = None if odds else await days.clues(db, player.server, day)
        if clues:
            odds = await self._gate.ask(player.id, NO_GAME, odds_from, clues)
        return await self._gate.ask(player.id, NO_GAME, odds_with_votes, odds, day) if day.votes else odds
