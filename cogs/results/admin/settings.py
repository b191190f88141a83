"""`/setup`: a server's settings."""

import discord
from discord import app_commands

from bot.admin.services.settings import Servers
from bot.dates.periods import SEASONS
from bot.errors import Refusal
from bot.history.services.history import History
from bot.language import Language, tr, translatable
from bot.play.daily.services import Dailies
from bot.speaking.services import Languages
from bot.titles import DAILIES
from bot.ui.handlers import private
from bot.ui.host import Host
from bot.ui.options import LANGUAGE_CHOICES, zone_choices
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Screen
from cogs.results.admin.exporting import export
from cogs.results.admin.importing.drafts import ImportDrafts
from cogs.results.admin.importing.preview import preview_file
from cogs.results.admin.mending.command import mend
from cogs.results.admin.panel import ShowPanel, ShowTitles, post_channel, set_daily_post
from cogs.results.scans.channels import ChannelOption
from cogs.results.scans.imports import StartImport
from cogs.results.standings.roles import role_problem
from solver import WordSet


def _giveable(request: Request, role: discord.Role) -> int | None:
    """Return a role's id, or None for @everyone. A role that the admin couldn't give is refused."""
    if role.is_default():
        return None
    admin = request.member
    outranks = admin.id == role.guild.owner_id or admin.top_role > role
    if not (outranks and (request.permissions.manage_roles or request.permissions.administrator)):
        raise Refusal(
            tr("To name that role, you need the **Manage Roles** permission and a higher role of your own.")
        )
    if problem := role_problem(role.guild, role.id):
        raise Refusal(tr(problem))
    return role.id


setup = app_commands.Group(
    name="setup",
    description=translatable("This server's settings"),
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True),
    allowed_installs=app_commands.AppInstallationType(guild=True),
)


@setup.command(
    name="show", description=translatable("Open the settings: time zone, posts, games and the import")
)
@private
async def _show_settings(request: Request) -> Screen:
    return await request.show(ShowPanel())


@setup.command(
    name="channels", description=translatable("Choose the channels in which pasted results are read")
)
@app_commands.describe(
    action=translatable("Add or remove a channel, or read all again"),
    channel=translatable("This one by default"),
)
@app_commands.choices(
    action=[
        app_commands.Choice(name=translatable("add"), value="add"),
        app_commands.Choice(name=translatable("remove"), value="remove"),
        app_commands.Choice(name=translatable("all"), value="all"),
    ]
)
@private
async def _channels(
    request: Request,
    action: str,
    channel: ChannelOption | None = None,
    *,
    servers: Servers,
) -> Screen:
    """Add or remove a channel that shares are read in, or read them all."""
    server = request.managed_server
    if action == "all":
        await servers.read_everywhere(server)
    else:
        await servers.set_reading(server, channel or request.channel, action == "add")
    return await request.show(ShowPanel())


@setup.command(name="games", description=translatable("Switch each game on or off in this server"))
@private
async def _games(request: Request) -> Screen:
    """Show the screen for choosing which titles the server tracks."""
    return await request.show(ShowTitles())


@setup.command(
    name="timezone", description=translatable("Set the time zone in which this server's day turns over")
)
@app_commands.describe(zone=translatable("Start typing a city, such as London"))
@app_commands.autocomplete(zone=zone_choices)
@private
async def _timezone(request: Request, zone: str, *, servers: Servers) -> Screen:
    """Set the server's time zone."""
    await servers.set_timezone(request.managed_server, zone)
    return await request.show(ShowPanel())


@setup.command(
    name="language",
    description=translatable("Choose the language of my daily, and of other games by default"),
)
@app_commands.describe(language=translatable("Each has its own daily, streak and table"))
@app_commands.choices(language=[app_commands.Choice(name=each.label, value=each.value) for each in DAILIES])
@private
async def _language(request: Request, language: str, *, servers: Servers) -> Screen:
    """Set the language of the server's games."""
    await servers.set_language(request.managed_server, WordSet(language))
    return await request.show(ShowPanel())


@setup.command(name="posts", description=translatable("Choose the language of my public posts"))
@app_commands.describe(language=translatable("Private screens follow each member's own"))
@app_commands.choices(language=LANGUAGE_CHOICES)
@private
async def _posts(request: Request, language: str, *, languages: Languages) -> Screen:
    """Set the language of the server's posts."""
    await languages.choose_for_posts(request.managed_server, Language(language))
    return await request.show(ShowPanel())


