"""An action is what a button, a select's option or a form does: its arguments and its handler in one class.

It keeps no state in memory, so it works after a restart. Its id is `tw:<name>:<owner>[:<field>...]`.
"""

from enum import Enum, auto
from typing import TYPE_CHECKING, TypeAlias

import discord

from bot.ui.named import Named

if TYPE_CHECKING:
    from bot.client import Tilewise
    from bot.ui.screen import Prompt, Screen

Interaction: TypeAlias = discord.Interaction["Tilewise"]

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
    """Subclasses are frozen dataclasses. One without a `name` implements a link (see `links.py`)."""

    @property
    def reply(self) -> Reply:
        return Reply.IN_PLACE

    @property
    def acts_in(self) -> int | None:
        """The game whose board has this button. `/guess` then goes to it."""
        return None

    async def run(self, interaction: Interaction) -> "Screen | Prompt | None":
        """The answer, or None if the handler has delivered it itself."""
        raise NotImplementedError(f"{self.name} is a link, and its cog implements it.")

    @property
    def path(self) -> str:
        """Its name and fields, as in `history:wordle:2`."""
        return ":".join([self.name, *self._texts()])

    def custom_id(self, owner: int) -> str:
        return ":".join(["tw", self.name, str(owner), *self._texts()])


class OnBoard(Action):
    """A button on a game's board."""

    game_id: int

    @property
    def acts_in(self) -> int:
        return self.game_id
