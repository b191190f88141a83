"""The private screen that says why a paste didn't get a plain tick."""

from collections.abc import Sequence
from contextlib import suppress

from bot.database.connection import StorageError
from bot.language import tr
from bot.members.rules import Player
from bot.results.rules.reasons import Explanation, Reason
from bot.results.services import Reactions
from bot.stats.render.reasons import explanation_text
from bot.ui.actions import Action, Reply
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import BUTTONS_A_ROW, PRIMARY, Button, Screen
from cogs.results.pastes.submit import replace_button


class SayWhy(Action, name="why"):
    """Tells whoever presses it about their own latest pastes that lack a plain tick."""

    reply = Reply.PRIVATE

    async def run(self, request: Request, *, reactions: Reactions) -> Screen:
        """Give each paste's reasons, and the way to mend it."""
        explanations = await reactions.explain(request.player)
        if not explanations:
            return Screen(tr("No paste of yours from today or yesterday needs mending here."))
        return Screen("\n\n".join(map(explanation_text, explanations)), [replace_buttons(explanations)])


async def why_buttons(reactions: Reactions, player: Player) -> list[Button]:
    """Return the button that asks why, if one of a player's latest pastes lacks a plain tick."""
    with suppress(StorageError):
        if explanations := await reactions.explain(player):
            return [Button(tr("Why the {emoji}?", emoji=explanations[0].reaction), SayWhy(), PRIMARY)]
    return []


def replace_buttons(explanations: Sequence[Explanation]) -> list[Button]:
    """Return a button for each explained share that its owner can still make stand."""
    buttons = [
        replace_button(share, message=explanation.link[-1])
        for explanation in explanations
        for share in explanation.reasons.get(Reason.REPLACEABLE, ())
    ]
    return buttons[:BUTTONS_A_ROW]


PART = Part(actions=[SayWhy])
