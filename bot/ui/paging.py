"""Lists too long for one message."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.ui.buttons import Action, Argument, Button, button

_T = TypeVar("_T")


@dataclass(frozen=True)
class Page(Generic[_T]):
    items: Sequence[_T]
    number: int  # from 0
    total: int

    @property
    def label(self) -> str | None:
        return f"-# Page {self.number + 1} of {self.total}" if self.total > 1 else None

    def buttons(self, action: Action, owner: int, *arguments: Argument) -> list[Button]:
        """Previous and Next. The page number is the handler's last argument."""
        steps = {"Previous": self.number - 1, "Next": self.number + 1} if self.total > 1 else {}
        return [
            button(label, action, owner, *arguments, number, disabled=not 0 <= number < self.total)
            for label, number in steps.items()
        ]


def page_of(items: Sequence[_T], number: int, size: int) -> Page[_T]:
    """The list may have shrunk since its button was posted, so the number is clamped."""
    total = max(1, -(-len(items) // size))
    number = min(max(number, 0), total - 1)
    return Page(items[number * size : (number + 1) * size], number, total)
