"""The checks behind `tilewise doctor`. They change nothing, and never open the gateway."""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import discord
from discord.abc import GuildChannel
from discord.channel import _guild_channel_factory

from bot.app.services import Services
from bot.cli.connect import TOKEN_PAGE, checked_token, explained, has_message_content
from bot.database import copies, migrate
from bot.database.connection import check_sqlite
from bot.errors import Refusal
from bot.formats import listing
from bot.servers.inspection import inspect
from bot.servers.rules import Server
from bot.settings import Settings, SetupError, load_settings
from bot.solving.rules.advice import advise
from bot.ui.host import PERMISSIONS
from bot.wordle.notation import read_turns
from solver import Position

_INSTALL_PAGE = "the Installation page of https://discord.com/developers/applications"
_GENERAL_PAGE = "the General Information page of https://discord.com/developers/applications"
_TO_POST = discord.Permissions(view_channel=True, send_messages=True)
_CHANNELS_NAMED = 5


class Checkup:
    """One run of the doctor's checks, which prints a line for each and keeps the faults."""

    def __init__(self) -> None:
        self.faults: list[SetupError] = []

    async def run(self) -> None:
        """Check the settings, SQLite, the database, the solver and Discord."""
        settings = None
        servers = {}
        with self._check():
            settings = load_settings()
            self._passed("The settings are valid.")
        with self._check():
            check_sqlite()
            self._passed(f"SQLite is version {sqlite3.sqlite_version}.")
        if settings is None:
            return
        with self._check():
            servers = self._database(settings.database)
        with self._check():
            await self._solver(settings)
        with self._check(), explained():
            await self._discord(settings, servers)

    @contextmanager
    def _check(self) -> Iterator[None]:
        """Run one check, and report a SetupError as a fault instead of stopping."""
        try:
            yield
        except SetupError as fault:
            self._failed(fault)

    def _passed(self, text: str) -> None:
        """Print that a check passed."""
        print(f"ok   {text}", flush=True)

    def _noted(self, text: str) -> None:
        """Print a remark that is no fault."""
        print(f"note {text}", flush=True)

    def _failed(self, fault: SetupError | str) -> None:
        """Print a fault and add it to those found."""
        self.faults.append(SetupError(fault) if isinstance(fault, str) else fault)
        print(f"FIX  {fault}", flush=True)

    def _database(self, path: Path) -> dict[int, Server]:
        """Check that the database is writable and sound, and return its servers by id."""
        folder = next(each for each in path.resolve().parents if each.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)) or (
            path.exists() and not os.access(path, os.W_OK)
        ):
            raise SetupError(
                f"The database {path} can't be written: "
                "set TILEWISE_DATABASE to a file that this user may write."
            )
        try:
            copies.check(path)
        except (OSError, sqlite3.Error) as error:
            raise SetupError(
                f"The database {path} can't be read ({error}): check TILEWISE_DATABASE."
            ) from None
        if not path.exists():
            self._passed(f"There is no database yet. The first start creates {path}.")
            return {}
        version, servers = inspect(path)
        upgrade = (
            " The next start backs it up and upgrades it." if 0 < version < max(migrate.scripts()) else ""
        )
        self._passed(f"The database {path} is sound.{upgrade}")
        return servers

    async def _solver(self, settings: Settings) -> None:
        """Check that the solver's process starts and gives a hint."""
        pool = Services(settings, discord.utils.utcnow).solver
        try:
            advice = await pool.run(0, advise, Position(read_turns("crane bybbg")), 1)
        except (Refusal, OSError) as error:
            raise SetupError(
                f"The solver's process doesn't run ({error}): check the limits on memory and processes."
            ) from None
        finally:
            await pool.close()
        self._passed(f"The solver gives a hint in {advice.seconds * 1000:.0f} ms.")

    async def _discord(self, settings: Settings, servers: Mapping[int, Server]) -> None:
        """Log in, and check the token, the application and each server."""
        token = checked_token(settings)
        async with discord.Client(intents=discord.Intents(guilds=True), max_ratelimit_timeout=30) as client:
            await client.login(token)
            assert client.application, "logging in fetches it"
            self._passed(f"The token is that of {client.application.name}.")
            self._application(client.application)
            self._default_install(client.application)
            guilds = [guild async for guild in client.fetch_guilds(limit=None, with_counts=False)]
            if not guilds:
                self._failed(f"The bot is in no server yet: invite it with {_invite(client.application)}")
            for guild in guilds:
                await self._server(
                    client, await client.fetch_guild(guild.id), servers.get(guild.id, Server(guild.id))
                )

    def _application(self, application: discord.AppInfo) -> None:
        """Check the application's intent, endpoint and ways to install."""
        if has_message_content(application.flags):
            self._passed("The Message Content intent is on.")
        else:
            self._failed(
                "The Message Content intent is off, so pasted shares aren't read: "
                f"switch it on at {TOKEN_PAGE}."
            )
        if application.interactions_endpoint_url:
            self._failed(
                "An Interactions Endpoint URL is set, so no command or button reaches the bot: "
                f"clear it on {_GENERAL_PAGE}."
            )
        if application.bot_require_code_grant:
            self._failed(
                "Requires OAuth2 Code Grant is on, so the invite link adds no bot: "
                f"switch it off on {TOKEN_PAGE}."
            )
        installs = {
            "Guild Install": application.guild_integration_config,
            "User Install": application.user_integration_config,
        }
        for name, config in installs.items():
            if config is None:
                self._failed(f"{name} is off: tick it on {_INSTALL_PAGE}.")
            else:
                self._passed(f"{name} is on.")

    def _default_install(self, application: discord.AppInfo) -> None:
        """Check what the Add App button on the bot's profile asks for."""
        if application.custom_install_url:
            self._noted("Add App opens a link of your own: see that it has the `bot` scope.")
            return
        config = application.guild_integration_config
        if config is None:
            return
        asked = config.oauth2_install_params or application.install_params
        if asked is None:
            self._noted(f"There is no default install, so add the bot to servers with {_invite(application)}")
            return
        where = f"under Default Install Settings, Guild Install, on {_INSTALL_PAGE}"
        if "bot" not in asked.scopes:
            everything = _missing(PERMISSIONS, discord.Permissions.none())
            self._failed(
                f"Add App adds the commands without the bot: {where}, add the scope `bot`, with {everything}."
            )
        elif asked.permissions.administrator:
            self._noted(f"Add App asks for Administrator, which the bot never needs: see {where}.")
        elif missing := _missing(PERMISSIONS, asked.permissions):
            self._failed(f"Add App asks for too little: {where}, add {missing}.")
        else:
            self._passed("Add App adds the bot with its permissions.")

    async def _server(self, client: discord.Client, guild: discord.Guild, server: Server) -> None:
        """Check the bot's permissions in a server's channels and over its champion's role."""
        assert client.user, "it has logged in"
        me = await guild.fetch_member(client.user.id)
        channels = await _known_channels(client, guild)
        faults_before = len(self.faults)
        working = self._check_channels(me, channels, server)
        if fault := _role_fault(me, server.crown_role):
            self._failed(f"{guild.name}: {fault}.")
        if len(self.faults) == faults_before:
            self._passed(
                f"{guild.name}: the bot has its permissions in each channel that it works in ({working})."
            )

    def _check_channels(self, me: discord.Member, channels: list[GuildChannel], server: Server) -> int:
        """Check a server's channels, and return in how many the bot can do all of its work."""
        place = me.guild.name
        posted_in = {server.recap_channel, server.crown_channel, server.daily_channel} - {None}
        read = [each for each in channels if _is_read(each, me, server)]
        working = [each for each in read if each.permissions_for(me) >= PERMISSIONS]
        read_only = [each for each in read if _is_read_only(each, me, server)]
        if len(read_only) == len(read):  # then one of them has to be the Wordle channel
            read_only = []
        lacking = defaultdict(list)
        for channel in channels:
            if channel in read and channel not in read_only:
                wanted = PERMISSIONS
            elif channel.id in posted_in:
                wanted = _TO_POST
            else:
                continue
            if missing := _missing(wanted, channel.permissions_for(me)):
                lacking[missing].append(channel)
        for missing, where in lacking.items():
            self._failed(f"{place}: allow the bot {missing} in {_named(where)}.")
        if read_only:
            self._noted(
                f"{place}: the bot can't write in {_named(read_only)}, "
                "which matters only if people play there."
            )
        # Discord leaves the channels that the bot can't view out of the list.
        listed = {channel.id for channel in channels}
        if posted_in - listed:
            self._failed(
                f"{place}: a channel for posts is gone or hidden, so allow the bot View Channel there, "
                "or name another in /setup recap, /setup daily or /setup champions."
            )
        if server.channels - listed:  # a thread isn't listed either
            self._noted(
                f"{place}: a channel chosen in /setup channels is gone or hidden, unless it is a thread. "
                "The bot needs View Channel there."
            )
        if not (read or server.channels):
            self._failed(
                f"{place}: the bot reads no channel, so allow it View Channel where people post results."
            )
        return len(working)


