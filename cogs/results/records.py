"""Stats and history."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands

from bot.render.records import NOTHING_YET, RECORD_NAMES, form_text, history_entry, result_line, stats_text
from bot.render.stats_card import stats_picture
from bot.render.text import lines, name_text
from bot.rules.records import Record, Result
from bot.services.records import History
from bot.ui.buttons import DANGER, Action, Button, Interaction, button
from bot.ui.cog import Cog, choices, player_of
from bot.ui.paging import Page, page_of
from bot.ui.replies import in_place, posting, private
from bot.ui.router import handles
from bot.ui.screen import Screen

RECORD_HELP = "Pasted Wordle results, or the hosted daily"
_RESULTS_A_PAGE = 5


class RecordCommands(Cog):
    @app_commands.command(description="Games, win rate, streaks, distribution and a calendar")
    @app_commands.describe(member="Whose; your own by default", record=RECORD_HELP)
    @app_commands.choices(record=choices(Record))
    @private
    async def stats(
        self, interaction: Interaction, member: discord.User | None = None, record: str | None = None
    ) -> Screen:
        return await self._stats_screen(
            interaction, (member or interaction.user).id, Record(record) if record else None
        )

    @handles(Action.STATS)
    @in_place
    async def _stats(self, interaction: Interaction, member: int, record: Record) -> Screen:
        return await self._stats_screen(interaction, member, record)

    @handles(Action.POST_STATS)
    @posting
    async def _post_stats(self, interaction: Interaction, member: int, record: Record) -> Screen:
        return _card(member, await self.services.records.history(player_of(interaction), record, member))

    @app_commands.command(description="Your results with their grids, newest first")
    @app_commands.describe(record=RECORD_HELP, puzzle="Start at this puzzle number")
    @app_commands.choices(record=choices(Record))
    @private
    async def history(
        self, interaction: Interaction, record: str | None = None, puzzle: int | None = None
    ) -> Screen:
        history = await self.services.records.history(
            player_of(interaction), Record(record) if record else None
        )
        newer = sum(result.puzzle > puzzle for result in history.results) if puzzle is not None else 0
        return _history_screen(interaction.user.id, history, newer // _RESULTS_A_PAGE)

    @handles(Action.HISTORY)
    @in_place
    async def _history(self, interaction: Interaction, record: Record, page: int = 0) -> Screen:
        history = await self.services.records.history(player_of(interaction), record)
        return _history_screen(interaction.user.id, history, page)

    @handles(Action.ASK_REMOVE)
    @in_place
    async def _ask_remove(self, interaction: Interaction, number: int) -> Screen:
        owner = interaction.user.id
        page = _page(await self.services.records.history(player_of(interaction), Record.WORDLE), number)
        text = lines(
            "### Remove which result?",
            map(result_line, page.items),
            "This is final: that puzzle can't be entered or imported again, and counts as a missed day.",
        )
        row = [
            button(f"Remove {result.puzzle:,}", Action.REMOVE, owner, result.puzzle, number, style=DANGER)
            for result in page.items
        ]
        return Screen(text, [row, [button("Keep them", Action.HISTORY, owner, Record.WORDLE, number)]])

    @handles(Action.REMOVE)
    @in_place
    async def _remove(self, interaction: Interaction, puzzle: int, page: int) -> Screen:
        player = player_of(interaction)
        await self.services.results.remove(player, puzzle)
        history = await self.services.records.history(player, Record.WORDLE)
        return _history_screen(player.id, history, page, f"Removed Wordle {puzzle:,}.")

    async def _stats_screen(self, interaction: Interaction, member: int, record: Record | None) -> Screen:
        with suppress(TimeoutError):  # a slow review is left to the periodic job
            await asyncio.wait_for(self.services.reviews.review_backlog(seconds=1, player=member), 5)
        history = await self.services.records.history(player_of(interaction), record, member)
        owner, card = interaction.user.id, _card(member, history)
        row = [switch_record(history.record, Action.STATS, owner, member)]
        if history.stats.games:
            row.append(button("Post", Action.POST_STATS, owner, member, history.record))
        return Screen(card.text, [row], card.picture)


def switch_record(shown: Record, action: Action, owner: int, *arguments: int | str) -> Button:
    other = Record.DAILY if shown is Record.WORDLE else Record.WORDLE
    return button(f"Show {RECORD_NAMES[other]}", action, owner, *arguments, other)


def _card(member: int, history: History) -> Screen:
    title = f"### {name_text(member, history.name)} · {RECORD_NAMES[history.record]}"
    form = form_text(history.form) if history.form else None
    if not history.stats.games:
        only_late = "Only late results so far. They are in `/history`, but not in stats."
        return Screen(lines(title, only_late if history.results else NOTHING_YET[history.record], form))
    picture = stats_picture(history.stats, history.results, history.today, history.palette)
    return Screen(lines(title, stats_text(history.stats), form), picture=picture)


def _page(history: History, number: int) -> Page[Result]:
    return page_of(history.results[::-1], number, _RESULTS_A_PAGE)


def _history_screen(owner: int, history: History, number: int, note: str | None = None) -> Screen:
    record, page = history.record, _page(history, number)
    body = lines(history_entry(result, history.palette) for result in page.items) or NOTHING_YET[record]
    row = [switch_record(record, Action.HISTORY, owner)]
    if record is Record.WORDLE and page.items:
        row.append(button("Remove one…", Action.ASK_REMOVE, owner, page.number))
    text = lines(f"### {RECORD_NAMES[record]} history", note, body, page.label)
    return Screen(text, [page.buttons(Action.HISTORY, owner, record), row])