@setup.command(name="recap", description=translatable("Post yesterday's scores once a day, or stop"))
@app_commands.describe(
    enabled=translatable("On or off"),
    channel=translatable("This one at first"),
    hour=translatable("In server time, for champions too; 9 at first"),
)
@private
async def _recap(
    request: Request,
    enabled: bool | None = None,
    channel: discord.TextChannel | None = None,
    hour: app_commands.Range[int, 0, 23] | None = None,
    *,
    servers: Servers,
) -> Screen:
    """Switch the daily recap on or off, and set its channel and hour."""
    before = await servers.get(request.managed_server)
    if enabled is None:  # an hour alone switches nothing on
        enabled = hour is None or channel is not None or before.recap_channel is not None
    last = before.recap_channel or before.last_channels.get("recap")
    target = post_channel(request, channel, last) if enabled else None
    await servers.set_recap(before.id, target, before.recap_hour if hour is None else hour)
    return await request.show(ShowPanel())


@setup.command(name="daily", description=translatable("Post who is playing my daily, once a day, or stop"))
@app_commands.describe(enabled=translatable("On or off"), channel=translatable("This one at first"))
@private
async def _daily(
    request: Request,
    enabled: bool = True,
    channel: discord.TextChannel | None = None,
    *,
    servers: Servers,
    dailies: Dailies,
) -> Screen:
    """Switch the hosted daily's post on or off, and set its channel."""
    before = await servers.get(request.managed_server)
    last = before.daily_channel or before.last_channels.get("daily")
    await set_daily_post(dailies, before, post_channel(request, channel, last) if enabled else None)
    return await request.show(ShowPanel())


@setup.command(
    name="champions", description=translatable("Crown the champion of each week, month or year in a post")
)
@app_commands.describe(
    week=translatable("On or off"),
    month=translatable("On or off"),
    year=translatable("On or off"),
    channel=translatable("This one at first"),
    role=translatable("For the reigning champion; @everyone means none"),
)
@private
async def _champions(
    request: Request,
    week: bool | None = None,
    month: bool | None = None,
    year: bool | None = None,
    channel: discord.TextChannel | None = None,
    role: discord.Role | None = None,
    *,
    servers: Servers,
) -> Screen:
    """Set which seasons have champions, where they are announced and which role they get."""
    before = await servers.get(request.managed_server)
    seasons = {length: on for length, on in zip(SEASONS, (week, month, year), strict=True) if on is not None}
    if not (seasons or before.crowned or channel):  # a channel alone switches nothing on
        seasons = dict.fromkeys(before.usual_seasons, True)
    target = post_channel(request, channel, before.crown_channel)
    await servers.set_champions(
        before.id, seasons, target, _giveable(request, role) if role else before.crown_role
    )
    return await request.show(ShowPanel())


@setup.command(name="hints", description=translatable("Choose how hints for outside games count"))
@app_commands.describe(
    rank_assisted=translatable("Whether pasted wins that had a hint are ranked"),
    grids=translatable("Whether hints may use today's grids"),
)
@private
async def _hints(
    request: Request, rank_assisted: bool | None = None, grids: bool | None = None, *, servers: Servers
) -> Screen:
    """Set whether assisted results are ranked, and whether hints may use others' grids."""
    before = await servers.get(request.managed_server)
    await servers.set_hint_rules(
        before.id,
        before.ranks_assisted if rank_assisted is None else rank_assisted,
        before.grid_hints if grids is None else grids,
    )
    return await request.show(ShowPanel())


@setup.command(
    name="import",
    description=translatable(
        "Read past results from a channel, another app's chat or a spreadsheet; safe to repeat"
    ),
)
@app_commands.describe(
    channel=translatable("This one by default"),
    file=translatable("An export from WhatsApp, Telegram, Slack or Discord, or a CSV"),
)
@private
async def _import(
    request: Request,
    channel: ChannelOption | None = None,
    file: discord.Attachment | None = None,
    *,
    history: History,
    drafts: ImportDrafts,
    host: Host,
) -> Screen | None:
    """Preview the results in a file, or else start importing those in a channel's history."""
    if file and channel:
        raise Refusal(tr("Give either a channel or a file, and import the other afterwards."))
    if file:
        return await preview_file(request, file, history, drafts, host)
    await request.run(StartImport(channel or request.channel))
    return None


setup.add_command(export)
setup.add_command(mend)

PART = Part(commands=[setup])
