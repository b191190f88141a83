"""`/setup`: a server's settings."""

from typing import Literal

import discord
from discord import app_commands

from bot.render.servers import INTENT_OFF, import_text, refusal_text, settings_text
from bot.render.text import lines
from bot.rules.errors import Refusal
from bot.rules.periods import SEASONS
from bot.rules.servers import Scan
from bot.titles import DAILY
from bot.ui.actions import Action, Interaction
from bot.ui.delivery import show
from bot.ui.options import zone_choices
from bot.ui.parts import Part
from bot.ui.people import channel_of, guild_of, managed_server
from bot.ui.replies import private
from bot.ui.screen import Button, Screen
from cogs.results.admin import moderation
from cogs.results.admin.titles import titles_screen
from cogs.results.scans.channels import ChannelOption, readable
from cogs.results.standings.roles import role_problem

_REFUSALS_SHOWN = 6


def _post_channel(interaction: Interaction, named: discord.TextChannel | None, before: int | None) -> int:
    """The one that is named, or else the one that is set, or else this one."""
    channel = named or interaction.client.get_channel(before or 0) or interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("Choose a text channel for the posts.")
    if not channel.permissions_for(channel.guild.me).send_messages:
        raise Refusal(f"I need the **Send Messages** permission in {channel.mention}.")
    return channel.id


def _giveable(interaction: Interaction, role: discord.Role) -> int | None:
    """The bot gives no role that the admin couldn't give."""
    if role.is_default():
        return None
    admin = interaction.user
    outranks = isinstance(admin, discord.Member) and (
        admin.id == role.guild.owner_id or admin.top_role > role
    )
    if not (outranks and (interaction.permissions.manage_roles or interaction.permissions.administrator)):
        raise Refusal(
            "To name that role, you need the **Manage Roles** permission and a higher role of your own."
        )
    if problem := role_problem(role.guild, role.id):
        raise Refusal(problem)
    return role.id


setup = app_commands.Group(
    name="setup",
    description="This server's settings",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True),
    allowed_installs=app_commands.AppInstallationType(guild=True),
)


@setup.command(name="show", description="Show the settings and the state of imports")
@private
async def _show_settings(interaction: Interaction) -> Screen:
    return await _settings(interaction, managed_server(interaction))


@setup.command(name="channels", description="Choose the channels in which pasted results are read")
@app_commands.describe(action="Add or remove a channel, or read all again", channel="This one by default")
@private
async def _channels(
    interaction: Interaction,
    action: Literal["add", "remove", "all"],
    channel: ChannelOption | None = None,
) -> Screen:
    server = managed_server(interaction)
    if action == "all":
        await interaction.client.services.servers.read_everywhere(server)
    else:
        chosen = channel or channel_of(interaction)
        await interaction.client.services.servers.set_reading(server, chosen, action == "add")
    return await _settings(interaction, server)


@setup.command(name="games", description="Switch each game on or off in this server")
@private
async def _games(interaction: Interaction) -> Screen:
    return titles_screen(await interaction.client.services.servers.get(managed_server(interaction)))


@setup.command(name="timezone", description="Set the time zone in which this server's day turns over")
@app_commands.describe(zone="Start typing a city, such as London")
@app_commands.autocomplete(zone=zone_choices)
@private
async def _timezone(interaction: Interaction, zone: str) -> Screen:
    server = managed_server(interaction)
    await interaction.client.services.servers.set_timezone(server, zone)
    return await _settings(interaction, server)


@setup.command(name="recap", description="Post yesterday's scores once a day, or stop")
@app_commands.describe(
    enabled="On or off", channel="This one at first", hour="In server time, for champions too; 9 at first"
)
@private
async def _recap(
    interaction: Interaction,
    enabled: bool = True,
    channel: discord.TextChannel | None = None,
    hour: app_commands.Range[int, 0, 23] | None = None,
) -> Screen:
    server = managed_server(interaction)
    servers = interaction.client.services.servers
    before = await servers.get(server)
    target = _post_channel(interaction, channel, before.recap_channel) if enabled else None
    await servers.set_recap(server, target, before.recap_hour if hour is None else hour)
    return await _settings(interaction, server)


