"""`/setup`: a server's settings."""

from typing import Literal

import discord
from discord import app_commands

from bot.render.records import RECORD_NAMES
from bot.render.servers import INTENT_OFF, import_text, settings_text
from bot.render.text import count, escape
from bot.rules.errors import Refusal
from bot.rules.records import Record
from bot.rules.servers import Scan, matching_zones
from bot.ui.actions import Interaction
from bot.ui.delivery import show
from bot.ui.options import choices, suggest
from bot.ui.parts import Part
from bot.ui.people import channel_of, server_of
from bot.ui.replies import private
from bot.ui.screen import Screen
from cogs.results.channels import ChannelOption, readable
from cogs.results.records import RECORD_HELP


def _managed_server(interaction: Interaction) -> int:
    """Admins can open a command to anyone in Discord's settings, so the bot checks too."""
    server, allowed = server_of(interaction), interaction.permissions
    if not (allowed.manage_guild or allowed.administrator):
        raise Refusal("`/setup` needs the **Manage Server** permission.")
    return server


def _writable(channel: object) -> int:
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("Choose a text channel for the recap.")
    if not channel.permissions_for(channel.guild.me).send_messages:
        raise Refusal(f"I need the **Send Messages** permission in {channel.mention}.")
    return channel.id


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
    return await _settings(interaction, _managed_server(interaction))


@setup.command(name="channels", description="Choose the channels in which pasted results are read")
@app_commands.describe(action="Add or remove a channel, or read all again", channel="This one by default")
@private
async def _channels(
    interaction: Interaction,
    action: Literal["add", "remove", "all"],
    channel: ChannelOption | None = None,
) -> Screen:
    server = _managed_server(interaction)
    if action == "all":
        await interaction.client.services.servers.read_everywhere(server)
    else:
        chosen = channel or channel_of(interaction)
        await interaction.client.services.servers.set_reading(server, chosen, action == "add")
    return await _settings(interaction, server)


@setup.command(name="timezone", description="Set the time zone in which this server's day turns over")
@app_commands.describe(zone="Start typing a city, such as London")
@private
async def _timezone(interaction: Interaction, zone: str) -> Screen:
    server = _managed_server(interaction)
    await interaction.client.services.servers.set_timezone(server, zone)
    return await _settings(interaction, server)


@_timezone.autocomplete("zone")
async def _zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return suggest(matching_zones(typed))


@setup.command(name="recap", description="Post yesterday's scores once a day, or stop")
@app_commands.describe(enabled="On or off", channel="This one by default", hour="Server time; 9 by default")
@private
async def _recap(
    interaction: Interaction,
    enabled: bool = True,
    channel: discord.TextChannel | None = None,
    hour: app_commands.Range[int, 0, 23] = 9,
) -> Screen:
    server, target = _managed_server(interaction), channel or interaction.channel
    await interaction.client.services.servers.set_recap(server, _writable(target) if enabled else None, hour)
    return await _settings(interaction, server)


@setup.command(
    name="import", description="Read the past results of a channel and its threads; safe to repeat"
)
@app_commands.describe(channel="This one by default")
@private
async def _import(interaction: Interaction, channel: ChannelOption | None = None) -> None:
    server = _managed_server(interaction)
    if not interaction.client.intents.message_content:
        raise Refusal(INTENT_OFF)
    if (guild := interaction.client.get_guild(server)) is None:
        raise Refusal("I'm still connecting to this server. Try again in a moment.")
    source = await readable(guild, channel or channel_of(interaction))
    scan = Scan(server, source.id, is_import=True, report_to=interaction.channel_id)
    await interaction.client.services.scans.queue(scan)
    # Shown here, before the scan starts, so that it can't overwrite the scan's own report.
    await show(
        interaction, Screen(import_text(await interaction.client.services.scans.get(source.id, True) or scan))
    )
    interaction.client.dispatch("import_queued", scan, interaction)


@setup.command(name="strike", description="Leave one result out of this server's tables")
@app_commands.describe(
    member="Whose result", puzzle="Its number; today's by default", record=RECORD_HELP, undo="Put it back"
)
@app_commands.choices(record=choices(Record))
@private
async def _strike(
    interaction: Interaction,
    member: discord.User,
    puzzle: int | None = None,
    record: str = "wordle",
    undo: bool = False,
) -> Screen:
    server = _managed_server(interaction)
    puzzle = await interaction.client.services.tables.strike(
        server, Record(record), member.id, puzzle, not undo
    )
    result = f"{RECORD_NAMES[Record(record)]} {puzzle:,} of **{escape(member.display_name)}**"
    return Screen(f"{result} {'is back in' if undo else 'is struck from'} this server's tables.")


@setup.command(name="unclaim", description="Take a name from the Wordle app's summaries off a member")
@app_commands.describe(name="The name as the summaries write it")
@private
async def _unclaim(interaction: Interaction, name: str) -> Screen:
    name, results = await interaction.client.services.claims.undo(_managed_server(interaction), name)
    return Screen(f"**{escape(name)}**, with {count(results, 'result')}, waits to be claimed again.")


@_unclaim.autocomplete("name")
async def _claimed(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return suggest(
        await interaction.client.services.claims.names(interaction.guild_id or 0, waiting=False), typed
    )


async def _settings(interaction: Interaction, server: int) -> Screen:
    servers = interaction.client.services.servers
    settings, zone = await servers.get(server), await servers.zone_name(server)
    imports = await interaction.client.services.scans.imports(server)
    return Screen(settings_text(settings, zone, imports, interaction.client.intents.message_content))


PART = Part(commands=[setup])
