"""Send each press, choice and form to its action."""

import re
from contextlib import suppress

from bot.errors import Refusal
from bot.language import tr, translatable
from bot.ui.actions import ANYONE, Action
from bot.ui.errors import explain
from bot.ui.host import Interaction
from bot.ui.replies import Replies

_ID = re.compile(r"tw:(?P<name>[a-z-]+):(?P<owner>\d+)(?P<fields>:.*|)")
_OUT_OF_DATE = translatable("That screen is out of date. Run the command again.")


class Router:
    """Knows the loaded actions by name, and finds the one that a control's id names."""

    def __init__(self, replies: Replies) -> None:
        self._replies = replies
        self._actions: dict[str, type[Action]] = {}

    def add(self, action: type[Action]) -> None:
        """Start answering an action's controls."""
        if action.name in self._actions:
            raise ValueError(f"Two actions are named {action.name}.")
        self._actions[action.name] = action

    def remove(self, action: type[Action]) -> None:
        """Stop answering an action's controls."""
        del self._actions[action.name]

    def parse(self, path: str) -> Action:
        """Return the action that has this `Action.path`, or refuse if there is none."""
        name, _, fields = path.partition(":")
        if name in self._actions:
            with suppress(ValueError):
                return self._actions[name].parse(fields)
        raise Refusal(tr(_OUT_OF_DATE))

    async def route(self, interaction: Interaction, custom_id: str) -> None:
        """Run the action that a control's id names, or say why it can't be run."""
        try:
            action = self._action_for(interaction.user.id, custom_id)
        except Refusal as refusal:
            await explain(interaction, refusal)
        else:
            await self._replies.act(interaction, action)

    def _action_for(self, user: int, custom_id: str) -> Action:
        """Parse a control's id into its action, or refuse if it is outdated or someone else's."""
        parts = _ID.fullmatch(custom_id)
        if parts is None:
            raise Refusal(tr(_OUT_OF_DATE))
        if int(parts["owner"]) not in (ANYONE, user):
            raise Refusal(tr("That button is someone else's. Run the command to get your own."))
        return self.parse(parts["name"] + parts["fields"])
