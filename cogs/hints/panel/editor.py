"""Add rows to the working board, and correct them. No advice shows until a row is done."""

import math
from collections.abc import Callable

from bot.errors import Refusal, listing
from bot.hints.services.hints import SubjectKind
from bot.members.rules import Palette
from bot.solving.rules.advice import Style
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import StyleField, TurnsField
from bot.ui.links import AskHiddenRowLink, AskRowLink, EditRowLink, NewBoardLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, SECONDARY, Button, Option, Prompt, Row, Screen, Select
from bot.wordle.decency import masked
from bot.wordle.judge import five_letters, is_solved, spelled, until_solved
from bot.wordle.notation import example_row, read_turns
from bot.wordle.seen import SeenBoard
from bot.wordle.text import lines, squares, turn_line, word_label
from bot.wordle.variants import CLASSIC, Variant
from bot.working_boards.rules import Board, implied_feedback
from cogs.hints.panel.hint import SetRows, ShowPanel, board_panel, show_screenshot
from solver import Turn, WordSet

_BUTTONS_A_ROW = 5


class AskRow(AskRowLink):
    reply = Reply.FORM

    async def run(self, request: Request) -> Prompt:
        boards = request.services.boards
        player = request.player
        board = await boards.get(player)
        palette = await boards.palette(player)
        return Prompt(
            "Add a guess",
            AddRow(self.style),
            _so_far(board, palette),
            label=word_label(board.words),
            note=_with_colours(board.variant),
            takes_picture=board.variant.is_classic,
            words=board.words,
        )


class AddRow(Action, name="add-row"):
    style: StyleField

    async def run(self, request: Request) -> Screen | Prompt | None:
        services = request.services
        player = request.player
        style = await services.hints.style_for_new_row(player, self.style)
        typed = request.typed_word.strip()
        if screenshot := request.uploaded:
            return await show_screenshot(request, screenshot, style)
        if not typed:
            raise Refusal("Type a word, or add a screenshot.")
        if _has_colours(typed, (await services.boards.get(player)).words):
            await services.boards.edit(player, lambda board: board.with_typed(typed))
            return await board_panel(request, style)
        return await _edit(request, style, lambda board: board.with_guess(typed))


class AskHiddenRow(AskHiddenRowLink):
    reply = Reply.FORM

    async def run(self, request: Request) -> Prompt:
        return Prompt(
            f"Row {self.hidden + 1}",
            FillRow(self.turns, self.hidden, self.style),
            note=_with_colours(CLASSIC),
        )


class FillRow(Action, name="fill-row"):
    turns: TurnsField
    hidden: int
    style: StyleField

    async def run(self, request: Request) -> Screen | Prompt | None:
        seen = SeenBoard(self.turns, self.hidden)
        typed = request.typed_word.strip()
        if _has_colours(typed, WordSet.LIVE):
            return await perform(SetRows(seen.completed(read_turns(typed)[:1]), self.style), request)
        word = five_letters(typed)
        turns = seen.completed((Turn(word, implied_feedback(word, self.turns)),))
        if is_solved(self.turns):
            return await perform(SetRows(turns, self.style), request)
        return await _edit(request, self.style, lambda board: board.with_sides([turns], WordSet.LIVE), word)


class EditRow(EditRowLink):
    async def run(self, request: Request) -> Screen | Prompt | None:
        return await _edit(request, self.style, lambda board: board, self.word, self.row, self.side)


class CycleTile(Action, name="tile"):
    style: StyleField
    word: str
    place: int
    row: int | None = None
    side: int = 0

    async def run(self, request: Request) -> Screen | Prompt | None:
        return await _edit(
            request,
            self.style,
            lambda board: board.cycled(self.word, self.place, self.row, self.side),
            self.word,
            self.row,
            self.side,
        )


class AskWord(Action, name="ask-word"):
    reply = Reply.FORM
    style: StyleField
    word: str
    row: int | None = None

    async def run(self, request: Request) -> Prompt:
        words = (await request.services.boards.get(request.player)).words
        respell = Respell(self.style, self.word, self.row)
        text = f"In place of {self.word.upper()}:"
        return Prompt("Change the word", respell, text, label=word_label(words), words=words)


class Respell(Action, name="respell"):
    style: StyleField
    word: str
    row: int | None = None

    async def run(self, request: Request) -> Screen | Prompt | None:
        words = (await request.services.boards.get(request.player)).words
        new = spelled(request.typed_word, words)
        return await _edit(
            request, self.style, lambda board: board.respelled(self.word, new, self.row), new, self.row
        )


