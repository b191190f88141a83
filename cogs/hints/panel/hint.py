"""The hint panel, and what its buttons do."""

from dataclasses import replace

import discord

from bot.errors import Refusal
from bot.hints.render.game import hint_text
from bot.hints.render.hints import assisted_note, figure_text, strategy_note, words_table
from bot.hints.services.hints import Hint, Hints, Subject, SubjectKind
from bot.hints.services.working_boards import WorkingBoards
from bot.language import tr, tr_as, tr_count, translatable
from bot.members.rules import Level
from bot.play.rules.games import NO_HARD_MODE
from bot.review.services.played_games import PlayedGames
from bot.solving.rules.advice import Order, Style
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import StyleField
from bot.ui.links import AskRowLink, EditRowLink, NewBoardLink, OpenHintLink, SetRowsLink, UndoBoardLink
from bot.ui.paging import page_of
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Option, Prompt, Row, Screen, Select
from bot.ui.screenshots import finished_board_buttons, hidden_row_screen, see
from bot.wordle.text import dotted, lines
from bot.wordle.variants import CLASSIC
from solver import Position

_LEVELS = {
    Level.NUDGE: translatable("Nudge"),
    Level.SHORTLIST: translatable("Show shortlist"),
    Level.RANKED: translatable("Show ranking"),
}
_MAKE_DEFAULT = {
    Level.NUDGE: translatable("Make nudge my default"),
    Level.SHORTLIST: translatable("Make shortlist my default"),
    Level.RANKED: translatable("Make ranked my default"),
}
_ORDER_NAMES = {
    # Translators: sorted by each word's probability; not "at random".
    Order.CHANCE: translatable("By chance"),
    Order.LETTERS: translatable("By letter score"),
    Order.POSITIONS: translatable("By position score"),
}
_WORDS_A_PAGE = 30
_USUAL_STRATEGY = translatable(
    "Other strategies are for five English letters on one board, so this is my usual one."
)
_EARLIER_BOARD = translatable("Your last board is from an earlier day, so it isn't used.")


async def show_screenshot(
    request: Request,
    boards: WorkingBoards,
    screenshot: discord.Attachment,
    style: Style,
    hard: bool | None = None,
) -> Screen | Prompt | None:
    """Show a hint for a screenshot's board, or ask about a row that can't be read."""
    player = request.player
    seen = await see(boards, player, screenshot)
    if seen.hidden is None:
        return await perform(SetRows(seen.turns, style, hard), request)
    if hard is not None:
        await boards.edit(player, lambda working: replace(working, hard=hard))
    return hidden_row_screen(seen, style, await boards.palette(player))


class ShowPanel(Action, name="panel"):
    """Shows the hint panel for a game or the working board."""

    style: StyleField
    subject: Subject = SubjectKind.LAST_TOUCHED
    details: bool = False

    async def run(self, request: Request, *, hints: Hints, played: PlayedGames) -> Screen:
        """Work out the hint and draw its panel."""
        player = request.player
        hint = await hints.hint(player, self.style, self.subject)
        finished = []
        if len(hint.advice.boards) == 1 and not hint.situation.game:
            finished = await finished_board_buttons(played, player, hint.advice.boards[0])
        return self._screen(hint, finished)

    def _screen(self, hint: Hint, finished: list[Button]) -> Screen:
        """Return the hint panel, with its text and controls."""
        situation = hint.situation
        grids = situation.grids
        text = lines(
            f"### {_heading(hint)}{strategy_note(hint.strategy)}",
            f"-# {tr(_EARLIER_BOARD)}" if situation.earlier_board else None,
            hint_text(hint.advice, hint.level, situation.profile.palette, self.details),
            _grids_note(len(grids)) if grids else None,
            assisted_note(situation.variant) if hint.assists_a_result else None,
            f"-# {tr(_USUAL_STRATEGY)}" if hint.strategy != self.style.strategy else None,
        )
        rows: list[Row] = [
            finished,
            _board_buttons(hint),
            _level_buttons(hint, self.details),
            Select(tr("More"), _more(hint)),
        ]
        return Screen(text, rows, word_set=situation.view.words)


async def board_panel(request: Request, style: Style) -> Screen | Prompt | None:
    """Show the working board's panel after an edit.

    A question's button then shows the panel, and doesn't repeat the edit.
    """
    return await perform(ShowPanel(style, SubjectKind.WORKING_BOARD), request)


