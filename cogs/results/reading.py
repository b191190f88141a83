"""Read what people paste and type."""

import logging

import discord
from discord import app_commands

from bot.render.hints import board_lines, words_left_text
from bot.render.records import result_line
from bot.render.text import lines
from bot.rules.players import Player
from bot.rules.shares import read_shares
from bot.rules.typed import read_turns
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
        echo = await self.services.boards.add(player, read_turns(text))
        position = echo.board.position
        return Screen(
            lines(board_lines(position, echo.palette), words_left_text(position, echo.words_left)),
            [[button("Hint", Action.HINT, player.id, 0, style=PRIMARY)]],
        )
