"""The ways in to mending: the command, a message's Apps menu, and the first screen with its log."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.admin.services.settings import Servers
from bot.dates.puzzles import date_of
from bot.dates.typed import printed_number, read_day
from bot.errors import Refusal
from bot.history.services.history import History
from bot.intake.services.calendars import Calendars
from bot.language import tr, tr_as, translatable
from bot.mending.render import FLAWS, day_label, log_text
from bot.mending.services import Mending
from bot.results.rules.ledger import Key
from bot.results.services import Reactions
from bot.servers.rules import Server
from bot.stats.services import Records
from bot.titles import WORDLE, shown_name, title_of
from bot.ui.actions import Action
from bot.ui.delivery import text_digest
from bot.ui.handlers import completing, private
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import MOST_OPTIONS, Button, MemberSelect, Option, Screen, Select
from bot.wordle.text import lines
from cogs.results.admin.mending.card import ShowCard
from cogs.results.admin.mending.desk import ShowLogLink, UndoMend, aim_at, names_for
from cogs.results.admin.mending.imported_names import ShowImportedNames
from cogs.results.admin.mending.names import ShowNames
from cogs.results.choosing import TITLE_HELP, read_slug, server_titles

_DAYS_SUGGESTED = 8


@completing
async def _days(
    request: Request, typed: str, *, servers: Servers, calendars: Calendars
) -> list[app_commands.Choice[str]]:
    """Suggest recent days that match what is typed."""
    today = calendars.day_at(await servers.get(request.player.server or 0), request.now)
    days = [
        app_commands.Choice(name=day_label(day, today), value=date_of(day).isoformat())
        for day in range(today, today - _DAYS_SUGGESTED, -1)
    ]
    return [day for day in days if typed.casefold() in day.name.casefold()]


@app_commands.command(
    description=translatable("Enter, correct, give or strike a result, hide a member, or undo a mend")
)
@app_commands.describe(
    member=translatable("Whose result"),
    record=TITLE_HELP,
    # Translators: the examples are typed in, so they must be ones that the bot can read.
    when=translatable("Such as: yesterday, last Tuesday, 25 Dec or the puzzle's number. Today by default"),
)
@app_commands.autocomplete(record=server_titles, when=_days)
@private
async def mend(
    request: Request,
    member: discord.User | None = None,
    record: str | None = None,
    when: str | None = None,
    *,
    servers: Servers,
    records: Records,
    mending: Mending,
    calendars: Calendars,
) -> Screen:
    """Open a member's puzzle, or without a member the log."""
    server = await servers.get(request.managed_server)
    slug = await read_slug(records, request.player, record) or _usual_slug(server)
    day = None
    if member and (number := printed_number(when or "")) is not None:
        # A game that skips days has no calendar, so only the share knows its day.
        day = await mending.day_of_number(server.id, member.id, slug, number)
    if day is None:
        today = calendars.day_at(server, request.now)
        day = read_day(when or "today", today, calendars.numbering(server, slug))
    if member is None:
        return await request.show(ShowLog(0, text_digest(slug), day))
    if member.bot:
        raise Refusal(tr("That is an app. Choose a person."))
    return await request.show(ShowCard(*aim_at(Key(member.id, slug, day))))


@app_commands.context_menu(name="Mend result")
@app_commands.default_permissions(manage_guild=True)
@app_commands.guild_only()
@app_commands.guild_install()
@private
async def mend_result(
    request: Request,
    message: discord.Message,
    *,
    mending: Mending,
    servers: Servers,
    calendars: Calendars,
    reactions: Reactions,
) -> Screen:
    """Open a message's result, and say why a share in it was refused, if one was."""
    screen = await _screen_for(request, message, mending, servers, calendars)
    flaw = await reactions.flaw_of(message.id)
    return replace(screen, text=lines(f"⚠️ {tr(FLAWS[flaw])}", screen.text)) if flaw else screen


async def _screen_for(
    request: Request, message: discord.Message, mending: Mending, servers: Servers, calendars: Calendars
) -> Screen:
    """Return the screen for the result that a message reports, or else for its writer's day."""
    server = await servers.get(request.managed_server)
    keys = await mending.keys_in(server.id, message.id)
    if not (keys or message.author.bot):
        keys = [Key(message.author.id, _usual_slug(server), calendars.day_at(server, message.created_at))]
    if not keys:
        return await request.show(ShowLog())
    if len(keys) == 1 and not message.author.bot:
        return await request.show(ShowCard(*aim_at(keys[0])))

    names, today = await names_for(request, mending), calendars.day_at(server, request.now)
    options = [
        Option(
            f"{names[key.player]} · {shown_name(title_of(key.title))}",
            ShowCard(*aim_at(key)),
            description=day_label(key.puzzle, today),
        )
        for key in keys[:MOST_OPTIONS]
    ]
    other = Button(tr("Something else"), ShowLog(0, text_digest(keys[0].title), keys[0].puzzle))
    return Screen(tr("Which result needs mending?"), [Select(tr("Choose a result"), options), [other]])


def _usual_slug(server: Server) -> str:
    """Return Wordle's slug if the server tracks it, or else that of its first tracked title."""
    return next((title.slug for title in (WORDLE, *server.tracked) if server.tracks(title.slug)), WORDLE.slug)


class ShowLog(ShowLogLink):
    """Shows a page of the log, under the choice of a member."""

    async def run(self, request: Request, *, mending: Mending, history: History) -> Screen:
        """Draw the page, with a button to undo each line."""
        server = request.managed_server
        log = await mending.log(server, self.page)
        text = lines(
            f"### {tr('Mend the record')}",
            tr("Choose a member to enter, correct, give or strike a result, or to hide them."),
            f"### {tr_as('a list of mends', 'Log')}",
            log_text(log, await names_for(request, mending)),
        )
        undoing = [
            Button(tr("Undo {number}", number=place), UndoMend(line.id))
            for place, line in enumerate(log.mends, 1)
            if line.can_be_undone
        ]
        more = []
        if log.page > 0:
            more.append(Button(tr("Newer"), replace(self, page=log.page - 1)))
        if log.page + 1 < log.pages:
            more.append(Button(tr("Older"), replace(self, page=log.page + 1)))
        if await mending.app_names(server):
            more.append(Button(tr("Wordle app's names"), ShowNames()))
        if await history.names(server):
            more.append(Button(tr("Imported names"), ShowImportedNames()))
        return Screen(
            text, [undoing, MemberSelect(tr("Choose a member"), OpenMember(self.game, self.puzzle)), more]
        )


class OpenMember(Action, name="mend-member"):
    """Opens the puzzle of the member who was chosen: by default, today's Wordle."""

    game: str | None = None
    puzzle: int | None = None

    async def run(self, request: Request, *, servers: Servers, calendars: Calendars) -> Screen:
        """Show their card."""
        server = await servers.get(request.managed_server)
        game = self.game or text_digest(_usual_slug(server))
        puzzle = calendars.day_at(server, request.now) if self.puzzle is None else self.puzzle
        return await request.show(ShowCard(request.chosen_member.id, game, puzzle))


PART = Part(menus=[mend_result], actions=[ShowLog, OpenMember, UndoMend])
