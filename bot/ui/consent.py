"""Ask before solver help marks a daily as assisted."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from bot.render.text import lines
from bot.rules.games import Mode
from bot.services.assists import AskFirst
from bot.ui.buttons import PRIMARY, Action, Argument, Interaction, button
from bot.ui.replies import Builder
from bot.ui.screen import Screen

_P = ParamSpec("_P")
_C = TypeVar("_C")


def consent_screen(owner: int, asked: AskFirst, action: Action, *arguments: Argument) -> Screen:
    """Agreeing marks the game, then does `action`."""
    finish = button("Finish my game", Action.GAME, owner, asked.game.id, style=PRIMARY)
    accept = button("Help me anyway", Action.ASSIST, owner, asked.game.id, action, *arguments)
    cost = (
        "-# An assisted win keeps your streak, but isn't ranked." if asked.game.mode is Mode.DAILY else None
    )
    return Screen(lines(str(asked), cost), [[finish, accept]])


def asks_first(action: Action) -> Callable[[Builder[_C, _P]], Builder[_C, _P]]:
    """For a builder that shows solver help. `action` must lead back to it, with the same arguments."""

    def decorate(build: Builder[_C, _P]) -> Builder[_C, _P]:
        @wraps(build)
        async def builder(
            cog: _C, interaction: Interaction, /, *args: _P.args, **kwargs: _P.kwargs
        ) -> Screen | None:
            try:
                return await build(cog, interaction, *args, **kwargs)
            except AskFirst as asked:
                arguments: Any = args
                return consent_screen(interaction.user.id, asked, action, *arguments)

        return builder

    return decorate
