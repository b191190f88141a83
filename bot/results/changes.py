"""The changes that `bot.results` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change
from bot.results.rules.ledger import Key


@dataclass(frozen=True)
class ReportsChanged(Change):
    """What messages say of a result has changed."""

    key: Key


@dataclass(frozen=True)
class ResultChanged(Change):
    """A result came, changed or went, or was struck."""

    key: Key
    is_new: bool = False


@dataclass(frozen=True)
class WordsChanged(Change):
    """The words of a result came, changed or went."""

    key: Key


@dataclass(frozen=True)
class PasteChanged(Change):
    """A pasted message may need another reaction."""

    message: int


@dataclass(frozen=True)
class ResultsMoved(Change):
    """A name has changed hands in a server, and these results, by their new keys, have gone with it."""

    server: int
    former: int
    heir: int
    keys: frozenset[Key]
