"""The settings panel. Each of its controls carries the channel that is chosen for posts and the import."""

import re
from dataclasses import replace
from enum import StrEnum
from zoneinfo import ZoneInfo

import discord

from bot.admin.render import refusal_text, settings_text
from bot.admin.services.settings import Servers
from bot.dates.zones import USUAL_ZONES, is_one_zone, matching_zones
from bot.errors import Refusal
from bot.formats import language_name
from bot.intake.scans.services import Scans
from bot.language import Language, tr
from bot.outbox.services import Outbox
from bot.play.daily.services import Dailies
from bot.servers.rules import Server
from bot.speaking.services import Languages
from bot.titles.hosted import DAILIES
from bot.ui.actions import Action, Reply
from bot.ui.courier import Courier
from bot.ui.failures import advice_text
from bot.ui.host import Host
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import MOST_OPTIONS, PRIMARY, SECONDARY, Button, Option, Prompt, Row, Screen, Select
from bot.wordle.text import lines
from cogs.results.admin.titles import titles_screen
from cogs.results.scans.imports import StartImport
from solver import WordSet

_REFUSALS_SHOWN = 6
_FOR_GAMES = re.compile(r"wordle|puzzle|daily|game", re.IGNORECASE)


class Post(StrEnum):
    """A regular post that the panel switches on and off."""

    RECAP = "recap"
    CHAMPIONS = "champions"
    DAILY = "daily"


def post_channel(request: Request, named: discord.TextChannel | None, before: int | None) -> int:
    """Return the channel for a post: the one named, or else the one set before, or else this one."""
    channel = named or request.guild.get_channel(before or 0) or request.place
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(tr("Choose a text channel for the posts."))
    if not channel.permissions_for(channel.guild.me).send_messages:
        raise Refusal(tr("I need the **Send Messages** permission in {channel}.", channel=channel.mention))
    return channel.id


async def set_daily_post(dailies: Dailies, server: Server, channel: int | None) -> None:
    """Set the channel of the daily's post, or with None switch it off."""
    if channel and not server.tracks(server.daily.slug):
        raise Refusal(tr("My daily is switched off here. `/setup games` switches it on."))
    await dailies.set_post(server.id, channel)


class ShowPanel(Action, name="set-up"):
    """Shows a server's settings, with controls for the commonest."""

    reply = Reply.PRIVATE
    channel: int | None = None  # the likeliest, by default

    async def run(
        self,
        request: Request,
        *,
        servers: Servers,
        scans: Scans,
        outbox: Outbox,
        courier: Courier,
        host: Host,
    ) -> Screen:
        """Draw the panel."""
        server = await servers.get(request.managed_server)
        local = await servers.local_time(server.id)
        refused = await outbox.refusals(server.id)
        text = lines(
            settings_text(server, local, await scans.imports(server.id), host.intents.message_content),
            (
                refusal_text(
                    tr(courier.kinds[each.kind].what), each.channel, each.times, advice_text(each.reason)
                )
                for each in refused[:_REFUSALS_SHOWN]
            ),
        )
        rows = _controls(request, server, self.channel)
        return Screen(
            text,
            [
                [*_posts_offer(request, server, self.channel), *_games_offer(request, server, self.channel)],
                *rows,
                [Button(tr("Try again"), TryAgain())] if refused else [],
            ],
        )


class SetZone(Action, name="set-zone"):
    """Sets the server's time zone."""

    channel: int
    zone: str | None = None  # typed, by default

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """Set the zone, or ask which is meant if several fit."""
        zone = self.zone or request.typed_word
        fitting = matching_zones(zone)[:MOST_OPTIONS]
        if len(fitting) > 1 and not is_one_zone(zone):
            options = [_zone_option(request, each, each, self.channel) for each in fitting]
            return Screen(tr("Which of these is yours?"), [Select(tr("Choose your time zone"), options)])
        await servers.set_timezone(request.managed_server, zone)
        return await request.show(ShowPanel(self.channel))


class AskZone(Action, name="ask-zone"):
    """Asks for a time zone that the list lacks."""

    reply = Reply.FORM

    channel: int

    async def run(self, request: Request) -> Prompt:
        """Open the form."""
        return Prompt(tr("Time zone"), SetZone(self.channel), label=tr("A city, a country, or such as UTC+2"))


