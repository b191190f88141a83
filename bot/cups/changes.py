"""The changes that `bot.cups` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change


@dataclass(frozen=True)
class CupChanged(Change):
    """A cup has started, ended or reached another day, or has another member."""

    cup: int
