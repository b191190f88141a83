"""The changes that `bot.decoding` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change


@dataclass(frozen=True)
class DayChanged(Change):
    """The bot has a new game of a server's day, or a new reading of its word."""

    server: int
    puzzle: int


@dataclass(frozen=True)
class Unlearned(Change):
    """Some days that a server had learned have changed, and are to be learned again."""
