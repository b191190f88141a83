"""Split a list that is too long for one message into pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from bot.language import tr
from bot.ui.actions import Action
from bot.ui.screen import Button

_T = TypeVar("_T")


@dataclass(frozen=True)
class Page(Generic[_T]):
    """One page of a list."""

    items: Sequence[_T]
    number: int  # from 0
    total: int

    @property
    def label(self) -> str | None:
        """The line that says which page this is, or None if it is the only one."""
        if self.total == 1:
            return None
        return f"-# {tr('Page {number} of {total}', number=self.number + 1, total=self.total)}"

    def buttons(self, turn_to: Callable[[int], Action]) -> list[Button]:
        """Return the Previous and Next buttons, or none if this is the only page."""
        if self.total == 1:
            return []
        return [
            Button(tr("Previous"), turn_to(self.number - 1), disabled=self.number == 0),
            Button(tr("Next"), turn_to(self.number + 1), disabled=self.number == self.total - 1),
        ]


def page_of(items: Sequence[_T], number: int, size: int) -> Page[_T]:
    """Return a page of a list, or the nearest one if the list has shrunk since its button was made."""
    total = max(1, ceil(len(items) / size))
    number = min(max(number, 0), total - 1)
    return Page(items[number * size : (number + 1) * size], number, total)
