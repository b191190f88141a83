"""Tell the failures that pass from those that are final, and say what an admin can do about those."""

import re
from datetime import timedelta
from http import HTTPStatus

import aiohttp
import discord

from bot.language import tr, translatable

DISCORD_FAILURES = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
)

# Discord's error codes.
UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_ROLE = 10011
UNKNOWN_USER = 10013
_OPENING_DMS_TOO_FAST = 40003
ALREADY_ACKNOWLEDGED = 40060
INVALID_FORM = 50035
_ARCHIVED_THREAD = 50083
_NEEDS_TWO_FACTOR = 60003
_REACTION_BLOCKED = 90001

_ADVICE = {
    UNKNOWN_CHANNEL: translatable("The channel is gone, so choose another."),
    _ARCHIVED_THREAD: translatable("The thread is archived, so reopen it."),
    _NEEDS_TWO_FACTOR: translatable(
        "This server requires two-factor login for moderation, so whoever runs me has to switch it on "
        "for the Discord account that owns me."
    ),
    _REACTION_BLOCKED: translatable(
        "A member has blocked me, so I can't react to their messages. I still read them."
    ),
}

_DM_PAUSE = timedelta(minutes=1)


class Undeliverable(Exception):
    """A request that Discord would refuse, and so isn't made.

    Its message tells an admin what to do. It is stored, so it is marked with `translatable`.
    """


def is_final(error: Exception) -> bool:
    """Return whether a failed request would fail again however long the bot waited."""
    if not isinstance(error, discord.HTTPException):
        return isinstance(error, Undeliverable)
    is_throttled = error.status == HTTPStatus.TOO_MANY_REQUESTS or error.code == _OPENING_DMS_TOO_FAST
    return error.status < HTTPStatus.INTERNAL_SERVER_ERROR and not is_throttled


def pause_after(error: Exception) -> timedelta:
    """Return how long Discord asks the bot to wait after a failure."""
    if isinstance(error, discord.RateLimited):
        return timedelta(seconds=error.retry_after)
    if isinstance(error, discord.HTTPException) and error.code == _OPENING_DMS_TOO_FAST:
        return _DM_PAUSE
    return timedelta()


def advice_on(error: Exception, needs: str) -> str:
    """Return what an admin can do about a failure, as it is stored: a marked sentence, or Discord's codes."""
    if isinstance(error, Undeliverable):
        return str(error)
    if not (isinstance(error, discord.HTTPException) and is_final(error)):
        return translatable("Discord kept failing for a day.")
    if error.code in _ADVICE:
        return _ADVICE[error.code]
    if error.status == HTTPStatus.FORBIDDEN:
        return needs
    return f"{error.status}/{error.code}"


def advice_text(advice: str) -> str:
    """Word the stored advice on a failure."""
    if codes := re.fullmatch(r"(?P<status>\d+)/(?P<code>-?\d+)", advice):
        return tr(
            "Discord answered {status} with code {code}. If that goes on, tell whoever runs me.",
            **codes.groupdict(),
        )
    return tr(advice)
