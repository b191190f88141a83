"""`/leaderboard`: a server's tables."""

from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.admin.services.settings import Servers
from bot.dates.periods import Length, Span
from bot.dates.typed import read_when, times_like
from bot.intake.services.calendars import Calendars
from bot.language import tr, tr_count, translatable
from bot.results.rules.ranking import Entry
from bot.standings.render import allowance_text, names_of, short_name, span_name, table_text
from bot.standings.rules.ranking import NEEDS_A_FIRST_DAY, OVERALL, RACES, WITH_HANDICAPS, Measure, Table
from bot.standings.services.measures import measures_for
from bot.standings.services.tables import Tables
from bot.stats.services import Records
from bot.titles import title_of
from bot.ui.actions import Action, Reply
from bot.ui.fields import SpanField
from bot.ui.handlers import completing, private
from bot.ui.membership import Membership
from bot.ui.paging import Page, page_of
from bot.ui.parts import Part
from bot.ui.replies import signed
from bot.ui.request import Request
from bot.ui.screen import Button, Option, Row, Screen, Select
from bot.wordle.text import lines
from cogs.results.choosing import TITLE_HELP, read_slug, server_titles, title_rows
from cogs.results.standings.stories import ShowStory

_ROWS_A_PAGE = 10
_ROUNDS_OF_LOOKING_UP = 3
_PERIODS = {
    Length.DAY: translatable("Today"),
    Length.WEEK: translatable("This week"),
    Length.MONTH: translatable("This month"),
    Length.YEAR: translatable("This year"),
    Length.ALL: translatable("All time"),
}
_IN_VIEW = (Measure.POINTS, Measure.HANDICAP, Measure.MEAN, Measure.STREAK)


@completing
async def _times(
    request: Request, typed: str, *, servers: Servers, calendars: Calendars
) -> list[app_commands.Choice[str]]:
    """Suggest periods that match what is typed."""
    server = await servers.get(request.player.server or 0)
    today = calendars.day_at(server, request.now)
    calendar = calendars.numbering(server, request.interaction.namespace.record)
    return [
        app_commands.Choice(name=f"{text} ({span_name(span)})", value=text)
        for text, span in times_like(typed, today, calendar).items()
    ]


@app_commands.command(description=translatable("This server's table"))
@app_commands.describe(
    when=translatable(
        "Such as: yesterday, last week, December, 2024 or a puzzle number. This month by default"
    ),
    by=translatable("What to rank by"),
    record=TITLE_HELP,
)
@app_commands.choices(
    by=[app_commands.Choice(name=names_of(each).choice, value=each.value) for each in Measure],
)
@app_commands.autocomplete(when=_times, record=server_titles)
@app_commands.guild_only()
@app_commands.guild_install()
@private
async def leaderboard(
    request: Request,
    when: str | None = None,
    by: str | None = None,
    record: str | None = None,
    *,
    tables: Tables,
    records: Records,
    servers: Servers,
    calendars: Calendars,
) -> Screen:
    """Show the server's table, by default for this month."""
    today = await tables.today(request.server)
    is_overall = (record or "").casefold() in (OVERALL, "all games", tr("All games").casefold())
    shown = OVERALL if is_overall else await read_slug(records, request.player, record)
    if shown is None and by is None:
        shown = await tables.usual_slug(request.server, request.player.id)
    calendar = calendars.numbering(await servers.get(request.server), shown)
    span = read_when(when or "this month", today, calendar)
    return await request.show(ShowSeason(span, shown, Measure(by) if by else None))


