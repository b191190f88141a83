"""The changes that `bot.play` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change


@dataclass(frozen=True)
class GameChanged(Change):
    """A hosted game has changed."""

    game_id: int


@dataclass(frozen=True)
class RaceChanged(Change):
    """A race has changed."""

    race_id: int


@dataclass(frozen=True)
class ChallengeChanged(Change):
    """A challenge has changed."""

    challenge_id: int
