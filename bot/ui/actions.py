"""An action is what a button, a select's option or a form does: its arguments and its handler in one class.

It keeps no state in memory, so it works after a restart. Its id is `tw:<name>:<owner>[:<field>...]`.
"""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import Any, ClassVar

from bot.named import Named

ANYONE = 0  # as an owner
LONGEST_ID = 100


class Reply(Enum):
    """Where an answer goes."""

    PRIVATE = auto()  # a new message that only this person sees
    PUBLIC = auto()  # a new message that the whole channel sees
    IN_PLACE = auto()  # over the message that was pressed
    POST = auto()  # from a private message to the channel, once
    FORM = auto()  # a form must be the first response, so its handler has to be quick


class Action(Named):
    """What a control does. Its fields are its arguments, and its method `run` is its handler.

    `run` takes the `Request` and the services that it needs. It returns a screen, a form, or None if it has
    delivered its answer itself. A subclass without a `name` implements a link (see `links.py`).
    """

    run: ClassVar[Callable[..., Awaitable[Any]]]

    @property
    def reply(self) -> Reply:
        """Where the action's answer goes."""
        return Reply.IN_PLACE

    @property
    def acts_in(self) -> int | None:
        """The game whose board has this button. `/guess` then goes to it."""
        return None

    @property
    def path(self) -> str:
        """The action's name and fields, as in `history:wordle:2`."""
        return ":".join([self.name, *self._texts()])

    def custom_id(self, owner: int) -> str:
        """Return the id of a control that runs this action, for its owner or for `ANYONE`."""
        return ":".join(["tw", self.name, str(owner), *self._texts()])


class OnBoard(Action):
    """A button on a game's board."""

    game_id: int

    @property
    def acts_in(self) -> int:
        """The game whose board has this button."""
        return self.game_id
