"""What a transaction has changed. The store notes each change where it writes it.

Before the commit, `consequences.py` stores what follows from them. After it, they are published once.
"""

from dataclasses import dataclass

from bot.results.rules.ledger import Key


class Change:
    pass


@dataclass(frozen=True)
class ReportsChanged(Change):
    """What messages say of a result."""

    key: Key


@dataclass(frozen=True)
class ResultChanged(Change):
    """A result came, changed or went, or was struck."""

    key: Key
    is_new: bool = False


@dataclass(frozen=True)
class WordsChanged(Change):
    key: Key


@dataclass(frozen=True)
class PasteChanged(Change):
    message: int


@dataclass(frozen=True)
class MemberChanged(Change):
    """Whether a member's results count in a server: they joined, were hidden, opted out or erased."""

    server: int
    player: int


@dataclass(frozen=True)
class RankedChanged(Change):
    """A member was left out of the tables, or let back in: in one server, or with None in all."""

    player: int
    server: int | None = None


@dataclass(frozen=True)
class ServerChanged(Change):
    """Its settings, or whether it has the bot."""

    server: int


@dataclass(frozen=True)
class RulesChanged(Change):
    """A server's settings that its tables depend on."""

    server: int


@dataclass(frozen=True)
class ChampionsChanged(Change):
    server: int


@dataclass(frozen=True)
class BotPlayed(Change):
    """The bot has a new game from a server's grids."""

    server: int
    puzzle: int


@dataclass(frozen=True)
class ChallengeChanged(Change):
    challenge_id: int


@dataclass(frozen=True)
class RaceChanged(Change):
    race_id: int


@dataclass(frozen=True)
class GameChanged(Change):
    game_id: int


@dataclass(frozen=True)
class SummaryAdded(Change):
    pass


@dataclass(frozen=True)
class ScanChanged(Change):
    pass


@dataclass(frozen=True)
class ReminderChanged(Change):
    pass


@dataclass(frozen=True)
class Erased(Change):
    """Someone's data, which must leave the write-ahead log too."""


@dataclass(frozen=True)
class Lasting(Change):
    """A row has changed in a way that a restore must not undo, so it goes into the logbook."""

    table: str
    key: tuple[int | str, ...]


@dataclass(frozen=True)
class DamageSuspected(Change):
    """A query has met damage in the file. This is published without a commit."""


@dataclass(frozen=True)
class StrayAdded(Change):
    pass


@dataclass(frozen=True)
class Owed(Change):
    """The outbox has something new in a lane."""

    lane: str


@dataclass(frozen=True)
class OwedLater(Change):
    """The outbox has something new that isn't due yet."""
