"""The settings panel. Each of its controls carries the channel that is chosen for posts and the import."""

import re
from dataclasses import replace
from enum import StrEnum
from zoneinfo import ZoneInfo

import discord

from bot.admin.render import refusal_text, settings_text
from bot.dates.periods import SEASONS
from bot.dates.zones import USUAL_ZONES, is_one_zone, matching_zones
from bot.errors import Refusal
from bot.servers.rules import Server
from bot.ui.actions import Action, Reply
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, SECONDARY, Button, Option, Prompt, Row, Screen, Select
from bot.wordle.text import lines
from cogs.results.admin.titles import titles_screen
from cogs.results.scans.imports import StartImport

_REFUSALS_SHOWN = 6
_MOST_OPTIONS = 25
_FOR_GAMES = re.compile(r"wordle|puzzle|daily|game", re.IGNORECASE)


class Post(StrEnum):
    RECAP = "recap"
    CHAMPIONS = "champions"
    DAILY = "daily"


_LABELS = {Post.RECAP: "Recap", Post.CHAMPIONS: "Champions", Post.DAILY: "Daily's post"}


def post_channel(request: Request, named: discord.TextChannel | None, before: int | None) -> int:
    """The one that is named, or else the one that was set, or else this one."""
    channel = named or request.interaction.client.get_channel(before or 0) or request.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("Choose a text channel for the posts.")
    if not channel.permissions_for(channel.guild.me).send_messages:
        raise Refusal(f"I need the **Send Messages** permission in {channel.mention}.")
    return channel.id


async def set_daily_post(request: Request, channel: int | None) -> None:
    services = request.services
    server = await services.servers.get(request.managed_server)
    if channel and not server.tracks(server.daily.slug):
        raise Refusal("My daily is switched off here. `/setup games` switches it on.")
    await services.dailies.set_post(server.id, channel)


async def panel_screen(request: Request, channel: int | None = None) -> Screen:
    bot = request.interaction.client
    server = await bot.services.servers.get(request.managed_server)
    local = await bot.services.servers.local_time(server.id)
    imports = await bot.services.scans.imports(server.id)
    refused = await bot.services.outbox.refusals(server.id)
    text = lines(
        settings_text(server, local, imports, bot.intents.message_content),
        (
            refusal_text(bot.courier.kinds[each.kind].what, each.channel, each.times, each.reason)
            for each in refused[:_REFUSALS_SHOWN]
        ),
    )
    rows = _controls(request, server, channel)
    return Screen(text, [*rows, [Button("Try again", TryAgain())] if refused else []])


class OpenPanel(Action, name="set-up"):
    reply = Reply.PRIVATE

    async def run(self, request: Request) -> Screen:
        return await panel_screen(request)


class SetZone(Action, name="set-zone"):
    channel: int
    zone: str | None = None  # typed, by default

    async def run(self, request: Request) -> Screen:
        zone = self.zone or request.typed_word
        fitting = matching_zones(zone)[:_MOST_OPTIONS]
        if len(fitting) > 1 and not is_one_zone(zone):
            options = [_zone_option(request, each, each, self.channel) for each in fitting]
            return Screen("Which of these is yours?", [Select("Choose your time zone", options)])
        await request.services.servers.set_timezone(request.managed_server, zone)
        return await panel_screen(request, self.channel)


class AskZone(Action, name="ask-zone"):
    reply = Reply.FORM

    channel: int

    async def run(self, request: Request) -> Prompt:
        return Prompt("Time zone", SetZone(self.channel), label="A city, a country, or such as UTC+2")


class ChooseChannel(Action, name="set-channel"):
    channel: int

    async def run(self, request: Request) -> Screen:
        """The posts that are on move with it, and so does the reading of one channel alone."""
        server = await request.services.servers.get(request.managed_server)
        for post in Post:
            if _channel_of(server, post):
                await _switch(request, post, self.channel, on=True)
        if len(server.channels) == 1:
            return await request.show(SetReading(self.channel, only_there=True))
        return await panel_screen(request, self.channel)


class SwitchPost(Action, name="switch-post"):
    channel: int
    post: Post
    on: bool

    async def run(self, request: Request) -> Screen:
        await _switch(request, self.post, self.channel, self.on)
        return await panel_screen(request, self.channel)


