"""Add rows to the working board, and correct them. No advice shows until a row is done."""

import math
from collections.abc import Callable

from bot.errors import Refusal
from bot.formats import listing
from bot.hints.services.hints import Hints, SubjectKind
from bot.hints.services.working_boards import WorkingBoards
from bot.language import tr
from bot.members.rules import Palette
from bot.solving.rules.advice import Style
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import StyleField, TurnsField
from bot.ui.links import AskHiddenRowLink, AskRowLink, EditRowLink, NewBoardLink, UndoBoardLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import BUTTONS_A_ROW, PRIMARY, SECONDARY, Button, Option, Prompt, Row, Screen, Select
from bot.wordle.decency import masked
from bot.wordle.judge import five_letters, is_solved, spelled, until_solved
from bot.wordle.notation import example_row, read_turns
from bot.wordle.seen import SeenBoard
from bot.wordle.text import lines, squares, turn_line, word_label
from bot.wordle.variants import CLASSIC, Variant
from bot.working_boards.rules import WorkingBoard, implied_feedback
from cogs.hints.panel.hint import SetRows, ShowPanel, board_panel, show_screenshot
from solver import Turn, WordSet


class AskRow(AskRowLink):
    """Asks for the working board's next guess."""

    reply = Reply.FORM

    async def run(self, request: Request, *, boards: WorkingBoards) -> Prompt:
        """Open a form for a word or a screenshot."""
        player = request.player
        working = await boards.get(player)
        palette = await boards.palette(player)
        return Prompt(
            tr("Add a guess"),
            AddRow(self.style),
            _so_far(working, palette),
            label=word_label(working.word_set),
            note=_with_colours(working.variant),
            takes_picture=working.variant.is_classic,
            word_set=working.word_set,
        )


class AddRow(Action, name="add-row"):
    """Adds the guess or the screenshot from a form to the working board."""

    style: StyleField

    async def run(self, request: Request, *, hints: Hints, boards: WorkingBoards) -> Screen | Prompt | None:
        """Show the hint if colours came too, and otherwise the editor."""
        player = request.player
        style = await hints.style_for_new_row(player, self.style)
        typed = request.typed_word.strip()
        if screenshot := request.uploaded:
            return await show_screenshot(request, boards, screenshot, style)
        if not typed:
            raise Refusal(tr("Type a word, or add a screenshot."))
        if _has_colours(typed, (await boards.get(player)).word_set):
            await boards.edit(player, lambda working: working.with_typed(typed))
            return await board_panel(request, style)
        return await EditRow(style).show_after(lambda working: working.with_guess(typed), request, boards)


class AskHiddenRow(AskHiddenRowLink):
    """Asks for the row of a screenshot that couldn't be read."""

    reply = Reply.FORM

    async def run(self, request: Request) -> Prompt:
        """Open a form for the row's word."""
        return Prompt(
            tr("Row {row}", row=self.hidden + 1),
            FillRow(self.turns, self.hidden, self.style),
            note=_with_colours(CLASSIC),
        )


class FillRow(Action, name="fill-row"):
    """Completes a screenshot's board with the row from a form."""

    turns: TurnsField
    hidden: int
    style: StyleField

    async def run(self, request: Request, *, boards: WorkingBoards) -> Screen | Prompt | None:
        """Show the hint if the row's colours are known, and otherwise the editor."""
        seen = SeenBoard(self.turns, self.hidden)
        typed = request.typed_word.strip()
        if _has_colours(typed, WordSet.LIVE):
            return await perform(SetRows(seen.completed(read_turns(typed)[:1]), self.style), request)
        word = five_letters(typed)
        turns = seen.completed((Turn(word, implied_feedback(word, self.turns)),))
        if is_solved(self.turns):
            return await perform(SetRows(turns, self.style), request)
        editor = EditRow(self.style, word)
        return await editor.show_after(
            lambda working: working.with_boards([turns], WordSet.LIVE), request, boards
        )


class EditRow(EditRowLink):
    """Opens the editor on one row of the working board."""

    async def run(self, request: Request, *, boards: WorkingBoards) -> Screen | Prompt | None:
        """Show the row's tiles as buttons."""
        return await self.show_after(lambda working: working, request, boards)

    async def show_after(
        self, change: Callable[[WorkingBoard], WorkingBoard], request: Request, boards: WorkingBoards
    ) -> Screen | Prompt | None:
        """Change the working board, and open the editor."""
        return await self.show(await boards.edit(request.player, change), request, boards)

    async def show(
        self, working: WorkingBoard, request: Request, boards: WorkingBoards
    ) -> Screen | Prompt | None:
        """Open the editor on this row of a board, or the nearest that it has."""
        if not working.turns:
            return await board_panel(request, self.style)
        row = working.row_of(self.word, self.row)
        if row is None:
            row = len(working.turns) - 1
        unsolved = working.unsolved_before(row) or [0]
        board = self.board if self.board in unsolved else unsolved[0]
        return _editor_screen(working, row, board, self.style, await boards.palette(request.player))


class CycleTile(Action, name="tile"):
    """Steps one tile of the working board to its next colour."""

    style: StyleField
    word: str
    place: int
    row: int
    board: int

    async def run(self, request: Request, *, boards: WorkingBoards) -> Screen | Prompt | None:
        """Change the tile and redraw the editor."""
        working = await boards.cycle(request.player, self.word, self.place, self.row, self.board)
        return await EditRow(self.style, self.word, self.row, self.board).show(working, request, boards)


