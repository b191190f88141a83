"""Saying yes to the question before help."""

from bot.ui.actions import Interaction
from bot.ui.consent import perform
from bot.ui.links import AcceptHelpLink
from bot.ui.parts import Part
from bot.ui.screen import Prompt, Screen


class AcceptHelp(AcceptHelpLink):
    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        bot = interaction.client
        request = bot.router.parse(self.then) if self.then else None
        await bot.services.assists.accept(interaction.user.id, self.game_id)
        if request is None:
            return Screen("Help is allowed now. I couldn't keep your request, so please send it again.")
        return await perform(request, interaction)


PART = Part(actions=[AcceptHelp])