def _invite(application: discord.AppInfo) -> str:
    """Return the link that adds the bot to a server."""
    return discord.utils.oauth_url(application.id, permissions=PERMISSIONS)


async def _known_channels(client: discord.Client, guild: discord.Guild) -> list[GuildChannel]:
    """Fetch a server's channels, skipping the types at which `Guild.fetch_channels` would fail."""
    channels = []
    for data in await client.http.get_all_guild_channels(guild.id):
        kind, _ = _guild_channel_factory(data["type"])
        if kind is not None:
            channels.append(kind(guild=guild, state=guild._state, data=data))
    return channels


def _role_fault(me: discord.Member, role_id: int | None) -> str | None:
    """Return why the bot can't give the champion's role, or None if it can."""
    if role_id is None:
        return None
    role = me.guild.get_role(role_id)
    if role is None:
        return "the champion's role is gone, so name another in /setup champions"
    if not me.guild_permissions.manage_roles:
        return "allow the bot Manage Roles, so that it can give the champion's role"
    if role.managed:
        return f"nobody can give the champion's role, @{role.name}, so name another in /setup champions"
    if role >= me.top_role:
        return f"move the bot's role above the champion's, @{role.name}, in the list of roles"
    return None


def _is_read_only(channel: GuildChannel, me: discord.Member, server: Server) -> bool:
    """Return whether the bot can't write in a channel, such as #rules, that no admin chose for results."""
    return not (channel.permissions_for(me).send_messages or channel.id in server.channels)


def _named(channels: list[GuildChannel]) -> str:
    """List the first few channels by name, and count the rest."""
    names = [f"#{channel.name}" for channel in channels[:_CHANNELS_NAMED]]
    if len(channels) > _CHANNELS_NAMED:
        names.append(f"{len(channels) - _CHANNELS_NAMED} more")
    return listing(names)


def _is_read(channel: GuildChannel, me: discord.Member, server: Server) -> bool:
    """Return whether the bot should read a channel: one that is closed to it counts only if chosen."""
    is_open = (
        isinstance(channel, discord.TextChannel | discord.ForumChannel)
        and channel.permissions_for(me).view_channel
    )
    return server.reads(channel.id) and (is_open or channel.id in server.channels)


def _missing(wanted: discord.Permissions, allowed: discord.Permissions) -> str:
    """List the wanted permissions that aren't allowed, by the names that Discord shows."""
    names = ["view_channel" if name == "read_messages" else name for name, on in wanted & ~allowed if on]
    return listing([name.replace("_", " ").title().replace(" In ", " in ") for name in names])
