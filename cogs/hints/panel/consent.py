"""Saying yes to the question before help."""

from bot.language import tr
from bot.play.services.help_gate import HelpGate
from bot.ui.consent import perform
from bot.ui.links import AcceptHelpLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.router import Router
from bot.ui.screen import Prompt, Screen


class AcceptHelp(AcceptHelpLink):
    """Accepts that a game becomes assisted, and gives the help that was asked for."""

    async def run(self, request: Request, *, router: Router, gate: HelpGate) -> Screen | Prompt | None:
        """Flag the game as assisted, and repeat the request."""
        asked_for = router.parse(self.then) if self.then else None
        await gate.accept(request.player.id, self.game_id)
        if asked_for is None:
            return Screen(tr("Help is allowed now. I couldn't keep your request, so please send it again."))
        return await perform(asked_for, request)


PART = Part(actions=[AcceptHelp])
