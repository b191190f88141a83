"""The changes that `bot.hints` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change


@dataclass(frozen=True)
class BotPlayed(Change):
    """The bot has a new game from a server's grids."""

    server: int
    puzzle: int