class RemoveRow(Action, name="undo"):
    style: StyleField
    word: str
    row: int | None = None

    async def run(self, request: Request) -> Screen | Prompt | None:
        await request.services.boards.edit(request.player, lambda board: board.without(self.word, self.row))
        return await board_panel(request, self.style)


class NewBoard(NewBoardLink):
    async def run(self, request: Request) -> Screen | Prompt | None:
        services = request.services
        player = request.player
        await services.boards.edit(player, lambda board: board.cleared(self.variant or board.variant))
        return await board_panel(request, await services.hints.style_for_new_row(player, self.style))


def _has_colours(typed: str, words: WordSet) -> bool:
    return len(words.fold(typed)) >= 2 * words.length


def _with_colours(variant: Variant) -> str:
    whose = "each unsolved board's" if variant.boards > 1 else "its"
    return f"You can add {whose} colours: {example_row(variant)} (green, yellow, b for grey)"


def _so_far(board: Board, palette: Palette) -> str:
    if not board.others:
        return lines(turn_line(turn, palette) for turn in board.turns)
    unsolved = [str(side + 1) for side in board.unsolved_before(len(board.turns))]
    return f"Unsolved boards: {listing(unsolved)}."


async def _edit(
    request: Request,
    style: Style,
    change: Callable[[Board], Board],
    word: str | None = None,
    row: int | None = None,
    side: int | None = None,
) -> Screen | Prompt | None:
    boards = request.services.boards
    player = request.player
    board = await boards.edit(player, change)
    if not board.turns:
        return await board_panel(request, style)
    row = board.row_of(word, row)
    if row is None:
        row = len(board.turns) - 1
    sides = board.unsolved_before(row) or [0]
    if side is None or side not in sides:
        side = sides[0]
    return _editor_screen(board, row, side, style, await boards.palette(player))


def _editor_screen(board: Board, row: int, side: int, style: Style, palette: Palette) -> Screen:
    word = board.guesses[row]
    turns = board.sides[side]
    shown = turns[: max(row + 1, len(until_solved(turns)))] if board.others else turns
    sides = board.unsolved_before(row)
    later = [other for other in sides if other > side]
    buttons = [Button("Next board", EditRow(style, word, row, later[0]), PRIMARY)] if later else []
    buttons += [
        Button("Done", ShowPanel(style, SubjectKind.WORKING_BOARD), SECONDARY if later else PRIMARY),
        Button("Change word", AskWord(style, word, row)),
        Button("Remove row", RemoveRow(style, word, row)),
    ]
    where = f" on board {side + 1}" if board.others else ""
    text = lines(
        f"### Set the colours of {word.upper()}{where}",
        (turn_line(turn, palette) + (" ◀" if other == row else "") for other, turn in enumerate(shown)),
        f"-# Tap a letter to change its colour, then press {buttons[0].label}.",
    )
    tiles = [
        Button(f"{squares(mark, palette)}{letter.upper()}", CycleTile(style, word, place, row, side))
        for place, (letter, mark) in enumerate(
            zip(masked(word, board.words), turns[row].feedback, strict=True)
        )
    ]
    other_rows = [
        Option(f"Row {other + 1}: {guess.upper()}", EditRow(style, guess, other, side))
        for other, guess in enumerate(board.guesses)
        if other != row
    ]
    other_sides = [
        Option(f"Board {other + 1}", EditRow(style, None, min(row, len(until_solved(its_turns)) - 1), other))
        for other, its_turns in enumerate(board.sides)
        if other != side
    ]
    rows: list[Row] = [
        *_in_even_rows(tiles),
        buttons,
        Select("Correct another row", other_rows) if other_rows else [],
        Select("Correct another board", other_sides) if other_sides else [],
    ]
    return Screen(text, rows, words=board.words)


def _in_even_rows(tiles: list[Button]) -> list[list[Button]]:
    """Six letters are two rows of three."""
    if len(tiles) <= _BUTTONS_A_ROW:
        return [tiles]
    half = math.ceil(len(tiles) / 2)
    return [tiles[:half], tiles[half:]]


PART = Part(
    actions=[AskRow, AddRow, AskHiddenRow, FillRow, EditRow, CycleTile, AskWord, Respell, RemoveRow, NewBoard]
)
