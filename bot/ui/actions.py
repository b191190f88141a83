"""An action is what a button, a select's option or a form does: its arguments and its handler in one class.

It keeps no state in memory, so it works after a restart. Its id is `tw:<name>:<owner>[:<field>...]`.
Posted ids outlive releases: never change a name, and add fields only at the end, with defaults.
"""

from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias, dataclass_transform

import discord
from pydantic import TypeAdapter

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


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Action:
    """Subclasses are frozen dataclasses. One without a `name` implements a link (see `links.py`)."""

    name: ClassVar[str]
    _adapter: ClassVar[TypeAdapter[Any]]

    def __init_subclass__(cls, name: str | None = None) -> None:
        if name:
            cls.name = name
        cls._adapter = TypeAdapter(dataclass(frozen=True)(cls))

    @property
    def reply(self) -> Reply:
        return Reply.IN_PLACE

    async def run(self, interaction: Interaction) -> "Screen | Prompt | None":
        """The answer, or None if the handler has delivered it itself."""
        raise NotImplementedError(f"{self.name} is a link, and its cog implements it.")

    @property
    def path(self) -> str:
        """Its name and fields, as in `history:wordle:2`."""
        return ":".join([self.name, *self._texts()])

    def custom_id(self, owner: int) -> str:
        return ":".join(["tw", self.name, str(owner), *self._texts()])

    @classmethod
    def parse(cls, text: str) -> Self:
        """From the fields' part of an id. An empty or missing field takes its default."""
        names = [field.name for field in fields(cls)]
        texts = text.split(":", len(names) - 1)  # so the last field may hold colons
        action: Self = cls._adapter.validate_python(
            {name: text for name, text in zip(names, texts, strict=False) if text}
        )
        return action

    def _texts(self) -> list[str]:
        return [_text(value) for value in self._adapter.dump_python(self, mode="json").values()]


def _text(value: object) -> str:
    if value is None:
        return ""
    return str(int(value)) if isinstance(value, bool) else str(value)
