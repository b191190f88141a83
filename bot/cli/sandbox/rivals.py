"""Invented members who join each race in the sandbox, and play it."""

from contextlib import suppress
from datetime import timedelta

from bot.cli.sandbox.members import MEMBERS, Member
from bot.cli.sandbox.server import SandboxServer
from bot.errors import Refusal
from bot.play.races.rules import Race, Strength, plan_for
from bot.play.rules.games import Mode

# None of them is a viewer, whose turns belong to the visitor.
_SECONDS_A_GUESS = {MEMBERS[3]: 11, MEMBERS[4]: 14, MEMBERS[7]: 18}


class Rivals:
    """The three invented members who race against the visitor."""

    def __init__(self, server: SandboxServer) -> None:
        self._server = server
        self._services = server.bot.services

    async def open_lobby(self) -> None:
        """Open a race in the channel, and have the rivals join it."""
        host = self._server.actors[next(iter(_SECONDS_A_GUESS))]
        await host.slash(self._server.wordle, "play", mode="race")
        await self.play()

    async def play(self) -> None:
        """Make the moves that are due."""
        view = await self._services.races.in_channel(self._server.wordle.id)
        if view is None or view.race.ended:
            return
        made = {runner.player: len(runner.game.guesses) for runner in view.runners}
        for member in _SECONDS_A_GUESS:
            player = self._server.player(member)
            with suppress(Refusal):  # the round may have just ended
                if player.id not in made:
                    await self._services.races.join(player, view.race.id)
                await self._move(member, view.race, made.get(player.id, 0))

    async def _move(self, member: Member, race: Race, made: int) -> None:
        """Play a rival's next guess in a race, once their thinking time is up."""
        if race.started is None:
            return
        player = self._server.player(member)
        games = self._services.games
        game = (await games.open(player, Mode.RACE, channel=race.channel)).game
        thinking = timedelta(seconds=_SECONDS_A_GUESS[member] * (made + 1))
        if game.over or self._services.now() < race.started + thinking:
            return
        plan = plan_for(race.answer, race.hard, Strength.EASY, game.id, race.variant)
        await games.guess(player, plan.guesses[made], self._server.env.backend.snowflake(), game.id)
