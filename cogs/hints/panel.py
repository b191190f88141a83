"""The `/hint` panel. Its buttons carry the level and strategy that it shows."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from discord import app_commands

from bot.rules.advice import OPTIMAL, Order, Style
from bot.rules.boards import Board
from bot.rules.players import Level
from bot.rules.typed import read_turns
from bot.services.assists import AskFirst
from bot.services.hints import BOARD
from bot.ui.buttons import Action, Interaction, ask_word, typed_word
from bot.ui.cog import Cog, choices, player_of
from bot.ui.consent import asks_first
from bot.ui.replies import in_place, private
from bot.ui.router import handles
from bot.ui.screen import Screen
from cogs.hints.screens import panel_screen, words_screen
from solver import strategies

_DEFAULT = Style()


class PanelCommands(Cog):
    @app_commands.command(description="The best next guesses, in private")
    @app_commands.describe(
        guesses="Your words and their colours, such as: crane bybbg",
        level="How much to give away",
        strategy="How to rank guesses; optimal by default",
        hard="Switch hard mode on or off for your working board",
    )
    @app_commands.choices(level=choices(Level), strategy=choices(strategies()))
    @private
    async def hint(
        self,
        interaction: Interaction,
        guesses: str | None = None,
        level: str | None = None,
        hard: bool | None = None,
        strategy: str | None = None,
    ) -> Screen | None:
        player = player_of(interaction)
        turns = read_turns(guesses) if guesses else ()
        if turns:
            with suppress(AskFirst):  # the panel asks
                await self.services.boards.set(player, turns)
        if hard is not None:
            await self.services.boards.edit(player, lambda board: replace(board, hard=hard))
        subject = BOARD if turns or hard is not None else None
        shown = Level(level) if level else Level.RANKED if strategy else None
        return await self._panel(interaction, Style(shown, strategy or OPTIMAL), subject)

    @handles(Action.ASSIST)
    @in_place
    async def _assist(self, interaction: Interaction, game_id: int, action: Action, *arguments: str) -> None:
        await self.services.assists.accept(player_of(interaction), game_id)
        await self.bot.router.perform(interaction, action, arguments)

    @handles(Action.HINT)
    @private
    async def _open(self, interaction: Interaction, game_id: int) -> Screen | None:
        return await self._panel(interaction, _DEFAULT, game_id)

    @handles(Action.SAVE_LEVEL)
    @in_place
    async def _save_level(self, interaction: Interaction, style: Style, game_id: int) -> Screen | None:
        await self.services.hints.save_level(player_of(interaction), style.level or Level.RANKED)
        return await self._panel(interaction, style, game_id)

    @handles(Action.WORDS)
    @in_place
    @asks_first(Action.WORDS)
    async def _words(
        self, interaction: Interaction, style: Style, game_id: int, order: Order, page: int
    ) -> Screen | None:
        words = await self.services.hints.words_left(player_of(interaction), game_id, order)
        return words_screen(interaction.user.id, style, game_id, order, words, page)

    @handles(Action.ASK_ROW)
    async def _ask_row(self, interaction: Interaction, style: Style) -> None:
        await ask_word(interaction, "Add a guess", Action.ADD_ROW, style)

    @handles(Action.ADD_ROW)
    @in_place
    async def _add_row(self, interaction: Interaction, style: Style) -> Screen | None:
        return await self._edit(interaction, style, lambda board: board.with_guess(typed_word(interaction)))

    @handles(Action.TILE)
    @in_place
    async def _tile(self, interaction: Interaction, style: Style, word: str, place: int) -> Screen | None:
        return await self._edit(interaction, style, lambda board: board.cycled(word, place))

    @handles(Action.UNDO)
    @in_place
    async def _undo(self, interaction: Interaction, style: Style, word: str) -> Screen | None:
        return await self._edit(interaction, style, lambda board: board.without(word))

    @handles(Action.HARD)
    @in_place
    async def _hard(self, interaction: Interaction, style: Style, hard: bool) -> Screen | None:
        return await self._edit(interaction, style, lambda board: replace(board, hard=hard))

    @handles(Action.NEW_BOARD)
    @in_place
    async def _new_board(self, interaction: Interaction, style: Style = _DEFAULT) -> Screen | None:
        return await self._edit(interaction, style, lambda board: replace(board, turns=()))

    @handles(Action.OLD_BOARD)
    @in_place
    async def _old_board(self, interaction: Interaction, style: Style) -> Screen | None:
        await self.services.boards.bring_back(player_of(interaction))
        return await self._panel(interaction, style, BOARD)

    async def _edit(
        self, interaction: Interaction, style: Style, change: Callable[[Board], Board]
    ) -> Screen | None:
        await self.services.boards.edit(player_of(interaction), change)
        return await self._panel(interaction, style, BOARD)

    @asks_first(Action.PANEL)
    async def _panel(self, interaction: Interaction, style: Style, game_id: int | None) -> Screen:
        hint = await self.services.hints.hint(player_of(interaction), style, game_id)
        return panel_screen(interaction.user.id, hint)

    _on_panel = handles(Action.PANEL)(in_place(_panel))
