"""A frozen dataclass that can be written as its name and its fields, and read back after a restart."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self, dataclass_transform

from pydantic import TypeAdapter

_adapters: dict[type, TypeAdapter[Any]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Named:
    """A value that is written as a name and fields joined by colons.

    What a post or the outbox holds outlives releases: keep its name, and add only optional last fields.
    """

    name: ClassVar[str]

    def __init_subclass__(cls, name: str | None = None) -> None:
        if name:
            cls.name = name
        dataclass(frozen=True)(cls)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a value from its fields, joined by colons. An empty or missing field takes its default."""
        names = [field.name for field in fields(cls)]
        texts = text.split(":", len(names) - 1)  # so the last field may hold colons
        parsed: Self = _adapter(cls).validate_python(
            {name: text for name, text in zip(names, texts, strict=False) if text}
        )
        return parsed

    def _texts(self) -> list[str]:
        """Return each field's value as text."""
        return [_text(value) for value in _adapter(type(self)).dump_python(self, mode="json").values()]


def _adapter(kind: type) -> TypeAdapter[Any]:
    """Build a class's reader and writer when it is first used, since most servers use few of them."""
    if kind not in _adapters:
        _adapters[kind] = TypeAdapter(kind)
    return _adapters[kind]


def _text(value: object) -> str:
    """Write a field's value as text: None as nothing, and a boolean as 0 or 1."""
    if value is None:
        return ""
    return str(int(value)) if isinstance(value, bool) else str(value)
