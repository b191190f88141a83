"""Leaderboards and the daily recap."""

import logging
from datetime import datetime

import discord
from discord import app_commands

from bot.render.records import RECORD_NAMES
from bot.render.tables import PERIOD_NAMES, order_note, standing_lines
from bot.render.text import count, lines
from bot.rules.calendar import date_of, day_text
from bot.rules.records import Record
from bot.rules.tables import Period, Standing
from bot.services.tables import Leaderboard, Recap
from bot.ui.buttons import Action, Interaction, button
from bot.ui.cog import Cog, choices, job, server_of
from bot.ui.paging import Page, page_of
from bot.ui.replies import DISCORD_FAILURES, in_place, posting, private, send
from bot.ui.router import handles
from bot.ui.screen import Screen
from cogs.results.records import RECORD_HELP, switch_record

_log = logging.getLogger(__name__)
_A_PAGE = 10
_IN_A_RECAP = 8


class TableCommands(Cog):
    @app_commands.command(description="This server's table")
    @app_commands.describe(period="The last 7 days by default", record=RECORD_HELP)
    @app_commands.choices(period=choices(Period), record=choices(Record))
    @app_commands.guild_only()
    @app_commands.guild_install()
    @private
    async def leaderboard(
        self, interaction: Interaction, period: str = "week", record: str | None = None
    ) -> Screen:
        wanted = Record(record) if record else None
        board = await self.services.tables.leaderboard(server_of(interaction), Period(period), wanted)
        return _table_screen(interaction.user.id, board, 0)

    @handles(Action.TABLE)
    @in_place
    async def _table(self, interaction: Interaction, period: Period, record: Record, page: int = 0) -> Screen:
        board = await self.services.tables.leaderboard(server_of(interaction), period, record)
        return _table_screen(interaction.user.id, board, page)

    @handles(Action.POST_TABLE)
    @posting
    async def _post_table(
        self, interaction: Interaction, period: Period, record: Record, page: int
    ) -> Screen:
        board = await self.services.tables.leaderboard(server_of(interaction), period, record)
        return Screen(_table_text(board, page_of(board.standings, page, _A_PAGE)))

    @job
    async def _post_recaps(self, now: datetime) -> None:
        for recap in await self.services.tables.due_recaps(now):
            guild = self.bot.get_guild(recap.server)
            if guild and not guild.unavailable:
                await self._post_recap(guild, recap)

    async def _post_recap(self, guild: discord.Guild, recap: Recap) -> None:
        tables = self.services.tables
        boards = [
            await tables.leaderboard(recap.server, Period.TODAY, record, recap.puzzle) for record in Record
        ]
        if not any(board.standings for board in boards):
            return  # the Wordle app's summary may yet come
        await tables.set_recapped(recap, True)  # first, so that a crash can't post it twice
        text = lines(f"### Recap of {day_text(date_of(recap.puzzle))}", map(_recap_text, boards))
        try:
            # Discord drops a repeated nonce, in case a request that seemed to fail went through.
            await send(guild.get_channel(recap.channel), Screen(text), nonce=f"{recap.server}{recap.puzzle}")
        except DISCORD_FAILURES as error:
            _log.warning("The recap of server %s failed: %s", recap.server, error)
            if not isinstance(error, discord.Forbidden | discord.NotFound):
                await tables.set_recapped(recap, False)


def _recap_text(board: Leaderboard) -> str:
    if not board.standings:
        return ""
    rest = len(board.standings) - _IN_A_RECAP
    return lines(
        f"**{RECORD_NAMES[board.record]}** · {count(len(board.standings), 'player')}",
        standing_lines(board.standings[:_IN_A_RECAP], board.period),
        f"-# and {rest:,} more" if rest > 0 else None,
    )


def _table_text(board: Leaderboard, page: Page[Standing]) -> str:
    title = f"### {RECORD_NAMES[board.record]} · {PERIOD_NAMES[board.period]}"
    if not page.items:
        return lines(title, "No results in this period yet.")
    return lines(title, standing_lines(page.items, board.period), order_note(board.period), page.label)


def _table_screen(owner: int, board: Leaderboard, number: int) -> Screen:
    period, record, page = board.period, board.record, page_of(board.standings, number, _A_PAGE)
    periods = [
        button(PERIOD_NAMES[each], Action.TABLE, owner, each, record) for each in Period if each is not period
    ]
    more = [switch_record(record, Action.TABLE, owner, period)]
    if page.items:
        more.append(button("Post", Action.POST_TABLE, owner, period, record, page.number))
    return Screen(
        _table_text(board, page), [page.buttons(Action.TABLE, owner, period, record), periods, more]
    )
