"""The `/hint` panel. Its buttons carry the level and strategy that it shows."""

from collections.abc import Callable
from dataclasses import replace

from discord import app_commands

from bot.render.hints import advice_text, figure_text, strategy_note, words_table
from bot.render.text import count, lines, squares
from bot.rules.advice import OPTIMAL, Order, Style
from bot.rules.boards import Board
from bot.rules.judge import is_solved
from bot.rules.players import Level
from bot.rules.typed import read_turns
from bot.services.hints import Hint, Source, Subject
from bot.ui import links
from bot.ui.actions import Action, Interaction, Reply
from bot.ui.consent import perform
from bot.ui.fields import StyleField, TurnsField
from bot.ui.layout import typed_word
from bot.ui.options import choices
from bot.ui.paging import page_of
from bot.ui.parts import Part
from bot.ui.people import player_of
from bot.ui.replies import private
from bot.ui.screen import PRIMARY, Button, Form, Option, Screen, Select
from solver import strategies

_STEP_UP = {Level.NUDGE: ("Show shortlist", Level.SHORTLIST), Level.SHORTLIST: ("Show ranking", Level.RANKED)}
_ORDER_NAMES = {Order.CHANCE: "chance", Order.LETTERS: "letter score", Order.POSITIONS: "position score"}
_WORDS_A_PAGE = 30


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
    interaction: Interaction,
    guesses: str | None = None,
    level: str | None = None,
    hard: bool | None = None,
    strategy: str | None = None,
) -> Screen | Form | None:
    shown = Level(level) if level else Level.RANKED if strategy else None
    style = Style(shown, strategy or OPTIMAL)
    if guesses:
        return await perform(SetRows(read_turns(guesses), style, hard), interaction)
    if hard is not None:
        return await perform(SetHard(style, hard), interaction)
    return await perform(ShowPanel(style), interaction)


class ShowPanel(Action, name="panel"):
    style: StyleField
    subject: Subject = Source.LAST_TOUCHED

    async def run(self, interaction: Interaction) -> Screen:
        hints = interaction.client.services.hints
        return _panel_screen(await hints.hint(player_of(interaction), self.style, self.subject))


class OpenHint(links.OpenHint):
    reply = Reply.PRIVATE

    async def run(self, interaction: Interaction) -> Screen:
        return await ShowPanel(Style(), self.subject).run(interaction)


class SaveLevel(Action, name="save-level"):
    style: StyleField
    subject: Subject

    async def run(self, interaction: Interaction) -> Screen:
        hints = interaction.client.services.hints
        await hints.save_level(player_of(interaction), self.style.level or Level.RANKED)
        return await ShowPanel(self.style, self.subject).run(interaction)


class ShowWords(Action, name="words"):
    style: StyleField
    subject: Subject
    order: Order = Order.CHANCE
    page: int = 0

    async def run(self, interaction: Interaction) -> Screen:
        hints = interaction.client.services.hints
        words = await hints.words_left(player_of(interaction), self.subject, self.order)
        page = page_of(words, self.page, _WORDS_A_PAGE)
        cells = [(word, figure_text(figure, self.order)) for word, figure in page.items]
        text = lines(
            f"### {count(len(words), 'word')} left", words_table(cells) if cells else None, page.label
        )
        orders = [
            Option(f"By {name}", replace(self, order=order, page=0), order is self.order)
            for order, name in _ORDER_NAMES.items()
        ]
        paging = page.buttons(lambda number: replace(self, page=number))
        back = Button("Back", ShowPanel(self.style, self.subject))
        return Screen(text, [Select("Order", orders), [*paging, back]])


class SetRows(Action, name="rows"):
    turns: TurnsField
    style: StyleField
    hard: bool | None = None

    async def run(self, interaction: Interaction) -> Screen:
        def change(board: Board) -> Board:
            return replace(board, turns=self.turns, hard=board.hard if self.hard is None else self.hard)

        await interaction.client.services.boards.take(player_of(interaction), change)
        return await ShowPanel(self.style, Source.WORKING_BOARD).run(interaction)


class AskRow(Action, name="ask-row"):
    reply = Reply.FORM
    style: StyleField

    async def run(self, interaction: Interaction) -> Form:
        return Form("Add a guess", AddRow(self.style))


class AddRow(Action, name="add-row"):
    style: StyleField
    word: str | None = None  # from the form, unless a question came in between

    async def run(self, interaction: Interaction) -> Screen | Form | None:
        if (word := self.word) is None:
            return await perform(replace(self, word=typed_word(interaction).strip()), interaction)
        return await _edit(interaction, self.style, lambda board: board.with_guess(word))


