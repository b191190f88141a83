"""The changes that `bot.standings.champions` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change


@dataclass(frozen=True)
class ChampionsChanged(Change):
    """A server's champions have changed."""

    server: int
