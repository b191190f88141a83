"""The changes that `bot.account` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change


@dataclass(frozen=True)
class ReminderChanged(Change):
    """A reminder has a new time."""
