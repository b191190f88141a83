"""Stats and history."""

from discord import app_commands

from bot.render.records import NOTHING_YET, RECORD_NAMES, distribution_text, result_line, stats_text
from bot.render.text import lines
from bot.rules.records import Record
from bot.ui.buttons import Action, Button, Interaction, button
from bot.ui.cog import Cog, player_of
from bot.ui.paging import page_of
from bot.ui.replies import in_place, private
from bot.ui.router import handles
from bot.ui.screen import Screen


class RecordCommands(Cog):
    @app_commands.command(description="Your games, win rate, streaks and guess distribution")
    @private
    async def stats(self, interaction: Interaction) -> Screen:
        return await self._stats_screen(interaction, None)

    @app_commands.command(description="Your results, newest first")
    @private
    async def history(self, interaction: Interaction) -> Screen:
        return await self._history_screen(interaction, None, 0)

    @handles(Action.STATS)
    @in_place
    async def _stats(self, interaction: Interaction, record: Record) -> Screen:
        return await self._stats_screen(interaction, record)

    @handles(Action.HISTORY)
    @in_place
    async def _history(self, interaction: Interaction, record: Record, page: int = 0) -> Screen:
        return await self._history_screen(interaction, record, page)

    async def _stats_screen(self, interaction: Interaction, record: Record | None) -> Screen:
        history = await self.services.records.history(player_of(interaction), record)
        stats = history.stats
        body = (
            lines(stats_text(stats), distribution_text(stats)) if stats.games else NOTHING_YET[history.record]
        )
        switch = _switch(Action.STATS, interaction.user.id, history.record)
        return Screen(lines(f"### {RECORD_NAMES[history.record]} stats", body), [[switch]])

    async def _history_screen(self, interaction: Interaction, record: Record | None, number: int) -> Screen:
        history = await self.services.records.history(player_of(interaction), record)
        record, owner, page = history.record, interaction.user.id, page_of(history.results[::-1], number, 10)
        body = lines(map(result_line, page.items)) or NOTHING_YET[record]
        row = [*page.buttons(Action.HISTORY, owner, record), _switch(Action.HISTORY, owner, record)]
        return Screen(lines(f"### {RECORD_NAMES[record]} history", body, page.label), [row])


def _switch(action: Action, owner: int, shown: Record) -> Button:
    other = Record.DAILY if shown is Record.WORDLE else Record.WORDLE
    return button(RECORD_NAMES[other], action, owner, other)
