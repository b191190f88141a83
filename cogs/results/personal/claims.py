"""That's me: take a name from the Wordle app's summary or from an import, without a command."""

from bot.errors import Refusal
from bot.history.services.history import History
from bot.intake.official_app.services.claims import Claims, matching_name
from bot.language import tr, tr_count, translatable
from bot.ui.actions import Action, Reply
from bot.ui.delivery import text_digest
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import MOST_OPTIONS, Option, Screen, Select
from bot.wordle.text import escape

_ALL_CLAIMED = translatable("That name has been claimed by now.")


async def waiting_names(server: int, claims: Claims, history: History) -> list[str]:
    """Return the names from the app's summaries and from imports that wait to be claimed."""
    return list(dict.fromkeys([*await claims.names(server), *await history.unclaimed(server)]))


async def claim_name(request: Request, claims: Claims, history: History, typed: str) -> Screen:
    """Give the player a name that waits, and say how many results it brought. The app's come first."""
    name = matching_name(typed, await waiting_names(request.server, claims, history))
    is_imported = name is not None and name not in await claims.names(request.server)
    name, results = await (history if is_imported else claims).claim(request.player, request.server, typed)
    return Screen(
        tr_count(
            "**{name}** is now you, with {count} result from the past.",
            "**{name}** is now you, with {count} results from the past.",
            results,
            name=escape(name),
        )
    )


class AskWhichName(Action, name="which-name"):
    """Asks which unclaimed name, of a day's summaries or of an import, is the player's."""

    reply = Reply.PRIVATE

    puzzle: int

    async def run(self, request: Request, *, claims: Claims, history: History) -> Screen:
        """List the names that wait."""
        in_app = await claims.waiting_on(request.server, self.puzzle)
        names = dict.fromkeys([*in_app, *await history.unclaimed(request.server)])
        if not names:
            raise Refusal(tr(_ALL_CLAIMED))
        options = [Option(name, ClaimName(text_digest(name))) for name in names][:MOST_OPTIONS]
        question = tr("Which name is yours? Its results become yours, and only an admin can undo that.")
        return Screen(question, [Select(tr("Choose your name"), options)])


class ClaimName(Action, name="claim"):
    """Claims a name that was chosen from the list."""

    digest: str  # a name might not fit an id

    async def run(self, request: Request, *, claims: Claims, history: History) -> Screen:
        """Give the player the name, unless someone has claimed it meanwhile."""
        for name in await waiting_names(request.server, claims, history):
            if text_digest(name) == self.digest:
                return await claim_name(request, claims, history, name)
        raise Refusal(tr(_ALL_CLAIMED))


PART = Part(actions=[AskWhichName, ClaimName])
