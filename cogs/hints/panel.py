"""The `/hint` panel."""

from discord import app_commands

from bot.render.hints import hint_text
from bot.rules.typed import read_turns
from bot.services.hints import Hint
from bot.ui.buttons import Action, Interaction
from bot.ui.cog import Cog, player_of
from bot.ui.replies import private
from bot.ui.router import handles
from bot.ui.screen import Screen


class PanelCommands(Cog):
    @app_commands.command(description="The best next guesses, in private")
    @app_commands.describe(guesses="Your words and their colours, such as: crane bybbg")
    @private
    async def hint(self, interaction: Interaction, guesses: str | None = None) -> Screen:
        player = player_of(interaction)
        if guesses:
            await self.services.boards.set(player, read_turns(guesses))
        return _panel(await self.services.hints.hint(player))

    @handles(Action.HINT)
    @private
    async def _hint(self, interaction: Interaction, game_id: int) -> Screen:
        player = player_of(interaction)
        if game_id:
            await self.services.games.show(player, game_id)
        return _panel(await self.services.hints.hint(player, on_board=not game_id))


def _panel(hint: Hint) -> Screen:
    return Screen(hint_text(hint.source, hint.position, hint.ranking, hint.palette))
