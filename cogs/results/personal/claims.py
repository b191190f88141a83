"""That's me: take a name from the Wordle app's summary, without a command."""

from bot.errors import Refusal
from bot.intake.official_app.services.claims import Claims
from bot.ui.actions import Action, Reply
from bot.ui.delivery import text_digest
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Option, Screen, Select
from bot.wordle.text import count, escape

_MOST_OPTIONS = 25
_ALL_CLAIMED = "That name has been claimed by now."


async def claim_name(request: Request, claims: Claims, typed: str) -> Screen:
    """Give the player a name from the app's summaries, and say how many results it brought."""
    name, results = await claims.claim(request.player, request.server, typed)
    return Screen(f"**{escape(name)}** is now you, with {count(results, 'result')} from the past.")


class AskWhichName(Action, name="which-name"):
    """Asks which of a day's unclaimed names is the player's."""

    reply = Reply.PRIVATE

    puzzle: int

    async def run(self, request: Request, *, claims: Claims) -> Screen:
        """List the names that wait."""
        names = await claims.waiting_on(request.server, self.puzzle)
        if not names:
            raise Refusal(_ALL_CLAIMED)
        options = [Option(name, ClaimName(text_digest(name))) for name in names][:_MOST_OPTIONS]
        question = (
            "Which is your name in the Wordle app? Its results become yours, and only an admin can undo that."
        )
        return Screen(question, [Select("Choose your name", options)])


class ClaimName(Action, name="claim"):
    """Claims a name that was chosen from the list."""

    digest: str  # a name might not fit an id

    async def run(self, request: Request, *, claims: Claims) -> Screen:
        """Give the player the name, unless someone has claimed it meanwhile."""
        for name in await claims.names(request.server):
            if text_digest(name) == self.digest:
                return await claim_name(request, claims, name)
        raise Refusal(_ALL_CLAIMED)


PART = Part(actions=[AskWhichName, ClaimName])
