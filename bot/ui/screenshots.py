"""Screenshots that people hand to the bot, and what can be done with a finished board."""

import asyncio

import discord

from bot.errors import Refusal
from bot.hints.services.working_boards import WorkingBoards
from bot.language import tr, translatable
from bot.members.rules import Palette, Player
from bot.pictures.decoding import check_size
from bot.review.services.played_games import PlayedGames
from bot.solving.rules.advice import Advice, Style
from bot.ui.failures import DISCORD_FAILURES
from bot.ui.links import (
    AskHiddenRowLink,
    RecordBoardLink,
    ReviewBoardLink,
    ReviewWorkingBoardLink,
    SetRowsLink,
)
from bot.ui.screen import PRIMARY, Button, Screen
from bot.wordle.judge import MAX_GUESSES
from bot.wordle.seen import ENGLISH_ONLY, SeenBoard
from bot.wordle.text import lines, turn_line
from solver import Turn

_PATIENCE = 20  # seconds; aiohttp alone would wait for five minutes
CLASSIC_ONLY = translatable("I read screenshots of five English letters on one board only.")


async def see(boards: WorkingBoards, player: Player, screenshot: discord.Attachment) -> SeenBoard:
    """Download a screenshot and read its board."""
    check_size(screenshot.size)
    try:
        async with asyncio.timeout(_PATIENCE):
            data = await screenshot.read()
    except TimeoutError:
        raise Refusal(tr("Discord took too long to give me that picture. Send it again.")) from None
    except DISCORD_FAILURES:
        raise Refusal(tr("Discord wouldn't give me that picture. Send it again.")) from None
    return await boards.see(player, data)


def hidden_row_screen(seen: SeenBoard, style: Style, palette: Palette) -> Screen:
    """Return the screen that asks about a row of a screenshot that couldn't be read."""
    assert seen.hidden is not None
    rows = [turn_line(turn, palette) for turn in seen.turns]
    rows.insert(seen.hidden, "❔❔❔❔❔")
    buttons = [
        Button(tr("Type that word"), AskHiddenRowLink(seen.turns, seen.hidden, style), PRIMARY),
        Button(tr("There is no such row"), SetRowsLink(seen.turns, style)),
    ]
    heading = tr("I can't make out row {row}", row=seen.hidden + 1)
    return Screen(lines(f"### {heading}", rows, f"-# {tr(ENGLISH_ONLY)}"), [buttons])


async def finished_board_buttons(played: PlayedGames, player: Player, advice: Advice) -> list[Button]:
    """Return the buttons that review or record a working board, if it is finished."""
    turns = advice.position.turns
    if advice.problem or advice.needs_a_guess or len(turns) > MAX_GUESSES:
        return []
    if not advice.position.words.is_classic:
        return [Button(tr("Review"), ReviewWorkingBoardLink(), PRIMARY)]
    return [
        Button(tr("Review"), ReviewBoardLink(turns), PRIMARY),
        *await record_button(played, player, turns),
    ]


async def record_button(played: PlayedGames, player: Player, turns: tuple[Turn, ...]) -> list[Button]:
    """Return the button that records these turns as a Wordle result, if a puzzle is open for them."""
    puzzle = await played.open_puzzle(player, tuple(turn.feedback for turn in turns))
    return [] if puzzle is None else [Button(tr("Record it…"), RecordBoardLink(turns, puzzle))]