class SetReading(Action, name="set-reading"):
    channel: int
    only_there: bool

    async def run(self, request: Request) -> Screen:
        servers = request.services.servers
        server = request.managed_server
        await servers.read_everywhere(server)
        if self.only_there:
            await servers.set_reading(server, self.channel, True)
        return await panel_screen(request, self.channel)


class ShowTitles(Action, name="games"):
    reply = Reply.PRIVATE

    async def run(self, request: Request) -> Screen:
        return titles_screen(await request.services.servers.get(request.managed_server))


class TryAgain(Action, name="try-again"):
    async def run(self, request: Request) -> Screen:
        await request.services.outbox.try_again(request.managed_server)
        return Screen("I'm trying those again. If Discord still refuses any, `/setup show` will say so.")


async def _switch(request: Request, post: Post, chosen: int, on: bool) -> None:
    servers = request.services.servers
    server = await servers.get(request.managed_server)
    channel = post_channel(request, None, chosen) if on else None
    match post:
        case Post.RECAP:
            await servers.set_recap(server.id, channel, server.recap_hour)
        case Post.CHAMPIONS:
            is_a_move = on and bool(server.crowned)
            seasons = {} if is_a_move else dict.fromkeys(SEASONS, on)
            await servers.set_champions(server.id, seasons, channel or chosen, server.crown_role)
        case Post.DAILY:
            await set_daily_post(request, channel)


def _channel_of(server: Server, post: Post) -> int | None:
    """None while it is off."""
    match post:
        case Post.RECAP:
            return server.recap_channel
        case Post.CHAMPIONS:
            return server.crown_channel if server.crowned else None
        case Post.DAILY:
            return server.daily_channel


def _controls(request: Request, server: Server, chosen: int | None) -> list[Row]:
    channels = _likeliest_first(request, server, chosen)[:_MOST_OPTIONS]
    if not channels:
        return [_zones(request, server, 0), [Button("Games", ShowTitles())]]
    channel = channels[0]
    options = [Option(f"#{each.name}"[:100], ChooseChannel(each.id), each is channel) for each in channels]
    switches = []
    for post, label in _LABELS.items():
        is_on = _channel_of(server, post) is not None
        switch = SwitchPost(channel.id, post, not is_on)
        switches.append(
            Button(f"{label}: {'on' if is_on else 'off'}", switch, PRIMARY if is_on else SECONDARY)
        )
    reads_all = not (server.channels or server.excluded)
    more = [
        Button("Import past results", StartImport(channel.id)),
        Button(
            "Ignore other channels" if reads_all else "Read all channels", SetReading(channel.id, reads_all)
        ),
        Button("Games", ShowTitles()),
    ]
    return [_zones(request, server, channel.id), Select("Your games' channel", options), more, switches]


def _zones(request: Request, server: Server, channel: int) -> Select:
    options = [
        replace(_zone_option(request, place, zone, channel), chosen=zone == server.timezone)
        for place, zone in USUAL_ZONES.items()
    ]
    return Select("Choose your time zone", [*options, Option("Somewhere else…", AskZone(channel))])


def _zone_option(request: Request, place: str, zone: str, channel: int) -> Option:
    local = request.now.astimezone(ZoneInfo(zone))
    return Option(f"{place} · {local:%H:%M}", SetZone(channel, zone))


def _likeliest_first(request: Request, server: Server, chosen: int | None) -> list[discord.TextChannel]:
    """The channels that both the admin and the bot can use."""
    guild = request.guild
    admin = request.interaction.user
    in_use = [_channel_of(server, post) for post in Post]

    def is_usable(channel: discord.TextChannel) -> bool:
        is_hidden = isinstance(admin, discord.Member) and not channel.permissions_for(admin).view_channel
        return channel.permissions_for(guild.me).send_messages and not is_hidden

    def likelihood(channel: discord.TextChannel) -> tuple[bool, ...]:
        return (
            channel.id == chosen,
            channel.id == server.recap_channel,
            channel.id in in_use,
            channel.id in server.channels,
            "wordle" in channel.name,
            bool(_FOR_GAMES.search(channel.name)),
            channel.id == request.channel,
        )

    return sorted(filter(is_usable, guild.text_channels), key=likelihood, reverse=True)


PART = Part(
    actions=[
        OpenPanel,
        SetZone,
        AskZone,
        ChooseChannel,
        SwitchPost,
        SetReading,
        ShowTitles,
        TryAgain,
    ]
)
