"""A button on a post that opens, in private, a screen whose own buttons work in place."""

from bot.ui.actions import Action, Interaction, Reply
from bot.ui.consent import perform
from bot.ui.screen import Prompt, Screen


class InPrivate(Action, name="open"):
    reply = Reply.PRIVATE

    then: str  # the path of an action

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        return await perform(interaction.client.router.parse(self.then), interaction)


def in_private(action: Action) -> InPrivate:
    return InPrivate(action.path)
