"""`/submit` and the "Record result" menu, which work without the Message Content intent."""

from collections import Counter

import discord
from discord import app_commands

from bot.render.hints import needs_a_guess, reading_text
from bot.render.records import receipt_text
from bot.render.servers import outcome_lines
from bot.render.text import escape, lines
from bot.rules.advice import Style
from bot.rules.errors import Refusal
from bot.rules.inputs import NO_RESULT, read_input
from bot.rules.players import Player
from bot.rules.posts import Origin, Post, SharePost
from bot.rules.shares import Reading
from bot.services.assists import AskFirst
from bot.services.boards import Echo
from bot.services.bundle import Services
from bot.services.hints import Source
from bot.ui import links
from bot.ui.actions import Action, Interaction
from bot.ui.consent import consent_screen
from bot.ui.fields import TurnsField
from bot.ui.parts import Part
from bot.ui.people import player_of
from bot.ui.replies import private
from bot.ui.screen import PRIMARY, Button, Screen
from bot.ui.screenshots import hidden_row_screen, see
from cogs.results.posts import PostReader
from solver import Turn

_RECEIPTS_SHOWN = 10


@app_commands.command(description="Record a Wordle share, or add typed feedback to your board")
@app_commands.describe(text="A pasted share, or a word and its colours, such as: crane bybbg")
@private
async def submit(interaction: Interaction, text: str) -> Screen:
    services, player = interaction.client.services, player_of(interaction)
    origin = Origin(interaction.id, services.now(), player.server)
    read = read_input(text, origin.created)
    if isinstance(read, Reading):
        return await _record(services, player, SharePost(origin, player, read))
    return await take_feedback(services, player, read)


@app_commands.context_menu(name="Record result")
@private
async def record_result(interaction: Interaction, message: discord.Message) -> Screen:
    player = player_of(interaction)
    if message.message_snapshots:
        raise Refusal("A forwarded message has no author, so I can't credit its result to anyone.")
    if (post := await PostReader(interaction.client, player.server).read(message)) is None:
        raise Refusal(NO_RESULT)
    return await _record(interaction.client.services, player, post)


class AddRows(Action, name="echo"):
    turns: TurnsField = ()

    async def run(self, interaction: Interaction) -> Screen:
        return await take_feedback(interaction.client.services, player_of(interaction), self.turns)


async def take_feedback(services: Services, player: Player, turns: tuple[Turn, ...]) -> Screen:
    try:
        echo = await services.boards.add(player, turns)
    except AskFirst as asked:
        return consent_screen(asked, AddRows(turns))
    return _echo_screen(echo)


async def take_screenshot(services: Services, player: Player, screenshot: discord.Attachment) -> Screen:
    seen = await see(services, player, screenshot)
    if seen.hidden is not None:
        return hidden_row_screen(seen, Style(), await services.boards.palette(player))
    try:
        return _echo_screen(await services.boards.set_rows(player, seen.turns))
    except AskFirst as asked:
        return consent_screen(asked, links.SetRows(seen.turns))


def _echo_screen(echo: Echo) -> Screen:
    buttons = [Button("Correct a row", links.EditRow())]
    if needs_a_guess(echo.advice):
        buttons.insert(0, Button("Hint", links.OpenHint(Source.WORKING_BOARD), PRIMARY))
    else:
        buttons.append(Button("New board", links.NewBoard()))
    text = lines(
        reading_text(echo.advice, echo.palette),
        "-# To correct a row, you can also send its word again." if echo.advice.problem else None,
        "-# This is a new board, since your last was from an earlier day." if echo.started_anew else None,
    )
    return Screen(text, [buttons])


async def _record(services: Services, player: Player, post: Post) -> Screen:
    receipts = await services.results.take(post)
    outcomes = Counter(receipt.outcome.value for receipt in receipts)
    if not isinstance(post, SharePost):
        return Screen(lines("### The Wordle app's summary", outcome_lines(outcomes)))
    whose = f"For **{escape(post.author.name)}**:" if post.author.id != player.id else None
    problem = post.reading.problem and f"Not stored: {post.reading.problem}"
    if len(receipts) > _RECEIPTS_SHOWN:
        return Screen(lines(whose, outcome_lines(outcomes), problem))
    return Screen(lines(whose, (receipt_text(each.outcome, each.result) for each in receipts), problem))


PART = Part(commands=[submit], menus=[record_result], actions=[AddRows])
