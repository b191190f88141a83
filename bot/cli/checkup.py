"""The checks behind `tilewise doctor`. They change nothing, and never open the gateway."""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import discord

from bot.cli.connect import TOKEN_PAGE, checked_token, explained, has_message_content
from bot.client import PERMISSIONS
from bot.rules.advice import advise
from bot.rules.errors import Refusal, listing
from bot.rules.servers import Server
from bot.rules.typed import read_turns
from bot.services.bundle import Services
from bot.settings import Settings, SetupError, load_settings
from bot.store import migrate
from bot.store.database import check_sqlite
from bot.store.inspection import inspect
from solver import Position

_INSTALL_PAGE = "the Installation page of https://discord.com/developers/applications"
_TO_POST = discord.Permissions(view_channel=True, send_messages=True)
_CHANNELS_NAMED = 5


class Checkup:
    def __init__(self) -> None:
        self.faults: list[SetupError] = []

    async def run(self) -> None:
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
        try:
            yield
        except SetupError as fault:
            self._failed(fault)

    def _passed(self, text: str) -> None:
        print(f"ok   {text}", flush=True)

    def _failed(self, fault: SetupError | str) -> None:
        self.faults.append(SetupError(fault) if isinstance(fault, str) else fault)
        print(f"FIX  {fault}", flush=True)

    def _database(self, path: Path) -> dict[int, Server]:
        folder = next(each for each in path.resolve().parents if each.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)) or (
            path.exists() and not os.access(path, os.W_OK)
        ):
            raise SetupError(
                f"The database {path} can't be written: "
                "set TILEWISE_DATABASE to a file that this user may write."
            )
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
        token = checked_token(settings)
        async with discord.Client(intents=discord.Intents(guilds=True), max_ratelimit_timeout=30) as client:
            await client.login(token)
            assert client.application, "logging in fetches it"
            self._passed(f"The token is that of {client.application.name}.")
            self._application(client.application)
            guilds = [guild async for guild in client.fetch_guilds(limit=None, with_counts=False)]
            if not guilds:
                invite = discord.utils.oauth_url(client.application.id, permissions=PERMISSIONS)
                self._failed(f"The bot is in no server yet: invite it with {invite}")
            for guild in guilds:
                await self._server(
                    client, await client.fetch_guild(guild.id), servers.get(guild.id, Server(guild.id))
                )

    def _application(self, application: discord.AppInfo) -> None:
        if has_message_content(application.flags):
            self._passed("The Message Content intent is on.")
        else:
            self._failed(
                "The Message Content intent is off, so pasted shares aren't read: "
                f"switch it on at {TOKEN_PAGE}."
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

    async def _server(self, client: discord.Client, guild: discord.Guild, server: Server) -> None:
        assert client.user, "it has logged in"
        me = await guild.fetch_member(client.user.id)
        channels = await guild.fetch_channels()
        before = len(self.faults)
        posted_in = {server.recap_channel, server.crown_channel} - {None}
        lacking = defaultdict(list)
        read = [each for each in channels if _is_read(each, me, server)]
        for channel in channels:
            if channel not in read and channel.id not in posted_in:
                continue
            wanted = PERMISSIONS if channel in read else _TO_POST
            if missing := _missing(wanted, channel.permissions_for(me)):
                lacking[missing].append(f"#{channel.name}")
        for missing, names in lacking.items():
            more = [f"{len(names) - _CHANNELS_NAMED} more"] if len(names) > _CHANNELS_NAMED else []
            self._failed(
                f"{guild.name}: allow the bot {missing} in {listing([*names[:_CHANNELS_NAMED], *more])}."
            )
        if posted_in - {channel.id for channel in channels}:
            self._failed(
                f"{guild.name}: a channel for posts is gone, "
                "so name another in /setup recap or /setup champions."
            )
        if server.crown_role and not me.guild_permissions.manage_roles:
            self._failed(
                f"{guild.name}: allow the bot Manage Roles, so that it can give the champion's role."
            )
        if not (read or server.channels):
            self._failed(
                f"{guild.name}: the bot reads no channel, so allow it View Channel where people post results."
            )
        if len(self.faults) == before:
            self._passed(
                f"{guild.name}: the bot has its permissions in each channel that it reads ({len(read)})."
            )


def _is_read(channel: discord.abc.GuildChannel, me: discord.Member, server: Server) -> bool:
    """Unless it was chosen, a channel that is closed to the bot is no fault."""
    is_open = (
        isinstance(channel, discord.TextChannel | discord.ForumChannel)
        and channel.permissions_for(me).view_channel
    )
    return server.reads(channel.id) and (is_open or channel.id in server.channels)


def _missing(wanted: discord.Permissions, allowed: discord.Permissions) -> str:
    """discord.py still calls View Channel by its old name."""
    names = ["view_channel" if name == "read_messages" else name for name, on in wanted & ~allowed if on]
    return listing([name.replace("_", " ").title().replace(" In ", " in ") for name in names])
