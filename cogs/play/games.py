"""Open a game, guess, and share."""

from discord import app_commands

from bot.render.board import board_picture
from bot.render.games import game_text, share_text
from bot.render.text import escape
from bot.services.games import Table
from bot.ui.buttons import ANYONE, PRIMARY, Action, Interaction, ask_word, button, typed_word
from bot.ui.cog import Cog, player_of
from bot.ui.replies import in_place, posting, private
from bot.ui.router import handles
from bot.ui.screen import Screen


class GameCommands(Cog):
    @app_commands.command(description="Play today's daily word, in private")
    @private
    async def play(self, interaction: Interaction) -> Screen:
        return _board(interaction, await self.services.games.open_daily(player_of(interaction)))

    @app_commands.command(description="Make a guess in your game")
    @app_commands.describe(word="A five-letter word")
    @private
    async def guess(self, interaction: Interaction, word: str) -> Screen:
        return _board(interaction, await self.services.games.guess(player_of(interaction), word))

    @handles(Action.PLAY)
    @private
    async def _play(self, interaction: Interaction) -> Screen:
        return _board(interaction, await self.services.games.open_daily(player_of(interaction)))

    @handles(Action.ASK_GUESS)
    async def _ask_guess(self, interaction: Interaction, game_id: int) -> None:
        await ask_word(interaction, "Your guess", Action.GUESS, game_id)

    @handles(Action.GUESS)
    @in_place
    async def _guess(self, interaction: Interaction, game_id: int) -> Screen:
        table = await self.services.games.guess(player_of(interaction), typed_word(interaction), game_id)
        return _board(interaction, table)

    @handles(Action.SHARE)
    @posting
    async def _share(self, interaction: Interaction, game_id: int) -> Screen:
        player = player_of(interaction)
        table = await self.services.games.show(player, game_id)
        text = share_text(table.game, escape(player.name), table.palette)
        return Screen(text, [[button("Play today's", Action.PLAY, ANYONE)]])


def _board(interaction: Interaction, table: Table) -> Screen:
    game, owner = table.game, interaction.user.id
    if game.over:
        row = [button("Share", Action.SHARE, owner, game.id, style=PRIMARY)]
    else:
        row = [
            button("Guess", Action.ASK_GUESS, owner, game.id, style=PRIMARY),
            button("Hint", Action.HINT, owner, game.id),
        ]
    return Screen(
        game_text(game, table.palette, table.next_daily), [row], board_picture(game.turns, table.palette)
    )
