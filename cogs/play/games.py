"""Open a game, guess, give up and share."""

from dataclasses import replace

from discord import app_commands

from bot.client import Tilewise
from bot.render.games import share_text
from bot.render.text import lines
from bot.rules.errors import Refusal
from bot.rules.games import Mode
from bot.services.games import Sitting
from bot.services.locks import Locks
from bot.ui.buttons import ANYONE, DANGER, Action, Interaction, ask_word, button, typed_word
from bot.ui.cog import choices, player_of
from bot.ui.replies import explain, in_place, posting, private, public, redraw, show
from bot.ui.router import handles
from bot.ui.screen import Screen
from cogs.play.challenges import ChallengeCommands, place_of
from cogs.play.screens import board_screen


class GameCommands(ChallengeCommands):
    def __init__(self, bot: Tilewise) -> None:
        super().__init__(bot)
        self._boards = Locks()  # so that racing guesses redraw a board in the order they were judged

    @app_commands.command(description="Play today's word, or another kind of game")
    @app_commands.describe(
        mode="daily (the default), unranked practice, one board together, or a challenge for friends",
        hard="Every guess must use the clues so far",
    )
    @app_commands.choices(mode=choices(Mode))
    async def play(self, interaction: Interaction, mode: str = "daily", hard: bool | None = None) -> None:
        await self._play(interaction, Mode(mode), hard)

    @handles(Action.PLAY)
    async def _play(
        self, interaction: Interaction, mode: Mode = Mode.DAILY, hard: bool | None = None
    ) -> None:
        if mode in (Mode.DAILY, Mode.PRACTICE):
            await self._open_in_private(interaction, mode, hard)
        elif interaction.guild_id is None and not interaction.context.private_channel:
            await explain(
                interaction, Refusal(f"A {mode} game needs company. Start it in a server or a group.")
            )
        elif mode is Mode.TOGETHER:
            await self._open_in_public(interaction, mode, hard)
        else:
            await ask_word(interaction, "Pick a word for your friends", Action.CHALLENGE, bool(hard))

    async def _open(self, interaction: Interaction, mode: Mode, hard: bool | None) -> None:
        sitting = await self.services.games.open(
            player_of(interaction), mode, hard, interaction.channel_id or 0
        )
        board = board_screen(sitting)
        if hard not in (None, sitting.game.hard):
            board = replace(board, text=lines(board.text, "-# Hard mode is chosen before the first guess."))
        message = await show(interaction, board)
        if mode is Mode.TOGETHER:
            await self.services.games.add_post(sitting.game.id, message.id)

    _open_in_private = private(_open)
    _open_in_public = public(_open)

    @handles(Action.GAME)
    @private
    async def _return_to(self, interaction: Interaction, game_id: int) -> Screen:
        return board_screen(await self.services.games.show(player_of(interaction), game_id))

    @handles(Action.GAME_HARD)
    @in_place
    async def _set_hard(self, interaction: Interaction, game_id: int, hard: bool) -> Screen:
        return board_screen(await self.services.games.set_hard(player_of(interaction), game_id, hard))

    @app_commands.command(description="Make a guess in the private game that you saw last")
    @app_commands.describe(word="A five-letter word")
    @private
    async def guess(self, interaction: Interaction, word: str) -> None:
        await self._show_move(
            interaction, await self.services.games.guess(player_of(interaction), word, interaction.id)
        )

    @handles(Action.ASK_GUESS)
    async def _ask_guess(self, interaction: Interaction, game_id: int) -> None:
        await ask_word(interaction, "Your guess", Action.GUESS, game_id)

    @handles(Action.GUESS)
    @in_place
    async def _guess(self, interaction: Interaction, game_id: int) -> None:
        player, word = player_of(interaction), typed_word(interaction)
        async with self._boards[game_id]:
            await self._show_move(
                interaction, await self.services.games.guess(player, word, interaction.id, game_id)
            )

    @handles(Action.ASK_GIVE_UP)
    @private
    async def _ask_give_up(self, interaction: Interaction, game_id: int) -> Screen:
        owner = interaction.user.id
        sitting = await self.services.games.show(player_of(interaction), game_id, focus=False)
        if not sitting.is_open:
            return board_screen(sitting)
        game = sitting.game
        cost = " It counts as a loss and ends your streak." * (game.mode is Mode.DAILY)
        confirm = button("Give up", Action.GIVE_UP, owner, game_id, style=DANGER)
        keep = button("Keep playing", Action.CANCEL, owner)
        return Screen(f"Give up this game ({game.name}) and see the word?{cost}", [[confirm, keep]])

    @handles(Action.GIVE_UP)
    @in_place
    async def _give_up(self, interaction: Interaction, game_id: int) -> None:
        async with self._boards[game_id]:
            await self._show_move(
                interaction, await self.services.games.give_up(player_of(interaction), game_id)
            )

    @handles(Action.SHARE)
    @posting
    async def _share(self, interaction: Interaction, game_id: int) -> Screen:
        player = player_of(interaction)
        sitting = await self.services.games.show(player, game_id, focus=False)
        invitation = [button("Play today's", Action.PLAY, ANYONE)] if sitting.game.mode is Mode.DAILY else []
        return Screen(share_text(sitting.game, player.name, sitting.palette), [invitation])

    async def _show_move(self, interaction: Interaction, sitting: Sitting) -> None:
        try:
            await show(interaction, board_screen(sitting))
        finally:
            await self.update_post(sitting)
            channel, pressed = place_of(interaction)
            for message in set(sitting.posts) - {pressed}:
                await redraw(self.bot, channel, message, board_screen(sitting))