class CycleTile(Action, name="tile"):
    style: StyleField
    word: str
    place: int

    async def run(self, interaction: Interaction) -> Screen:
        return await _edit(interaction, self.style, lambda board: board.cycled(self.word, self.place))


class Undo(Action, name="undo"):
    style: StyleField
    word: str

    async def run(self, interaction: Interaction) -> Screen:
        return await _edit(interaction, self.style, lambda board: board.without(self.word))


class SetHard(Action, name="hard"):
    style: StyleField
    hard: bool

    async def run(self, interaction: Interaction) -> Screen:
        return await _edit(interaction, self.style, lambda board: replace(board, hard=self.hard))


class NewBoard(links.NewBoard):
    async def run(self, interaction: Interaction) -> Screen:
        return await _edit(interaction, self.style, lambda board: replace(board, turns=()))


class OldBoard(Action, name="old-board"):
    style: StyleField

    async def run(self, interaction: Interaction) -> Screen:
        await interaction.client.services.boards.bring_back(player_of(interaction))
        return await ShowPanel(self.style, Source.WORKING_BOARD).run(interaction)


async def _edit(interaction: Interaction, style: Style, change: Callable[[Board], Board]) -> Screen:
    await interaction.client.services.boards.edit(player_of(interaction), change)
    return await ShowPanel(style, Source.WORKING_BOARD).run(interaction)


def _panel_screen(hint: Hint) -> Screen:
    situation, turns = hint.situation, hint.situation.position.turns
    advice = advice_text(hint.advice, hint.level, situation.profile.palette)
    if situation.game:
        title = f"### Hint for your game ({situation.game.name}){strategy_note(hint.strategy)}"
        to_board = Button("Working board", ShowPanel(hint.style, Source.WORKING_BOARD))
        return Screen(lines(title, advice), [_level_buttons(hint), [to_board]])
    if turns:
        title = "Hint for your working board"
    else:
        title = "Best openers" if hint.level is Level.RANKED else "A new board"
    text = lines(
        f"### {title}{strategy_note(hint.strategy)}",
        "-# Your last board is from an earlier day, so it isn't used." if situation.earlier_board else None,
        advice,
        f"-# Tap a letter of {turns[-1].guess.upper()} to change its colour." if turns else None,
    )
    hard = situation.position.hard
    switch = Button(f"Hard mode: {'on' if hard else 'off'}", SetHard(hint.style, not hard))
    return Screen(text, [_tiles(hint), _board_buttons(hint), [switch, *_level_buttons(hint)]])


def _tiles(hint: Hint) -> list[Button]:
    palette = hint.situation.profile.palette
    return [
        Button(f"{squares(mark, palette)}{letter.upper()}", CycleTile(hint.style, turn.guess, place))
        for turn in hint.situation.position.turns[-1:]
        for place, (letter, mark) in enumerate(zip(turn.guess, turn.feedback, strict=True))
    ]


def _board_buttons(hint: Hint) -> list[Button]:
    turns, style = hint.situation.position.turns, hint.style
    row = [Button("Add guess", AskRow(style), PRIMARY)]
    if turns:
        row.append(Button("Undo", Undo(style, turns[-1].guess)))
        row.append(Button("New board", NewBoard(style)))
    if hint.situation.earlier_board:
        row.append(Button("Use last board", OldBoard(style)))
    return row


def _level_buttons(hint: Hint) -> list[Button]:
    level, style, situation, row = hint.level, hint.style, hint.situation, []
    if hint.advice.problem or is_solved(situation.position.turns):
        return []
    if level in _STEP_UP:
        label, higher = _STEP_UP[level]
        row.append(Button(label, ShowPanel(replace(style, level=higher), situation.subject)))
    if level is not Level.NUDGE and situation.position.turns:
        row.append(Button("All words", ShowWords(style, situation.subject)))
    if level is not situation.profile.level:
        row.append(Button(f"Make {level} my default", SaveLevel(style, situation.subject)))
    return row


PART = Part(
    commands=[hint],
    actions=[
        ShowPanel,
        OpenHint,
        SaveLevel,
        ShowWords,
        SetRows,
        AskRow,
        AddRow,
        CycleTile,
        Undo,
        SetHard,
        NewBoard,
        OldBoard,
    ],
)