class ChooseChannel(Action, name="set-channel"):
    """Chooses the channel of the server's games."""

    channel: int

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """Move the posts that are on to the channel, and the reading if it is of one channel alone."""
        server = await servers.get(request.managed_server)
        for post in Post:
            if _channel_of(server, post):
                await request.run(SwitchPost(self.channel, post, on=True))
        await servers.aim_posts(server.id, self.channel)
        if len(server.channels) == 1:
            return await request.show(SetReading(self.channel, only_there=True))
        return await request.show(ShowPanel(self.channel))


class SwitchPost(Action, name="switch-post"):
    """Switches one regular post on or off."""

    channel: int
    post: Post
    on: bool

    async def run(self, request: Request, *, servers: Servers, dailies: Dailies) -> Screen:
        """Switch the post, and show the panel again."""
        server = await servers.get(request.managed_server)
        channel = post_channel(request, None, self._target(request, server)) if self.on else None
        match self.post:
            case Post.RECAP:
                await servers.set_recap(server.id, channel, server.recap_hour)
            case Post.CHAMPIONS:
                seasons = dict.fromkeys(server.usual_seasons, self.on)
                kept = channel or server.crown_channel or self.channel
                await servers.set_champions(server.id, seasons, kept, server.crown_role)
            case Post.DAILY:
                await set_daily_post(dailies, server, channel)
        return await request.show(ShowPanel(self.channel))

    def _target(self, request: Request, server: Server) -> int:
        """Return the channel that a post is to go to.

        A post that is on moves to the panel's channel. One that is off returns to its own.
        """
        last = server.crown_channel if self.post is Post.CHAMPIONS else server.last_channels.get(self.post)
        if last and not _channel_of(server, self.post) and request.guild.get_channel(last):
            return last
        return self.channel


class SetReading(Action, name="set-reading"):
    """Chooses between reading one channel and reading all."""

    channel: int
    only_there: bool

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """Set the channels that are read, and show the panel again."""
        server = request.managed_server
        await servers.read_everywhere(server)
        if self.only_there:
            await servers.set_reading(server, self.channel, wanted=True)
        return await request.show(ShowPanel(self.channel))


class SetDays(Action, name="set-days"):
    """Chooses between counting every day and counting only weekdays."""

    channel: int
    weekdays_only: bool

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """Set the days that count from tomorrow, and show the panel again."""
        await servers.set_weekdays_only(request.managed_server, self.weekdays_only)
        return await request.show(ShowPanel(self.channel))


class SetPostsLanguage(Action, name="set-posts-language"):
    """Switches the server's posts to the language of the admin who opened the panel."""

    language: Language
    channel: int | None = None

    async def run(self, request: Request, *, languages: Languages) -> Screen:
        """Set the language, and show the panel again."""
        await languages.choose_for_posts(request.managed_server, self.language)
        return await request.show(ShowPanel(self.channel))


class SetGamesLanguage(Action, name="set-games-language"):
    """Switches the server's daily, and its other games, to the language of the admin who opened the panel."""

    words: WordSet
    channel: int | None = None

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """Set the language, and show the panel again."""
        await servers.set_language(request.managed_server, self.words)
        return await request.show(ShowPanel(self.channel))


class ShowTitles(Action, name="games"):
    """Shows which games the server tracks."""

    reply = Reply.PRIVATE

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """List the games, each with its switch."""
        return titles_screen(await servers.get(request.managed_server))


class TryAgain(Action, name="try-again"):
    """Retries what Discord refused in this server."""

    async def run(self, request: Request, *, outbox: Outbox) -> Screen:
        """Queue the refused errands again."""
        await outbox.try_again(request.managed_server)
        return Screen(tr("I'm trying those again. If Discord still refuses any, `/setup show` will say so."))


def _channel_of(server: Server, post: Post) -> int | None:
    """Return a post's channel, or None while it is off."""
    match post:
        case Post.RECAP:
            return server.recap_channel
        case Post.CHAMPIONS:
            return server.crown_channel if server.crowned else None
        case Post.DAILY:
            return server.daily_channel


