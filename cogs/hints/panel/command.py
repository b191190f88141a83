"""`/hint`: it finds the board that its options mean, and opens the panel."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain

import discord
from discord import app_commands

from bot.errors import Refusal
from bot.hints.services.hints import Hints, SubjectKind
from bot.hints.services.working_boards import WorkingBoards
from bot.language import tr, translatable
from bot.members.rules import Level
from bot.play.rules.dealing import Wanted
from bot.play.rules.games import NO_HARD_MODE
from bot.solving.rules.advice import OPTIMAL, Style
from bot.ui.actions import LONGEST_ID
from bot.ui.consent import perform
from bot.ui.handlers import private
from bot.ui.options import BOARDS_CHOICES, VARIANT_CHOICES, choices
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Button, Prompt, Screen
from bot.ui.screenshots import CLASSIC_ONLY
from bot.wordle.notation import boards_typed, language_of, word_set_of
from bot.wordle.variants import BOARD_COUNTS, CLASSIC, Variant
from cogs.hints.panel.hint import SetHard, SetRows, ShowPanel, show_screenshot
from solver import WordSet, strategies

_LEVELS = [
    app_commands.Choice(name=translatable("nudge"), value=Level.NUDGE.value),
    app_commands.Choice(name=translatable("shortlist"), value=Level.SHORTLIST.value),
    app_commands.Choice(name=translatable("ranked"), value=Level.RANKED.value),
]


@app_commands.command(description=translatable("The best next guesses, in private"))
@app_commands.describe(
    guesses=translatable("Your words and their colours, such as: crane bybbg"),
    level=translatable("How much to give away"),
    strategy=translatable("How to rank guesses in classic Wordle; optimal by default"),
    hard=translatable("Switch hard mode on or off for your working board"),
    screenshot=translatable("A screenshot of your board, instead of typing it. Classic Wordle only"),
    variant=translatable("Another language, or another length of word"),
    boards=translatable("How many boards, as in Quordle. Type each word's colours on every unsolved board"),
)
@app_commands.choices(level=_LEVELS, strategy=choices(strategies()), variant=VARIANT_CHOICES)
@app_commands.choices(boards=BOARDS_CHOICES)
@private
async def hint(
    request: Request,
    guesses: str | None = None,
    level: str | None = None,
    hard: bool | None = None,
    strategy: str | None = None,
    screenshot: discord.Attachment | None = None,
    variant: str | None = None,
    boards: int | None = None,
    *,
    hints: Hints,
    working_boards: WorkingBoards,
) -> Screen | Prompt | None:
    """Open the hint panel for the game that the options mean."""
    shown = Level(level) if level else Level.RANKED if strategy else None
    style = Style(shown, strategy or OPTIMAL)
    wanted = Wanted(WordSet(variant) if variant else None, boards)
    chosen = wanted.over(CLASSIC)
    if screenshot and guesses:
        raise Refusal(tr("Give a screenshot or typed guesses, not both."))
    if screenshot and not chosen.is_classic:
        raise Refusal(f"{tr(CLASSIC_ONLY)} {tr('Type your rows in `guesses:` instead.')}")
    if hard and chosen.boards > 1:
        raise Refusal(tr(NO_HARD_MODE))
    if screenshot:
        return await show_screenshot(request, working_boards, screenshot, style, hard)
    if guesses:
        return await _show_typed(request, working_boards, guesses, wanted, style, hard)
    if variant or boards:
        return await _show_variant(request, hints, wanted, style, hard)
    if hard is not None:
        return await perform(SetHard(style, hard), request)
    return await perform(ShowPanel(style), request)


async def _show_typed(
    request: Request,
    working_boards: WorkingBoards,
    text: str,
    wanted: Wanted,
    style: Style,
    hard: bool | None,
) -> Screen | Prompt | None:
    """Put typed rows on the working board and show its hint, with an offer to begin a board with them."""
    player = request.player
    last = await working_boards.get(player)
    in_hand = [last.word_set] if last.is_under_way else []
    chosen = wanted.over(Variant(language_of(text, [*in_hand, await working_boards.language(player)])))
    word_set = word_set_of(text, chosen.word_set)
    boards = boards_typed(text, word_set)
    goes_on = wanted.boards is None and word_set == last.word_set and last.takes_colours_for(boards)
    variant = last.variant if goes_on else Variant(word_set, chosen.boards)
    if boards > variant.boards and boards in BOARD_COUNTS:
        raise Refusal(
            tr(
                "That has colours for {boards} boards. For such a game, set `boards:` to {boards}.",
                boards=boards,
            )
        )
    if boards > variant.boards:
        raise Refusal(
            tr(
                "That has colours for {boards} boards. A game has 1, 2, 4 or 8, and `boards:` sets that.",
                boards=boards,
            )
        )
    if hard and variant.boards > 1:
        raise Refusal(tr(NO_HARD_MODE))
    empty = last.cleared(variant)
    working = (last if last.variant == variant else empty).with_typed(text)
    whole = SetRows(tuple(chain(*working.rows)), style, hard, variant)
    panel = await perform(whole, request)
    if not isinstance(panel, Screen) or (await working_boards.get(player)).rows != working.rows:
        return panel  # a question comes first
    with suppress(Refusal):  # a row for only some of the boards can't begin a game
        alone = replace(whole, turns=tuple(chain(*empty.with_typed(text).rows)))
        if alone != whole and len(alone.custom_id(player.id)) <= LONGEST_ID:
            return replace(panel, rows=[*panel.rows, [Button(tr("That was a new game"), alone)]])
    return panel


async def _show_variant(
    request: Request,
    hints: Hints,
    wanted: Wanted,
    style: Style,
    hard: bool | None,
) -> Screen | Prompt | None:
    """Show the hint panel for the game or board in hand of this variant, or else for a new board."""
    player = request.player
    subject = await hints.subject_in(player, wanted)
    if subject is SubjectKind.WORKING_BOARD and hard is not None:
        return await perform(SetHard(style, hard), request)
    if subject is not None:
        return await perform(ShowPanel(style, subject), request)
    return await perform(SetRows((), style, hard, wanted.over(CLASSIC)), request)


PART = Part(commands=[hint])
