"""Turn handlers, which take a `Request` and their services, into the callbacks that discord.py calls."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial, wraps
from typing import Any, TypeAlias

from discord import app_commands

from bot.language import speaking
from bot.ui.actions import Reply
from bot.ui.host import Interaction
from bot.ui.languages import load, member_language
from bot.ui.replies import Replies
from bot.ui.screen import Prompt, Screen

_Choices: TypeAlias = list[app_commands.Choice[str]]
_Callback: TypeAlias = Any  # its options are read from its signature, which no static type describes


def private(handler: Callable[..., Awaitable[Screen | Prompt | None]]) -> _Callback:
    """Make a command's callback, which answers in a new message that only the player sees."""

    async def callback(interaction: Interaction, /, *args: Any, **options: Any) -> None:
        """Run the handler, and show its screen as a private reply."""
        replies = interaction.client.dependencies.get(Replies)
        await replies.answer(
            interaction, Reply.PRIVATE, partial(_bound(handler, interaction), *args, **options)
        )

    return _described_as(handler, callback)


def direct(handler: Callable[..., Awaitable[None]]) -> _Callback:
    """Make the callback of a command whose handler chooses where its answer goes."""

    async def callback(interaction: Interaction, /, *args: Any, **options: Any) -> None:
        """Run the handler, which answers the interaction itself."""
        with speaking(member_language(interaction)):
            await _bound(handler, interaction)(*args, **options)

    return _described_as(handler, callback)


def completing(
    handler: Callable[..., Awaitable[_Choices]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, _Choices]]:
    """Make the callback that suggests an option's values while it is typed."""

    async def callback(interaction: Interaction, typed: str) -> _Choices:
        """Return the handler's suggestions for what has been typed."""
        language = member_language(interaction)
        await load(language)
        with speaking(language):
            choices: _Choices = await _bound(handler, interaction)(typed)
        return choices

    return callback


def _bound(handler: Callable[..., Any], interaction: Interaction) -> Callable[..., Any]:
    """Return a handler with its request and services filled in."""
    dependencies = interaction.client.dependencies
    return partial(dependencies.bind(handler), dependencies.get(Replies).request_of(interaction))


def _described_as(handler: Callable[..., Any], callback: _Callback) -> _Callback:
    """Give a callback its handler's name and options. discord.py would take a service for an option."""
    signature = inspect.signature(handler)
    options = [each for each in signature.parameters.values() if each.kind is not each.KEYWORD_ONLY]
    described: Any = wraps(handler)(callback)
    described.__signature__ = signature.replace(parameters=options)
    return callback
