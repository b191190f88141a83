"""`/submit` and the "Record result" menu, which work without the Message Content intent."""

from collections import Counter

import discord
from discord import app_commands

from bot.render.hints import reading_text
from bot.render.records import receipt_text
from bot.render.servers import outcome_lines
from bot.render.text import escape, lines
from bot.rules.errors import Refusal
from bot.rules.players import Player
from bot.rules.posts import Origin, Post, SharePost
from bot.rules.shares import read_shares
from bot.rules.typed import read_turns
from bot.services.assists import AskFirst
from bot.services.boards import Contradiction
from bot.services.hints import BOARD
from bot.ui.buttons import PRIMARY, Action, Interaction, button
from bot.ui.cog import Cog, player_of
from bot.ui.consent import consent_screen
from bot.ui.replies import in_place, private
from bot.ui.router import handles
from bot.ui.screen import Screen
from cogs.results.posts import PostReader
from solver import Turn

_RECEIPTS_SHOWN = 10
_NO_RESULT = "I found no Wordle result there. A share starts like `Wordle 1,234 3/6`."


class Submissions(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.tree.add_command(
            app_commands.ContextMenu(name="Record result", callback=self._record_result)
        )

    @app_commands.command(description="Record a Wordle share, or add typed feedback to your board")
    @app_commands.describe(text="A pasted share, or a word and its colours, such as: crane bybbg")
    @private
    async def submit(self, interaction: Interaction, text: str) -> Screen:
        player = player_of(interaction)
        origin = Origin(interaction.id, self.services.now(), player.server)
        if reading := read_shares(text, origin.created):
            return await self._record(player, SharePost(origin, player, reading))
        if "/6" in text or "wordle" in text.lower():
            raise Refusal(_NO_RESULT)
        return await self.take_feedback(player, read_turns(text))

    @private
    async def _record_result(self, interaction: Interaction, message: discord.Message) -> Screen:
        player = player_of(interaction)
        if message.message_snapshots:
            raise Refusal("A forwarded message has no author, so I can't credit its result to anyone.")
        if (post := await PostReader(self.bot, player.server).read(message)) is None:
            raise Refusal(_NO_RESULT)
        return await self._record(player, post)

    @handles(Action.ECHO)
    @in_place
    async def _on_echo(self, interaction: Interaction) -> Screen:
        return await self.take_feedback(player_of(interaction), ())

    async def take_feedback(self, player: Player, turns: tuple[Turn, ...]) -> Screen:
        try:
            echo = await self.services.boards.add(player, turns)
        except AskFirst as asked:
            return consent_screen(player.id, asked, Action.ECHO)
        except Contradiction as refusal:
            advice = "-# To correct a row, send its word again with the right marks."
            return Screen(lines(str(refusal), advice), [[button("New board", Action.NEW_BOARD, player.id)]])
        note = (
            "-# This is a new board, since your last was from an earlier day." if echo.started_anew else None
        )
        hint = button("Hint", Action.HINT, player.id, BOARD, style=PRIMARY)
        return Screen(lines(reading_text(echo.advice, echo.palette), note), [[hint]])

    async def _record(self, player: Player, post: Post) -> Screen:
        receipts = await self.services.results.take(post)
        outcomes = Counter(receipt.outcome.value for receipt in receipts)
        if not isinstance(post, SharePost):
            return Screen(lines("### The Wordle app's summary", outcome_lines(outcomes)))
        whose = f"For **{escape(post.author.name)}**:" if post.author.id != player.id else None
        problem = post.reading.problem and f"Not stored: {post.reading.problem}"
        if len(receipts) > _RECEIPTS_SHOWN:
            return Screen(lines(whose, outcome_lines(outcomes), problem))
        return Screen(lines(whose, (receipt_text(each.outcome, each.result) for each in receipts), problem))
