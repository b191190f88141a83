"""The changes that `bot.outbox` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change


@dataclass(frozen=True)
class Queued(Change):
    """The outbox has a new errand in a lane."""

    lane: str


@dataclass(frozen=True)
class QueuedForLater(Change):
    """The outbox has a new errand that isn't due yet."""
