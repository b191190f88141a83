"""`/hint` and its panel. The buttons carry the level and strategy that it shows."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.render.hints import advice_text, figure_text, strategy_note, words_table
from bot.render.text import count, lines, listing
from bot.rules.advice import OPTIMAL, Order, Style
from bot.rules.errors import Refusal
from bot.rules.judge import TURNS
from bot.rules.players import Level
from bot.rules.typed import read_turns
from bot.services.hints import Hint, Subject, SubjectKind
from bot.ui.actions import Action, Interaction, Reply
from bot.ui.consent import perform
from bot.ui.fields import StyleField
from bot.ui.links import AskRowLink, EditRowLink, NewBoardLink, OpenHintLink, SetRowsLink
from bot.ui.options import choices
from bot.ui.paging import page_of
from bot.ui.parts import Part
from bot.ui.people import player_of
from bot.ui.replies import private
from bot.ui.screen import PRIMARY, Button, Option, Prompt, Screen, Select
from bot.ui.screenshots import finished_board_buttons, hidden_row_screen, see
from solver import strategies

_LEVELS = {Level.NUDGE: "Nudge", Level.SHORTLIST: "Show shortlist", Level.RANKED: "Show ranking"}
_ORDER_NAMES = {Order.CHANCE: "chance", Order.LETTERS: "letter score", Order.POSITIONS: "position score"}
_WORDS_A_PAGE = 30
_MARKS_A_RESULT = "-# If you post this game's result, it shows as assisted."


@app_commands.command(description="The best next guesses, in private")
@app_commands.describe(
    guesses="Your words and their colours, such as: crane bybbg",
    level="How much to give away",
    strategy="How to rank guesses; optimal by default",
    hard="Switch hard mode on or off for your working board",
    screenshot="A screenshot of your board, instead of typing it",
)
@app_commands.choices(level=choices(Level), strategy=choices(strategies()))
@private
async def hint(
    interaction: Interaction,
    guesses: str | None = None,
    level: str | None = None,
    hard: bool | None = None,
    strategy: str | None = None,
    screenshot: discord.Attachment | None = None,
) -> Screen | Prompt | None:
    shown = Level(level) if level else Level.RANKED if strategy else None
    style = Style(shown, strategy or OPTIMAL)
    if screenshot and guesses:
        raise Refusal("Give a screenshot or typed guesses, not both.")
    if screenshot:
        return await show_screenshot(interaction, screenshot, style, hard)
    if guesses:
        return await _show_typed(interaction, SetRows(read_turns(guesses), style, hard))
    if hard is not None:
        return await perform(SetHard(style, hard), interaction)
    return await perform(ShowPanel(style), interaction)


async def _show_typed(interaction: Interaction, typed: "SetRows") -> Screen | Prompt | None:
    """Typed rows are a whole board. They may have been meant to follow the last one."""
    last = await interaction.client.services.boards.get(player_of(interaction))
    panel = await perform(typed, interaction)
    both = (*last.turns, *typed.turns)
    is_retyped = any(turn.guess in last.guesses for turn in typed.turns)
    if not isinstance(panel, Screen) or not last.turns or last.finished or is_retyped or len(both) > TURNS:
        return panel
    note = f"-# This is a new board. Your last one had {listing([word.upper() for word in last.guesses])}."
    add = Button("Add to last board", replace(typed, turns=both))
    return replace(panel, text=lines(panel.text, note), rows=[[add], *panel.rows])


async def show_screenshot(
    interaction: Interaction, screenshot: discord.Attachment, style: Style, hard: bool | None = None
) -> Screen | Prompt | None:
    services = interaction.client.services
    player = player_of(interaction)
    seen = await see(services, player, screenshot)
    if seen.hidden is None:
        return await perform(SetRows(seen.turns, style, hard), interaction)
    if hard is not None:
        await services.boards.edit(player, lambda board: replace(board, hard=hard))
    return hidden_row_screen(seen, style, await services.boards.palette(player))


class ShowPanel(Action, name="panel"):
    style: StyleField
    subject: Subject = SubjectKind.LAST_TOUCHED
    details: bool = False

    async def run(self, interaction: Interaction) -> Screen:
        services = interaction.client.services
        player = player_of(interaction)
        hint = await services.hints.hint(player, self.style, self.subject)
        finished = [] if hint.situation.game else await finished_board_buttons(services, player, hint.advice)
        return _panel_screen(hint, self.details, finished)


async def board_panel(interaction: Interaction, style: Style) -> Screen | Prompt | None:
    """After an edit. A question's button then shows the panel, and doesn't repeat the edit."""
    return await perform(ShowPanel(style, SubjectKind.WORKING_BOARD), interaction)


class OpenHint(OpenHintLink):
    reply = Reply.PRIVATE

    async def run(self, interaction: Interaction) -> Screen:
        return await ShowPanel(Style(self.level), self.subject).run(interaction)


class SetRows(SetRowsLink):
    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        await interaction.client.services.boards.set_rows(player_of(interaction), self.turns, self.hard)
        return await board_panel(interaction, self.style)


class SetHard(Action, name="hard"):
    style: StyleField
    hard: bool

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        boards = interaction.client.services.boards
        await boards.edit(player_of(interaction), lambda board: replace(board, hard=self.hard))
        return await board_panel(interaction, self.style)


class OldBoard(Action, name="old-board"):
    style: StyleField

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        await interaction.client.services.boards.bring_back(player_of(interaction))
        return await board_panel(interaction, self.style)


class SaveLevel(Action, name="save-level"):
    style: StyleField
    subject: Subject

    async def run(self, interaction: Interaction) -> Screen:
        hints = interaction.client.services.hints
        await hints.save_level(player_of(interaction), self.style.level or Level.RANKED)
        return await ShowPanel(self.style, self.subject).run(interaction)


class SaveFamiliar(Action, name="familiar"):
    style: StyleField
    subject: Subject
    familiar: bool

    async def run(self, interaction: Interaction) -> Screen:
        await interaction.client.services.hints.save_familiar(player_of(interaction), self.familiar)
        return await ShowPanel(self.style, self.subject).run(interaction)


class ShowWords(Action, name="words"):
    style: StyleField
    subject: Subject
    order: Order = Order.CHANCE
    page: int = 0

    async def run(self, interaction: Interaction) -> Screen:
        hints = interaction.client.services.hints
        words, marks_a_result = await hints.words_left(
            player_of(interaction), self.subject, self.order, self.style.grids
        )
        page = page_of(words, self.page, _WORDS_A_PAGE)
        cells = [(word, figure_text(figure, self.order)) for word, figure in page.items]
        text = lines(
            f"### {count(len(words), 'possible word')}",
            words_table(cells) if cells else None,
            _MARKS_A_RESULT if marks_a_result else None,
            page.label,
        )
        orders = [
            Option(f"By {name}", replace(self, order=order, page=0), order is self.order)
            for order, name in _ORDER_NAMES.items()
        ]
        paging = page.buttons(lambda number: replace(self, page=number))
        back = Button("Back", ShowPanel(self.style, self.subject))
        return Screen(text, [Select("Order", orders), [*paging, back]])


def _panel_screen(hint: Hint, details: bool, finished: list[Button]) -> Screen:
    situation = hint.situation
    if situation.game:
        title = f"Hint for your game ({situation.game.name})"
        first_row = [Button("Working board", ShowPanel(hint.style, SubjectKind.WORKING_BOARD))]
    else:
        opening = "Best openers" if hint.level is Level.RANKED and not hint.style.grids else "A new board"
        title = "Hint for your working board" if situation.position.turns else opening
        first_row = _board_buttons(hint)
    text = lines(
        f"### {title}{strategy_note(hint.strategy)}",
        "-# Your last board is from an earlier day, so it isn't used." if situation.earlier_board else None,
        advice_text(hint.advice, hint.level, situation.profile.palette, details),
        f"-# Weighed by {count(len(hint.advice.position.grids), 'grid')} of today's Wordle here."
        if hint.style.grids
        else None,
        _MARKS_A_RESULT if hint.marks_a_result else None,
    )
    return Screen(text, [finished, first_row, _level_buttons(hint, details), Select("More", _more(hint))])


def _board_buttons(hint: Hint) -> list[Button]:
    style = hint.style
    row = []
    if hint.advice.needs_a_guess:
        row.append(Button("Add guess", AskRowLink(style), PRIMARY))
    if hint.situation.position.turns:
        row.append(Button("Correct", EditRowLink(style, row=hint.advice.doubted)))
        row.append(Button("New board", NewBoardLink(style)))
    if hint.situation.earlier_board:
        row.append(Button("Use last board", OldBoard(style)))
    return row


def _level_buttons(hint: Hint, details: bool) -> list[Button]:
    if not hint.advice.needs_a_guess:
        return []
    subject = hint.situation.subject
    row = [
        Button(label, ShowPanel(replace(hint.style, level=level), subject))
        for level, label in _LEVELS.items()
        if level is not hint.level
    ]
    if hint.level is Level.RANKED:
        row.append(Button("Less" if details else "Details", ShowPanel(hint.style, subject, not details)))
    return row


def _more(hint: Hint) -> list[Option]:
    style = hint.style
    situation = hint.situation
    options = []
    position = situation.position
    subject = situation.subject
    if hint.level is not Level.NUDGE and position.turns and hint.advice.left > 1:
        options.append(Option("All words", ShowWords(style, subject), description="Every word that fits"))
    if situation.offers_grids and hint.advice.needs_a_guess:
        label = "Stop using the grids" if style.grids else "Use today's grids"
        cost = None if style.grids else "Friends' colours hint at the word. Your result shows as assisted."
        options.append(
            Option(label, ShowPanel(replace(style, grids=not style.grids), subject), description=cost)
        )
    if not situation.game:
        options.append(
            Option(f"Turn hard mode {'off' if position.hard else 'on'}", SetHard(style, not position.hard))
        )
    label = "Suggest any word" if position.familiar else "Suggest familiar words"
    switch = SaveFamiliar(style, subject, not position.familiar)
    options.append(Option(label, switch, description="Saved for your hints and reviews"))
    if hint.level is not situation.profile.level:
        options.append(Option(f"Make {hint.level} my default", SaveLevel(style, subject)))
    return options


PART = Part(
    commands=[hint],
    actions=[ShowPanel, OpenHint, SetRows, SetHard, OldBoard, SaveLevel, SaveFamiliar, ShowWords],
)
