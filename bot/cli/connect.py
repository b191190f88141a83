"""Connect to Discord, and say in one sentence why not if that fails."""

import asyncio
import logging
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.client import Tilewise
from bot.concurrency import heap
from bot.settings import Settings, SetupError
from bot.ui.steady_clock import SteadyClock

_log = logging.getLogger(__name__)
TOKEN_PAGE = "the Bot page of https://discord.com/developers/applications"
_BAD_TOKEN = f"Discord refused DISCORD_TOKEN: reset it on {TOKEN_PAGE} and set the new one."
_AUTHENTICATION_FAILED = 4004
_DAY_SECONDS = 24 * 60 * 60
# Of Discord's daily connections, this share may be spent at once, and that share spread over the day.
_FREE_SHARE = 0.2
_PACED_SHARE = 0.7


async def connect(settings: Settings) -> None:
    """Run the bot against Discord until it is stopped."""
    token = checked_token(settings)
    heap.share_between_threads()
    with explained():
        clock = SteadyClock(discord.utils.utcnow, settings.tick_seconds)
        async with Tilewise(settings, clock=clock) as bot:
            await bot.services.database.open()  # first, so that a bad path is reported without the network
            await bot.login(token)
            _check_message_content(bot)
            _log.info("Invite the bot to a server: %s", bot.invite_url)
            await _pace_connections(bot)
            await bot.services.solver.warm_up()
            await _serve(bot)


async def _serve(bot: Tilewise) -> None:
    """Listen and keep time, until either of the two ends."""
    tasks = [asyncio.create_task(bot.connect()), asyncio.create_task(bot.keep_time())]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()


def checked_token(settings: Settings) -> str:
    """Return the bot's token, or raise `SetupError` if it is missing or malformed."""
    if settings.token is None:
        raise SetupError(f"Set DISCORD_TOKEN, in the environment or .env, to the token from {TOKEN_PAGE}.")
    token = settings.token.get_secret_value()
    if not (token.isascii() and token.isprintable()):
        raise SetupError(
            f"DISCORD_TOKEN holds characters that no token has: copy it again from {TOKEN_PAGE}."
        )
    return token


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to reach Discord into a `SetupError` of one sentence."""
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(_BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise SetupError(f"Switch on the Message Content intent on {TOKEN_PAGE}, then start again.") from None
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise SetupError(_BAD_TOKEN) from None
        raise SetupError(f"Discord closed the gateway with code {closed.code}: check the settings.") from None
    except ssl.SSLCertVerificationError:
        raise SetupError(
            "Discord's certificate couldn't be verified: install this system's CA certificates "
            "(or set SSL_CERT_FILE), and check its clock.",
            temporary=True,
        ) from None
    except (
        aiohttp.ClientError,
        OSError,
        discord.HTTPException,
        discord.RateLimited,
        discord.GatewayNotFound,
    ) as error:
        message = f"Discord can't be reached ({type(error).__name__}): check the network, then start again."
        raise SetupError(message, temporary=True) from None


async def _pace_connections(bot: Tilewise) -> None:
    """Wait if the bot has connected often today, since Discord resets a token that restarts in a loop."""
    shards, _, limit = await bot.http.get_bot_gateway()
    spent = limit["total"] - limit["remaining"]
    if spent > limit["total"] * _FREE_SHARE:
        seconds = round(_DAY_SECONDS * (bot.shard_count or shards) / (limit["total"] * _PACED_SHARE))
        _log.warning(
            "The bot has connected %s times today, so it waits %s seconds to stay under Discord's limit. "
            "If it keeps restarting, the line before each start says why.",
            spent,
            seconds,
        )
        await asyncio.sleep(seconds)


def _check_message_content(bot: Tilewise) -> None:
    """Warn, and go on without reading messages, if the Message Content intent is off."""
    if not has_message_content(bot.application_flags):
        bot.go_without_message_content()
        _log.warning(
            "The Message Content intent is off, so shares pasted in channels aren't read; "
            "everything else works, /submit included. Switch it on at %s.",
            TOKEN_PAGE,
        )


def has_message_content(flags: discord.ApplicationFlags) -> bool:
    """Return whether an application has the Message Content intent switched on."""
    return flags.gateway_message_content or flags.gateway_message_content_limited