class OpenHint(OpenHintLink):
    """Opens the hint panel in a new private message."""

    reply = Reply.PRIVATE

    async def run(self, request: Request) -> Screen:
        """Show the panel at the link's level."""
        return await request.show(ShowPanel(Style(self.level), self.subject))


class SetRows(SetRowsLink):
    """Replaces the working board with given turns."""

    async def run(self, request: Request, *, boards: WorkingBoards) -> Screen | Prompt | None:
        """Deal the turns to their boards, save them, and show the panel."""
        step = self.variant.boards
        by_board = [self.turns[board::step] for board in range(step)]
        await boards.set_game(request.player, by_board, self.variant.word_set, self.hard)
        return await board_panel(request, self.style)


class SetHard(Action, name="hard"):
    """Switches hard mode on or off for the working board."""

    style: StyleField
    hard: bool

    async def run(self, request: Request, *, boards: WorkingBoards) -> Screen | Prompt | None:
        """Save the switch and show the panel."""
        if self.hard and (await boards.get(request.player)).variant.boards > 1:
            raise Refusal(tr(NO_HARD_MODE))
        await boards.edit(request.player, lambda working: replace(working, hard=self.hard))
        return await board_panel(request, self.style)


class OldBoard(Action, name="old-board"):
    """Brings back the working board from an earlier day."""

    style: StyleField

    async def run(self, request: Request, *, boards: WorkingBoards) -> Screen | Prompt | None:
        """Make the earlier board today's, and show the panel."""
        await boards.bring_back(request.player)
        return await board_panel(request, self.style)


class UndoBoard(UndoBoardLink):
    """Brings back a working board that was replaced."""

    async def run(self, request: Request, *, boards: WorkingBoards) -> Screen | Prompt | None:
        """Put the board back, and show the panel."""
        await boards.undo(request.player, self.replaced)
        return await board_panel(request, self.style)


class SaveLevel(Action, name="save-level"):
    """Makes the panel's level the player's default."""

    style: StyleField
    subject: Subject

    async def run(self, request: Request, *, hints: Hints) -> Screen:
        """Save the level and redraw the panel."""
        await hints.save_preference(request.player, level=self.style.level or Level.RANKED)
        return await request.show(ShowPanel(self.style, self.subject))


class SaveFamiliar(Action, name="familiar"):
    """Sets whether the player is suggested only familiar words."""

    style: StyleField
    subject: Subject
    familiar: bool

    async def run(self, request: Request, *, hints: Hints) -> Screen:
        """Save the choice and redraw the panel."""
        await hints.save_preference(request.player, familiar=self.familiar)
        return await request.show(ShowPanel(self.style, self.subject))


class ShowWords(Action, name="words"):
    """Lists every word that fits one board."""

    style: StyleField
    subject: Subject
    order: Order = Order.CHANCE
    page: int = 0
    board: int = 0  # of several boards

    async def run(self, request: Request, *, hints: Hints) -> Screen:
        """Show one page of the words, in the chosen order."""
        left = await hints.words_left(request.player, self.subject, self.order, self.style.grids, self.board)
        variant = left.situation.variant
        has_orders = variant.word_set.is_classic
        page = page_of(left.figures, self.page, _WORDS_A_PAGE)
        order = self.order if has_orders else Order.CHANCE
        cells = [(word, figure_text(figure, order)) for word, figure in page.items]
        text = lines(
            f"### {_words_heading(len(left.figures), self.board if variant.boards > 1 else None)}",
            words_table(cells) if cells else None,
            assisted_note(variant) if left.assists_a_result else None,
            page.label,
        )
        orders = [
            Option(tr(name), replace(self, order=order, page=0), order is self.order)
            for order, name in _ORDER_NAMES.items()
        ]
        paging = page.buttons(lambda number: replace(self, page=number))
        back = Button(tr("Back"), ShowPanel(self.style, self.subject))
        rows: list[Row] = [Select(tr_as("of a list", "Order"), orders) if has_orders else [], [*paging, back]]
        return Screen(text, rows, word_set=variant.word_set)


def _grids_note(grids: int) -> str:
    """Say how many of other people's grids a hint uses."""
    return "-# " + tr_count(
        "Weighed by {count} grid of today's Wordle here.",
        "Weighed by {count} grids of today's Wordle here.",
        grids,
    )


def _words_heading(words: int, board: int | None) -> str:
    """Return the heading of the words that fit a lone board, or one of several."""
    if board is None:
        return tr_count("{count} possible word", "{count} possible words", words)
    return tr_count(
        "{count} possible word on board {board}",
        "{count} possible words on board {board}",
        words,
        board=board + 1,
    )


