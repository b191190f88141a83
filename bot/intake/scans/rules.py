"""A scan of a channel's past, and how far it has come."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Scan:
    """A reading of a channel's past, oldest first: an import, or catching up after an absence."""

    server: int
    channel: int
    is_import: bool
    after: int = 0  # the last message read
    thread: int | None = None  # an import goes on to the channel's threads
    report_to: int | None = None
    messages: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    done: bool = False
    problem: str | None = None  # a catch-up that has one waits for access to its channel
    since: int = 0  # when a catch-up's absence began, as a message id
