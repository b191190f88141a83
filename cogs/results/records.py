"""`/stats` and `/history`"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import discord
from discord import app_commands

from bot.render.records import NOTHING_YET, RECORD_NAMES, form_text, history_entry, result_label, streak_notes
from bot.render.stats_card import stats_picture
from bot.render.text import lines, name_text
from bot.rules.records import Record, Result
from bot.services.records import History
from bot.ui.actions import Action, Interaction, Reply
from bot.ui.options import choices
from bot.ui.paging import Page, page_of
from bot.ui.parts import Part
from bot.ui.people import player_of
from bot.ui.replies import private, signed
from bot.ui.screen import Button, Option, Screen, Select

RECORD_HELP = "Pasted Wordle results, or the hosted daily"
_RESULTS_A_PAGE = 5
_REVIEW_SECONDS, _LONGEST_WAIT = 1, 5  # a slower review is left to the periodic job


@app_commands.command(description="Games, win rate, streaks, distribution and a calendar")
@app_commands.describe(member="Whose; your own by default", record=RECORD_HELP)
@app_commands.choices(record=choices(Record))
@private
async def stats(
    interaction: Interaction, member: discord.User | None = None, record: str | None = None
) -> Screen:
    return await ShowStats((member or interaction.user).id, Record(record) if record else None).run(
        interaction
    )


@app_commands.command(description="Your results with their grids, newest first")
@app_commands.describe(record=RECORD_HELP, puzzle="Start at this puzzle number")
@app_commands.choices(record=choices(Record))
@private
async def history(interaction: Interaction, record: str | None = None, puzzle: int | None = None) -> Screen:
    records = interaction.client.services.records
    past = await records.history(player_of(interaction), Record(record) if record else None)
    newer = sum(result.puzzle > puzzle for result in past.results) if puzzle is not None else 0
    return _history_screen(past, newer // _RESULTS_A_PAGE)


class ShowStats(Action, name="stats"):
    member: int
    record: Record | None = None

    async def run(self, interaction: Interaction) -> Screen:
        services, member = interaction.client.services, self.member
        with suppress(TimeoutError):
            await asyncio.wait_for(services.reviews.clear_backlog_of(member, _REVIEW_SECONDS), _LONGEST_WAIT)
        past = await services.records.history(player_of(interaction), self.record, member)
        title = f"### {name_text(member, past.name)} · {RECORD_NAMES[past.record]}"
        form = form_text(past.form) if past.form else None
        row = [switch_record(past.record, lambda other: ShowStats(member, other))]
        if not past.stats.games:
            only_late = "Only late results so far. They are in `/history`, but not in stats."
            return Screen(lines(title, only_late if past.results else NOTHING_YET[past.record], form), [row])
        row.append(Button("Post", PostStats(member, past.record)))
        picture = stats_picture(past.stats, past.results, past.today, past.palette)
        return Screen(lines(title, form, streak_notes(past.stats)), [row], picture)


class PostStats(ShowStats, name="post-stats"):
    reply = Reply.POST

    async def run(self, interaction: Interaction) -> Screen:
        return signed(await super().run(interaction), interaction)


class ShowHistory(Action, name="history"):
    record: Record
    page: int = 0

    async def run(self, interaction: Interaction) -> Screen:
        past = await interaction.client.services.records.history(player_of(interaction), self.record)
        return _history_screen(past, self.page)


class AskRemove(Action, name="ask-remove"):
    page: int

    async def run(self, interaction: Interaction) -> Screen:
        past = await interaction.client.services.records.history(player_of(interaction), Record.WORDLE)
        if not past.results:
            return _history_screen(past, 0)
        text = lines(
            "### Remove which result?",
            "It goes as soon as you choose it, and for good: that puzzle can't be entered or imported again, "
            "and counts as a missed day.",
        )
        options = [
            Option(f"Remove {each.puzzle:,}", Remove(each.puzzle, self.page), description=result_label(each))
            for each in _page(past, self.page).items
        ]
        keep = Button("Keep them", ShowHistory(Record.WORDLE, self.page))
        return Screen(text, [Select("Choose a result", options), [keep]])


class Remove(Action, name="remove"):
    puzzle: int
    page: int

    async def run(self, interaction: Interaction) -> Screen:
        services, player = interaction.client.services, player_of(interaction)
        await services.results.remove(player, self.puzzle)
        past = await services.records.history(player, Record.WORDLE)
        return _history_screen(past, self.page, f"Removed Wordle {self.puzzle:,}.")


def switch_record(shown: Record, show: Callable[[Record], Action]) -> Button:
    other = Record.DAILY if shown is Record.WORDLE else Record.WORDLE
    return Button(f"Show {RECORD_NAMES[other]}", show(other))


def _page(past: History, number: int) -> Page[Result]:
    return page_of(past.results[::-1], number, _RESULTS_A_PAGE)


def _history_screen(past: History, number: int, note: str | None = None) -> Screen:
    record, page = past.record, _page(past, number)
    body = lines(history_entry(result, past.palette) for result in page.items) or NOTHING_YET[record]
    row = [switch_record(record, ShowHistory)]
    if record is Record.WORDLE and page.items:
        row.append(Button("Remove one…", AskRemove(page.number)))
    text = lines(f"### {RECORD_NAMES[record]} history", note, body, page.label)
    return Screen(text, [page.buttons(lambda number: ShowHistory(record, number)), row])


PART = Part(commands=[stats, history], actions=[ShowStats, PostStats, ShowHistory, AskRemove, Remove])
