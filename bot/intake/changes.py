"""The changes that `bot.intake` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change


@dataclass(frozen=True)
class SummaryAdded(Change):
    """A summary by the official app has been stored."""


@dataclass(frozen=True)
class StrayAdded(Change):
    """A stray message of the official app's has been stored."""


@dataclass(frozen=True)
class ScanChanged(Change):
    """A scan of a channel's history has changed."""