def _posts_offer(request: Request, server: Server, channel: int | None) -> list[Button]:
    """Return the button that switches posts to the admin's language, unless they are in it."""
    if request.language is server.posts_language:
        return []
    label = tr("Post in {language}", language=language_name(request.language.locale.language))
    is_unchosen = server.posts_language is Language.ENGLISH
    return [Button(label, SetPostsLanguage(request.language, channel), PRIMARY if is_unchosen else SECONDARY)]


def _games_offer(request: Request, server: Server, channel: int | None) -> list[Button]:
    """Return the button that switches games to the admin's language, while they are in English."""
    code = request.language.locale.language
    words = next((each for each in DAILIES if each.language == code), server.language)
    if server.language is not WordSet.LIVE or words is server.language:
        return []
    return [Button(tr("Play in {language}", language=language_name(code)), SetGamesLanguage(words, channel))]


def _controls(request: Request, server: Server, chosen: int | None) -> list[Row]:
    """Return the menus and switches of the setup panel."""
    channels = _likeliest_first(request, server, chosen)[:MOST_OPTIONS]
    if not channels:
        return [_zones(request, server, 0), [Button(tr("Games"), ShowTitles())]]
    channel = channels[0]
    options = [Option(f"#{each.name}"[:100], ChooseChannel(each.id), each is channel) for each in channels]
    switches = []
    for post in Post:
        is_on = _channel_of(server, post) is not None
        switch = SwitchPost(channel.id, post, not is_on)
        switches.append(Button(_switch_label(post, is_on), switch, PRIMARY if is_on else SECONDARY))
    reads_all = not (server.channels or server.excluded)
    more = [
        Button(tr("Import past results"), StartImport(channel.id)),
        Button(
            tr("Ignore other channels") if reads_all else tr("Read all channels"),
            SetReading(channel.id, reads_all),
        ),
        Button(tr("Games"), ShowTitles()),
        Button(
            tr("Count every day") if server.weekdays_only else tr("Count weekdays only"),
            SetDays(channel.id, not server.weekdays_only),
        ),
    ]
    return [_zones(request, server, channel.id), Select(tr("Your games' channel"), options), more, switches]


def _switch_label(post: Post, is_on: bool) -> str:
    """Name a post's switch, with its state."""
    match post:
        case Post.RECAP:
            return tr("Recap: on") if is_on else tr("Recap: off")
        case Post.CHAMPIONS:
            return tr("Champions: on") if is_on else tr("Champions: off")
        case Post.DAILY:
            return tr("Daily's post: on") if is_on else tr("Daily's post: off")


def _zones(request: Request, server: Server, channel: int) -> Select:
    """Return the menu of usual time zones."""
    options = [
        replace(_zone_option(request, tr(place), zone, channel), chosen=zone == server.timezone)
        for place, zone in USUAL_ZONES.items()
    ]
    return Select(tr("Choose your time zone"), [*options, Option(tr("Somewhere else…"), AskZone(channel))])


def _zone_option(request: Request, place: str, zone: str, channel: int) -> Option:
    """Return a time zone's option, labelled with its place and local time."""
    local = request.now.astimezone(ZoneInfo(zone))
    return Option(f"{place} · {local:%H:%M}", SetZone(channel, zone))


def _likeliest_first(request: Request, server: Server, chosen: int | None) -> list[discord.TextChannel]:
    """Return the channels that both the admin and the bot can use, the likeliest first."""
    guild = request.guild
    in_use = [_channel_of(server, post) for post in Post]

    def is_usable(channel: discord.TextChannel) -> bool:
        """Return whether the admin can see a channel and the bot can send to it."""
        is_visible = channel.permissions_for(request.member).view_channel
        return is_visible and channel.permissions_for(guild.me).send_messages

    def likelihood(channel: discord.TextChannel) -> tuple[bool, ...]:
        """Return a sort key for how likely a channel is to be the one for games."""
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
        ShowPanel,
        SetZone,
        AskZone,
        ChooseChannel,
        SwitchPost,
        SetReading,
        SetDays,
        SetPostsLanguage,
        SetGamesLanguage,
        ShowTitles,
        TryAgain,
    ]
)