class AskWord(Action, name="ask-word"):
    """Asks for a word to replace one on the working board."""

    reply = Reply.FORM
    style: StyleField
    word: str
    row: int

    async def run(self, request: Request, *, boards: WorkingBoards) -> Prompt:
        """Open a form for the new word."""
        word_set = (await boards.get(request.player)).word_set
        respell = Respell(self.style, self.word, self.row)
        text = tr("In place of {word}:", word=self.word.upper())
        return Prompt(tr("Change the word"), respell, text, label=word_label(word_set), word_set=word_set)


class Respell(Action, name="respell"):
    """Replaces a row's word with the one from a form."""

    style: StyleField
    word: str
    row: int

    async def run(self, request: Request, *, boards: WorkingBoards) -> Screen | Prompt | None:
        """Change the word, keep its colours, and redraw the editor."""
        word_set = (await boards.get(request.player)).word_set
        new = spelled(request.typed_word, word_set)
        editor = EditRow(self.style, new, self.row)
        return await editor.show_after(
            lambda working: working.respelled(self.word, new, self.row), request, boards
        )


class RemoveRow(Action, name="undo"):
    """Removes a row from the working board."""

    style: StyleField
    word: str
    row: int

    async def run(self, request: Request, *, boards: WorkingBoards) -> Screen | Prompt | None:
        """Remove the row and show the panel."""
        await boards.edit(request.player, lambda working: working.without(self.word, self.row))
        return await board_panel(request, self.style)


class NewBoard(NewBoardLink):
    """Starts an empty working board."""

    async def run(self, request: Request, *, hints: Hints, boards: WorkingBoards) -> Screen | Prompt | None:
        """Clear the board and show the panel."""
        player = request.player
        await boards.edit(player, lambda working: working.cleared(self.variant or working.variant))
        return await board_panel(request, await hints.style_for_new_row(player, self.style))


def _has_colours(typed: str, word_set: WordSet) -> bool:
    """Return whether the typed text is long enough to hold colours as well as a word."""
    return len(word_set.fold(typed)) >= 2 * word_set.length


def _with_colours(variant: Variant) -> str:
    """Say how to type colours after a word."""
    example = example_row(variant)
    if variant.boards > 1:
        # Translators: at most 72 characters besides the example. The letters typed are always g, y and b.
        return tr(
            "You can add each unsolved board's colours: {example} (green, yellow, b for grey)",
            example=example,
        )
    # Translators: at most 80 characters besides the example. The letters typed are always g, y and b.
    return tr("You can add its colours: {example} (green, yellow, b for grey)", example=example)


def _so_far(working: WorkingBoard, palette: Palette) -> str:
    """Show a working board's rows, or which of several boards are unsolved."""
    if len(working.boards) == 1:
        return lines(turn_line(turn, palette) for turn in working.turns)
    unsolved = [str(board + 1) for board in working.unsolved_before(len(working.turns))]
    return tr("Unsolved boards: {boards}.", boards=listing(unsolved))


def _editor_screen(working: WorkingBoard, row: int, board: int, style: Style, palette: Palette) -> Screen:
    """Return the screen for correcting the colours of one row."""
    word = working.guesses[row]
    turns = working.boards[board]
    shown = turns[: max(row + 1, len(until_solved(turns)))] if len(working.boards) > 1 else turns
    unsolved = working.unsolved_before(row)
    later = [other for other in unsolved if other > board]
    buttons = [Button(tr("Next board"), EditRow(style, word, row, later[0]), PRIMARY)] if later else []
    if not any(working.is_unset(row, other) for other in later):  # or they would be taken as grey
        done = ShowPanel(style, SubjectKind.WORKING_BOARD)
        buttons.append(Button(tr("Done"), done, SECONDARY if later else PRIMARY))
    buttons += [
        Button(tr("Change word"), AskWord(style, word, row)),
        Button(tr("Remove row"), RemoveRow(style, word, row)),
    ]
    if working.replaced:
        buttons.append(Button(tr("Undo"), UndoBoardLink(working.replaced, style)))
    if len(working.boards) > 1:
        heading = tr("Set the colours of {word} on board {board}", word=word.upper(), board=board + 1)
    else:
        heading = tr("Set the colours of {word}", word=word.upper())
    text = lines(
        f"### {heading}",
        (turn_line(turn, palette) + (" ◀" if other == row else "") for other, turn in enumerate(shown)),
        "-# " + tr("Tap a letter to change its colour, then press {button}.", button=buttons[0].label),
    )
    tiles = [
        Button(f"{squares(colour, palette)}{letter.upper()}", CycleTile(style, word, place, row, board))
        for place, (letter, colour) in enumerate(
            zip(masked(word, working.word_set), turns[row].feedback, strict=True)
        )
    ]
    other_rows = [
        Option(
            tr("Row {row}: {word}", row=other + 1, word=guess.upper()), EditRow(style, guess, other, board)
        )
        for other, guess in enumerate(working.guesses)
        if other != row
    ]
    other_boards = [
        Option(
            tr("Board {board}", board=other + 1),
            EditRow(style, None, min(row, len(until_solved(its_turns)) - 1), other),
        )
        for other, its_turns in enumerate(working.boards)
        if other != board
    ]
    rows: list[Row] = [
        *_in_even_rows(tiles),
        buttons,
        Select(tr("Correct another row"), other_rows),
        Select(tr("Correct another board"), other_boards),
    ]
    return Screen(text, rows, word_set=working.word_set)


def _in_even_rows(tiles: list[Button]) -> list[list[Button]]:
    """Split a word's buttons into two even rows if they don't fit in one."""
    if len(tiles) <= BUTTONS_A_ROW:
        return [tiles]
    half = math.ceil(len(tiles) / 2)
    return [tiles[:half], tiles[half:]]


PART = Part(
    actions=[AskRow, AddRow, AskHiddenRow, FillRow, EditRow, CycleTile, AskWord, Respell, RemoveRow, NewBoard]
)
