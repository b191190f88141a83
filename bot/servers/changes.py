"""The changes that `bot.servers` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change
from bot.language import Language


@dataclass(frozen=True)
class ServerChanged(Change):
    """A server's settings have changed, or whether it has the bot."""

    server: int


@dataclass(frozen=True)
class RulesChanged(Change):
    """A setting that a server's tables depend on has changed."""

    server: int


@dataclass(frozen=True)
class DayBegan(Change):
    """A new day has begun in a server that has an open cup."""

    server: int
    puzzle: int


@dataclass(frozen=True)
class PostsLanguageChanged(Change):
    """A server's posts are to be in another language."""

    server: int
    language: Language
