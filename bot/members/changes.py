"""The changes that `bot.members` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change


@dataclass(frozen=True)
class MemberChanged(Change):
    """A member's results began or ceased to count in a server: they joined, were hidden or opted out."""

    server: int
    player: int


@dataclass(frozen=True)
class RankedChanged(Change):
    """A member was left out of the tables, or let back in: in one server, or with None in all."""

    player: int
    server: int | None = None
