"""Read what people paste and type."""

import logging

import discord
from discord import app_commands

from bot.render.hints import reading_text
from bot.render.records import result_line
from bot.render.text import lines
from bot.rules.players import Player
from bot.rules.shares import read_shares
from bot.rules.typed import read_turns
from bot.services.boards import Contradiction
from bot.services.hints import BOARD
from bot.ui.buttons import PRIMARY, Action, Interaction, button
from bot.ui.cog import Cog, author_of, player_of
from bot.ui.replies import error_screen, private
from bot.ui.screen import Screen, message_fields

_log = logging.getLogger(__name__)


class Reader(Cog):
    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot:
            return
        if reading := read_shares(message.content, message.created_at):
            await self.services.results.record(author_of(message), reading, message.created_at)
            await message.add_reaction("⚠️" if reading.problem else "✅")
        elif message.guild is None:
            try:
                screen = await self._take_feedback(author_of(message), message.content)
            except Exception as error:
                screen = error_screen(error)
            await message.channel.send(**await message_fields(screen))

    @app_commands.command(description="Record a Wordle share, or add typed feedback to your board")
    @app_commands.describe(text="A pasted share, or a word and its colours, such as: crane bybbg")
    @private
    async def submit(self, interaction: Interaction, text: str) -> Screen:
        player, now = player_of(interaction), self.services.now()
        if not (reading := read_shares(text, now)):
            return await self._take_feedback(player, text)
        receipts = await self.services.results.record(player, reading, now)
        told = (
            f"{'Recorded' if each.new else 'Already had'} {result_line(each.result)}" for each in receipts
        )
        return Screen(lines(told, reading.problem))

    async def _take_feedback(self, player: Player, text: str) -> Screen:
        try:
            echo = await self.services.boards.add(player, read_turns(text))
        except Contradiction as refusal:
            advice = "-# Nothing was added. To correct a row, send its word again with the right marks."
            return Screen(lines(str(refusal), advice), [[button("New board", Action.NEW_BOARD, player.id)]])
        note = (
            "-# This is a new board, since your last was from an earlier day." if echo.started_anew else None
        )
        hint = button("Hint", Action.HINT, player.id, BOARD, style=PRIMARY)
        return Screen(lines(reading_text(echo.advice, echo.palette), note), [[hint]])
