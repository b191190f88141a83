"""Add rows to the working board, and correct them. No advice shows until a row is done."""

from collections.abc import Callable
from dataclasses import replace

from bot.render.text import lines, squares, turn_line
from bot.rules.advice import Style
from bot.rules.boards import Board, implied_feedback
from bot.rules.decency import masked
from bot.rules.errors import Refusal
from bot.rules.judge import LENGTH, five_letters, is_solved
from bot.rules.players import Palette
from bot.rules.sightings import SeenBoard
from bot.rules.typed import read_turns
from bot.services.hints import SubjectKind
from bot.ui.actions import Action, Interaction, Reply
from bot.ui.consent import perform
from bot.ui.fields import StyleField, TurnsField
from bot.ui.layout import typed_word, uploaded
from bot.ui.links import AskHiddenRowLink, AskRowLink, EditRowLink, NewBoardLink
from bot.ui.parts import Part
from bot.ui.people import player_of
from bot.ui.screen import PRIMARY, Button, Option, Prompt, Screen, Select
from cogs.hints.panel import SetRows, ShowPanel, board_panel, show_screenshot
from solver import Turn

_WITH_COLOURS = "Add its colours if you like: crane bybbg (green, yellow, b for grey)"


class AskRow(AskRowLink):
    reply = Reply.FORM

    async def run(self, interaction: Interaction) -> Prompt:
        boards = interaction.client.services.boards
        player = player_of(interaction)
        board = await boards.get(player)
        palette = await boards.palette(player)
        rows = lines(turn_line(turn, palette) for turn in board.turns)
        return Prompt("Add a guess", AddRow(self.style), rows, note=_WITH_COLOURS, takes_picture=True)


class AddRow(Action, name="add-row"):
    style: StyleField

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        services = interaction.client.services
        player = player_of(interaction)
        style = await services.hints.style_for_new_row(player, self.style)
        typed = typed_word(interaction).strip()
        if screenshot := uploaded(interaction):
            return await show_screenshot(interaction, screenshot, style)
        if not typed:
            raise Refusal("Type a word, or add a screenshot.")
        if _has_colours(typed):
            await services.boards.edit(player, lambda board: board.extended(read_turns(typed)))
            return await board_panel(interaction, style)
        return await _edit(interaction, style, lambda board: board.with_guess(typed), typed.lower())


class AskHiddenRow(AskHiddenRowLink):
    reply = Reply.FORM

    async def run(self, interaction: Interaction) -> Prompt:
        return Prompt(
            f"Row {self.hidden + 1}", FillRow(self.turns, self.hidden, self.style), note=_WITH_COLOURS
        )


class FillRow(Action, name="fill-row"):
    turns: TurnsField
    hidden: int
    style: StyleField

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        seen = SeenBoard(self.turns, self.hidden)
        typed = typed_word(interaction).strip()
        if _has_colours(typed):
            return await perform(SetRows(seen.completed(read_turns(typed)[:1]), self.style), interaction)
        word = five_letters(typed)
        turns = seen.completed((Turn(word, implied_feedback(word, self.turns)),))
        if is_solved(self.turns):
            return await perform(SetRows(turns, self.style), interaction)
        return await _edit(interaction, self.style, lambda board: replace(board, turns=turns), word)


class EditRow(EditRowLink):
    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        return await _edit(interaction, self.style, lambda board: board, self.word, self.row)


class CycleTile(Action, name="tile"):
    style: StyleField
    word: str
    place: int
    row: int | None = None

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        return await _edit(
            interaction,
            self.style,
            lambda board: board.cycled(self.word, self.place, self.row),
            self.word,
            self.row,
        )


class AskWord(Action, name="ask-word"):
    reply = Reply.FORM
    style: StyleField
    word: str
    row: int | None = None

    async def run(self, interaction: Interaction) -> Prompt:
        return Prompt(
            "Change the word", Respell(self.style, self.word, self.row), f"In place of {self.word.upper()}:"
        )


class Respell(Action, name="respell"):
    style: StyleField
    word: str
    row: int | None = None

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        new = five_letters(typed_word(interaction))
        return await _edit(
            interaction, self.style, lambda board: board.respelled(self.word, new, self.row), new, self.row
        )


class RemoveRow(Action, name="undo"):
    style: StyleField
    word: str
    row: int | None = None

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        await interaction.client.services.boards.edit(
            player_of(interaction), lambda board: board.without(self.word, self.row)
        )
        return await board_panel(interaction, self.style)


class NewBoard(NewBoardLink):
    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        services = interaction.client.services
        player = player_of(interaction)
        await services.boards.edit(player, lambda board: replace(board, turns=()))
        return await board_panel(interaction, await services.hints.style_for_new_row(player, self.style))


def _has_colours(typed: str) -> bool:
    return len(typed) >= 2 * LENGTH


async def _edit(
    interaction: Interaction,
    style: Style,
    change: Callable[[Board], Board],
    word: str | None,
    row: int | None = None,
) -> Screen | Prompt | None:
    boards = interaction.client.services.boards
    player = player_of(interaction)
    board = await boards.edit(player, change)
    if not board.turns:
        return await board_panel(interaction, style)
    row = board.row_of(word, row)
    if row is None:
        row = len(board.turns) - 1
    return _editor_screen(board, row, style, await boards.palette(player))


def _editor_screen(board: Board, row: int, style: Style, palette: Palette) -> Screen:
    word = board.guesses[row]
    text = lines(
        f"### Set the colours of {word.upper()}",
        (turn_line(turn, palette) + (" ◀" if other == row else "") for other, turn in enumerate(board.turns)),
        "-# Tap a letter to change its colour, then press Done.",
    )
    tiles = [
        Button(f"{squares(mark, palette)}{letter.upper()}", CycleTile(style, word, place, row))
        for place, (letter, mark) in enumerate(zip(masked(word), board.grid[row], strict=True))
    ]
    buttons = [
        Button("Done", ShowPanel(style, SubjectKind.WORKING_BOARD), PRIMARY),
        Button("Change word", AskWord(style, word, row)),
        Button("Remove row", RemoveRow(style, word, row)),
    ]
    others = [
        Option(f"Row {other + 1}: {guess.upper()}", EditRow(style, guess, other))
        for other, guess in enumerate(board.guesses)
        if other != row
    ]
    return Screen(text, [tiles, buttons, Select("Correct another row", others) if others else []])


PART = Part(
    actions=[AskRow, AddRow, AskHiddenRow, FillRow, EditRow, CycleTile, AskWord, Respell, RemoveRow, NewBoard]
)
