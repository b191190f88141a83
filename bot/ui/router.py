"""Send each button press and form to the handler of its action."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar, get_args

from bot.rules.errors import Refusal
from bot.ui.buttons import ANYONE, ID_PATTERN, Action, Interaction
from bot.ui.replies import explain

_Handler = Callable[..., Awaitable[None]]
_H = TypeVar("_H", bound=_Handler)
_MARK = "__tilewise_action__"


def handles(action: Action) -> Callable[[_H], _H]:
    """Mark a cog's method as an action's handler. Its annotations say how to read the id's arguments."""

    def mark(handler: _H) -> _H:
        setattr(handler, _MARK, action)
        return handler

    return mark


class Router:
    def __init__(self) -> None:
        self._handlers: dict[str, _Handler] = {}

    def register(self, cog: object) -> None:
        for name, method in inspect.getmembers(type(cog), lambda member: hasattr(member, _MARK)):
            self._handlers[getattr(method, _MARK)] = getattr(cog, name)

    async def route(self, interaction: Interaction, custom_id: str) -> None:
        # discord.py only logs what a dynamic item raises, which would leave the click unanswered.
        try:
            parts = ID_PATTERN.fullmatch(custom_id)
            if parts is None or parts["action"] not in self._handlers:
                raise Refusal("I don't know that button. Run the command again.")
            if int(parts["owner"]) not in (ANYONE, interaction.user.id):
                raise Refusal("That button is someone else's. Run the command to get your own.")
            await self.perform(interaction, parts["action"], parts["arguments"].split(":")[1:])
        except Exception as error:
            await explain(interaction, error)

    async def perform(self, interaction: Interaction, action: str, arguments: Sequence[str]) -> None:
        handler = self._handlers[action]
        _, *parameters = inspect.signature(handler).parameters.values()
        named = [each.annotation for each in parameters if each.kind is not each.VAR_POSITIONAL]
        await handler(interaction, *map(_read, named, arguments), *arguments[len(named) :])


def _read(annotation: Any, text: str) -> Any:
    if not text:
        return None
    kind, *_ = get_args(annotation) or [annotation]  # `X | None` is read as X
    return text == "1" if kind is bool else getattr(kind, "parse", kind)(text)
