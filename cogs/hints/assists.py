"""Saying yes to the question before help."""

from bot.ui import links
from bot.ui.actions import Interaction
from bot.ui.consent import perform
from bot.ui.parts import Part
from bot.ui.screen import Form, Screen


class AcceptHelp(links.AcceptHelp):
    async def run(self, interaction: Interaction) -> Screen | Form | None:
        bot = interaction.client
        request = bot.router.parse(self.then) if self.then else None
        await bot.services.assists.accept(interaction.user.id, self.game_id)
        if request is None:
            return Screen("Help is allowed now. I couldn't keep your request, so please send it again.")
        return await perform(request, interaction)


PART = Part(actions=[AcceptHelp])