@setup.command(name="daily", description="Post who is playing my daily, once a day, or stop")
@app_commands.describe(enabled="On or off", channel="This one at first")
@private
async def _daily(
    interaction: Interaction, enabled: bool = True, channel: discord.TextChannel | None = None
) -> Screen:
    server = managed_server(interaction)
    services = interaction.client.services
    before = await services.servers.get(server)
    if enabled and not before.tracks(DAILY.slug):
        raise Refusal("My daily is switched off here. `/setup games` switches it on.")
    await services.dailies.set_post(
        server, _post_channel(interaction, channel, before.daily_channel) if enabled else None
    )
    return await _settings(interaction, server)


@setup.command(name="champions", description="Crown the champion of each week, month or year in a post")
@app_commands.describe(
    week="On or off",
    month="On or off",
    year="On or off",
    channel="This one at first",
    role="For the reigning champion; @everyone means none",
)
@private
async def _champions(
    interaction: Interaction,
    week: bool | None = None,
    month: bool | None = None,
    year: bool | None = None,
    channel: discord.TextChannel | None = None,
    role: discord.Role | None = None,
) -> Screen:
    server = managed_server(interaction)
    servers = interaction.client.services.servers
    before = await servers.get(server)
    seasons = {length: on for length, on in zip(SEASONS, (week, month, year), strict=True) if on is not None}
    if not (seasons or before.crowned):
        seasons = dict.fromkeys(SEASONS, True)
    target = _post_channel(interaction, channel, before.crown_channel)
    await servers.set_champions(
        server, seasons, target, _giveable(interaction, role) if role else before.crown_role
    )
    return await _settings(interaction, server)


@setup.command(name="hints", description="Choose how hints for outside games count")
@app_commands.describe(
    rank_assisted="Whether pasted wins that had a hint are ranked",
    grids="Whether hints may use today's grids",
)
@private
async def _hints(
    interaction: Interaction, rank_assisted: bool | None = None, grids: bool | None = None
) -> Screen:
    server = managed_server(interaction)
    servers = interaction.client.services.servers
    before = await servers.get(server)
    await servers.set_hint_rules(
        server,
        before.ranks_assisted if rank_assisted is None else rank_assisted,
        before.grid_hints if grids is None else grids,
    )
    return await _settings(interaction, server)


@setup.command(
    name="import", description="Read the past results of a channel and its threads; safe to repeat"
)
@app_commands.describe(channel="This one by default")
@private
async def _import(interaction: Interaction, channel: ChannelOption | None = None) -> None:
    server = managed_server(interaction)
    if not interaction.client.intents.message_content:
        raise Refusal(INTENT_OFF)
    source = await readable(guild_of(interaction), channel or channel_of(interaction))
    scan = Scan(server, source.id, is_import=True, report_to=interaction.channel_id)
    await interaction.client.services.scans.queue(scan)
    # Shown here, before the scan starts, so that it can't overwrite the scan's own report.
    await show(
        interaction, Screen(import_text(await interaction.client.services.scans.get(source.id, True) or scan))
    )
    interaction.client.dispatch("import_asked", scan, interaction)


async def _settings(interaction: Interaction, server: int) -> Screen:
    servers = interaction.client.services.servers
    settings = await servers.get(server)
    local = await servers.local_time(server)
    imports = await interaction.client.services.scans.imports(server)
    kinds = interaction.client.courier.kinds
    refused = await interaction.client.services.outbox.refusals(server)
    text = lines(
        settings_text(settings, local, imports, interaction.client.intents.message_content),
        (
            refusal_text(kinds[each.kind].what, each.channel, each.times, each.reason)
            for each in refused[:_REFUSALS_SHOWN]
        ),
    )
    return Screen(text, [[Button("Try again", TryAgain())]] if refused else [])


class TryAgain(Action, name="try-again"):
    async def run(self, interaction: Interaction) -> Screen:
        await interaction.client.services.outbox.try_again(managed_server(interaction))
        return Screen("I'm trying those again. If Discord still refuses any, `/setup show` will say so.")


for command in moderation.COMMANDS:
    setup.add_command(command)

PART = Part(commands=[setup], actions=[TryAgain])
