"""`/leaderboard`"""

from dataclasses import replace

from discord import app_commands

from bot.render.records import RECORD_NAMES
from bot.render.tables import PERIOD_NAMES, order_note, standing_lines
from bot.render.text import lines
from bot.rules.records import Record
from bot.rules.tables import Period
from bot.ui.actions import Action, Interaction, Reply
from bot.ui.options import choices
from bot.ui.paging import page_of
from bot.ui.parts import Part
from bot.ui.people import server_of
from bot.ui.replies import private, signed
from bot.ui.screen import Button, Option, Screen, Select
from cogs.results.records import RECORD_HELP, switch_record

_ROWS_A_PAGE = 10


@app_commands.command(description="This server's table")
@app_commands.describe(period="The last 7 days by default", record=RECORD_HELP)
@app_commands.choices(period=choices(Period), record=choices(Record))
@app_commands.guild_only()
@app_commands.guild_install()
@private
async def leaderboard(interaction: Interaction, period: str = "week", record: str | None = None) -> Screen:
    return await ShowTable(Period(period), Record(record) if record else None).run(interaction)


class ShowTable(Action, name="table"):
    period: Period
    record: Record | None = None
    page: int = 0

    async def run(self, interaction: Interaction) -> Screen:
        tables = interaction.client.services.tables
        table = await tables.leaderboard(server_of(interaction), self.period, self.record)
        period, record, page = self.period, table.record, page_of(table.standings, self.page, _ROWS_A_PAGE)
        title = f"### {RECORD_NAMES[record]} · {PERIOD_NAMES[period]}"
        periods = [
            Option(name, ShowTable(each, record), each is period) for each, name in PERIOD_NAMES.items()
        ]
        more = [switch_record(record, lambda other: ShowTable(period, other))]
        if page.items:
            text = lines(title, standing_lines(page.items, period), order_note(period), page.label)
            more.append(Button("Post", PostTable(period, record, page.number)))
        else:
            text = lines(title, "No results in this period yet.")
        paging = page.buttons(lambda number: replace(self, record=record, page=number))
        return Screen(text, [paging, Select("Period", periods), more])


class PostTable(ShowTable, name="post-table"):
    reply = Reply.POST

    async def run(self, interaction: Interaction) -> Screen:
        return signed(await super().run(interaction), interaction)


PART = Part(commands=[leaderboard], actions=[ShowTable, PostTable])
