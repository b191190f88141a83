"""That's me: take a name from the Wordle app's summary, without a command."""

from bot.errors import Refusal
from bot.ui.actions import Action, Reply
from bot.ui.delivery import text_digest
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Option, Screen, Select
from bot.wordle.text import count, escape

_MOST_OPTIONS = 25
_ALL_CLAIMED = "That name has been claimed by now."


async def claim_name(request: Request, typed: str) -> Screen:
    claims = request.services.claims
    name, results = await claims.claim(request.player, request.server, typed)
    return Screen(f"**{escape(name)}** is now you, with {count(results, 'result')} from the past.")


class AskWhichName(Action, name="which-name"):
    reply = Reply.PRIVATE

    puzzle: int

    async def run(self, request: Request) -> Screen:
        names = await request.services.claims.waiting_on(request.server, self.puzzle)
        if not names:
            raise Refusal(_ALL_CLAIMED)
        options = [Option(name, ClaimName(text_digest(name))) for name in names][:_MOST_OPTIONS]
        question = (
            "Which is your name in the Wordle app? Its results become yours, and only an admin can undo that."
        )
        return Screen(question, [Select("Choose your name", options)])


class ClaimName(Action, name="claim"):
    digest: str  # a name might not fit an id

    async def run(self, request: Request) -> Screen:
        for name in await request.services.claims.names(request.server, waiting=True):
            if text_digest(name) == self.digest:
                return await claim_name(request, name)
        raise Refusal(_ALL_CLAIMED)


PART = Part(actions=[AskWhichName, ClaimName])