class ShowSeason(Action, name="season"):
    """Shows a page of the table for a span of days."""

    span: SpanField
    slug: str | None = None
    by: Measure | None = None
    everyone: bool = False
    page: int | None = None  # a turned page reuses the sums that are on screen
    in_full: bool = False  # with its rule, and every way to rank

    async def run(self, request: Request, *, tables: Tables, membership: Membership) -> Screen:
        """Draw the page, with its controls unless it is a post."""
        table, page = await self._look_up(request.server, tables, membership)
        if self.reply is Reply.POST:
            with request.for_audience():
                return signed(Screen(lines(table_text(table, page.items, None), page.label)), request)
        shown = replace(self, slug=table.slug, page=None)
        away = "-# " + tr_count(
            "Not shown: {count} player who left or stopped long ago.",
            "Not shown: {count} players who left or stopped long ago.",
            table.not_shown,
        )
        text = lines(
            table_text(table, page.items, request.player.id),
            f"-# {table.wording.rule}" if self.in_full else None,
            away if table.not_shown else None,
            page.label,
        )
        post = Button(tr("Post"), PostSeason(self.span, table.slug, self.by, self.everyone, page.number))
        more = [*_steps(shown, table.today), *([post] if page.items else [])]
        paging = page.buttons(lambda number: replace(shown, page=number))
        if table.not_shown:
            paging.append(Button(tr("Show everyone"), replace(shown, everyone=True)))
        if page.items and not self.in_full:
            more.append(Button(tr("Rules"), replace(shown, page=self.page, in_full=True)))
        if page.items and self.span.length in (Length.YEAR, Length.ALL):
            paging.append(Button(tr("Our story"), ShowStory(self.span)))
        if table.measure in WITH_HANDICAPS:
            paging.append(Button(tr("My allowance"), ShowAllowance(table.slug, self.span.first)))
        offered = await tables.offered(request.server)
        titles = title_rows(table.slug, offered, partial(ShowSeason, self.span), more)
        return Screen(text, [paging, *_selects(shown, table), *titles])

    async def _look_up(
        self, server: int, tables: Tables, membership: Membership
    ) -> tuple[Table, Page[Entry]]:
        """Return the table and its page, whose members are looked up: they may have left or been renamed."""
        as_shown = self.page is not None
        is_post = self.reply is Reply.POST
        if self.span.length is Length.DAY:
            await membership.glance_at_bringers(server, self.span.last)
        for _ in range(_ROUNDS_OF_LOOKING_UP):
            table = await tables.table(
                server,
                self.span,
                self.slug,
                self.by,
                everyone=self.everyone,
                as_shown=as_shown,
                for_post=is_post,
            )
            page = page_of(table.entries, self.page or 0, _ROWS_A_PAGE)
            as_shown = True
            names = {entry.player: entry.name for entry in page.items}
            found = await membership.look_up_quickly(server, await tables.to_look_up(server, names))
            if found.items() <= names.items():
                break
        return table, page


class PostSeason(ShowSeason, name="post-season"):
    """Posts a page of a table in the channel."""

    reply = Reply.POST


class ShowAllowance(Action, name="allowance"):
    """Explains a member's allowance for the days that begin on `first`."""

    reply = Reply.PRIVATE

    slug: str
    first: int

    async def run(self, request: Request, *, tables: Tables) -> Screen:
        """Show how the presser's allowance is worked out."""
        fixed = await tables.allowances(request.server, self.slug, self.first)
        return Screen(allowance_text(fixed, request.player.id))


class ShowThisMonth(Action, name="this-month"):
    """Shows the table of whichever month it is when the button is pressed."""

    async def run(self, request: Request, *, tables: Tables) -> Screen:
        """Show this month's table, in the player's usual title."""
        server = request.server
        month = Span.around(Length.MONTH, await tables.today(server))
        return await request.show(ShowSeason(month, await tables.usual_slug(server, request.player.id)))


def _steps(shown: ShowSeason, today: int) -> list[Button]:
    """Return the buttons to the previous and the next span of a table."""
    span = shown.span
    buttons = []
    if span.first > 0:
        buttons.append(Button(f"◀ {short_name(span.before)}", replace(shown, span=span.before)))
    if span.last < today:
        buttons.append(Button(f"{short_name(span.after)} ▶", replace(shown, span=span.after)))
    return buttons


def _selects(shown: ShowSeason, table: Table) -> list[Row]:
    """Return a table's menus of periods and measures."""
    spans = {tr(name): Span.around(length, table.today) for length, name in _PERIODS.items()}
    periods = [Option(name, replace(shown, span=span), span == table.span) for name, span in spans.items()]
    rows: list[Row] = [Select(tr("Another period"), periods)]
    if table.slug not in (OVERALL, RACES) and table.span.length is not Length.DAY:
        measures = [
            Option(tr(names_of(measure).in_menu), replace(shown, by=measure), measure is table.measure)
            for measure in measures_for(title_of(table.slug))
            if shown.in_full or measure in (*_IN_VIEW, table.measure)
            if table.span.length is not Length.ALL or measure not in NEEDS_A_FIRST_DAY
        ]
        rows.append(Select(tr("Rank by"), measures))
    return rows


PART = Part(commands=[leaderboard], actions=[ShowSeason, PostSeason, ShowAllowance, ShowThisMonth])
