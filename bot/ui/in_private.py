"""A button on a post that opens, in private, a screen whose own buttons work in place."""

from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.request import Request
from bot.ui.router import Router
from bot.ui.screen import Prompt, Screen


class InPrivate(Action, name="open"):
    """Runs another action, and answers in a new private message."""

    reply = Reply.PRIVATE

    then: str  # the path of an action

    async def run(self, request: Request, *, router: Router) -> Screen | Prompt | None:
        """Answer as the wrapped action does."""
        return await perform(router.parse(self.then), request)


def in_private(action: Action) -> InPrivate:
    """Wrap an action so that its answer is a new private message."""
    return InPrivate(action.path)