def _heading(hint: Hint) -> str:
    """Return the hint panel's heading, which says what the hint is for."""
    situation = hint.situation
    if situation.game:
        return tr("Hint for your game ({game})", game=situation.game.name)
    if situation.has_rows:
        heading = tr("Hint for your working board") if situation.variant.is_classic else tr("Hint")
    elif hint.level is Level.RANKED and not hint.style.grids:
        heading = tr("Best openers")
    else:
        heading = tr("A new board")
    return dotted(heading, situation.variant.label)


def _board_buttons(hint: Hint) -> list[Button]:
    """Return the buttons that open, add to, correct or replace the working board."""
    style = hint.style
    if hint.situation.game:
        return [Button(tr("Working board"), ShowPanel(style, SubjectKind.WORKING_BOARD))]
    row = []
    if hint.advice.needs_a_guess:
        row.append(Button(tr("Add guess"), AskRowLink(style), PRIMARY))
    if hint.situation.has_rows:
        row.append(Button(tr_as("a verb", "Correct"), _correction(hint)))
        row.append(Button(tr("New board"), NewBoardLink(style)))
    if replaced := hint.situation.replaced:
        row.append(Button(tr("Undo"), UndoBoardLink(replaced, style)))
    if hint.situation.earlier_board:
        row.append(Button(tr("Use last board"), OldBoard(style)))
    return row


def _correction(hint: Hint) -> EditRowLink:
    """Link to the editor, on the row that may be wrong."""
    board = hint.advice.doubted_board
    row = None if board is None else hint.advice.boards[board].doubted
    return EditRowLink(hint.style, None, row, board)


def _level_buttons(hint: Hint, details: bool) -> list[Button]:
    """Return the buttons that change how much the hint reveals."""
    if not hint.advice.needs_a_guess:
        return []
    subject = hint.situation.subject
    row = [
        Button(tr(label), ShowPanel(replace(hint.style, level=level), subject))
        for level, label in _LEVELS.items()
        if level is not hint.level
    ]
    if hint.level is Level.RANKED:
        row.append(
            Button(tr("Less") if details else tr("Details"), ShowPanel(hint.style, subject, not details))
        )
    return row


def _more(hint: Hint) -> list[Option]:
    """Return the options of the hint panel's More menu."""
    style = hint.style
    situation = hint.situation
    view = situation.view
    subject = situation.subject
    options = _word_lists(hint) if hint.level is not Level.NUDGE and situation.has_rows else []
    if situation.offers_grids and hint.advice.needs_a_guess:
        label = tr("Stop using the grids") if style.grids else tr("Use today's grids")
        cost = (
            None if style.grids else tr("Friends' colours hint at the word. Your result shows as assisted.")
        )
        options.append(
            Option(label, ShowPanel(replace(style, grids=not style.grids), subject), description=cost)
        )
    if not situation.game and isinstance(view, Position):
        label = tr("Turn hard mode off") if view.hard else tr("Turn hard mode on")
        options.append(Option(label, SetHard(style, not view.hard)))
    if not situation.game and not situation.variant.is_classic:
        options.append(
            Option(
                tr("Switch to classic Wordle"),
                NewBoardLink(style, CLASSIC),
                description=tr("Starts a new board"),
            )
        )
    label = tr("Suggest any word") if view.familiar else tr("Suggest familiar words")
    switch = SaveFamiliar(style, subject, not view.familiar)
    options.append(Option(label, switch, description=tr("Saved for your hints and reviews")))
    if hint.level is not situation.profile.level:
        options.append(Option(tr(_MAKE_DEFAULT[hint.level]), SaveLevel(style, subject)))
    return options


def _word_lists(hint: Hint) -> list[Option]:
    """Return an "All words" option for each board that has several left."""
    advice = hint.advice
    every = ShowWords(hint.style, hint.situation.subject)
    boards = [board for board in advice.unsolved if advice.boards[board].left > 1]
    if boards and len(advice.boards) == 1:
        return [Option(tr("All words"), every, description=tr("Every word that fits"))]
    return [
        Option(tr("All words for board {board}", board=board + 1), replace(every, board=board))
        for board in boards
    ]


PART = Part(
    actions=[ShowPanel, OpenHint, SetRows, SetHard, OldBoard, UndoBoard, SaveLevel, SaveFamiliar, ShowWords]
)
