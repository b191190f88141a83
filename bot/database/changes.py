"""What a transaction has changed. Each feature declares its own changes, and notes them where it writes.

Before the commit, the features store what follows from them. After it, they are published once.
"""

from dataclasses import dataclass


class Change:
    """Something that a transaction has changed."""


@dataclass(frozen=True)
class Erased(Change):
    """Someone's data was erased, and must leave the write-ahead log too."""


@dataclass(frozen=True)
class Lasting(Change):
    """A row has changed in a way that a restore must not undo, so it goes into the logbook."""

    table: str
    key: tuple[int | str, ...]


@dataclass(frozen=True)
class DamageSuspected(Change):
    """A query has met damage in the file. This is published without a commit."""
