"""An import, from the file that was read to what became of it."""

import json
import unicodedata
import zlib
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from bot.history.rules import Format
from bot.language import tr
from bot.members.rules import Player
from bot.results.rules.results import Result

BATCH = 500  # results in one transaction


class Fate(StrEnum):
    """What becomes of a person in a file who isn't matched to a member."""

    STAND = "stand"  # in the tables under their name, which a member can claim
    LEAVE_OUT = "leave out"


Choice: TypeAlias = Player | Fate


class Stranger(NamedTuple):
    """A person in a file, without the key that may be their phone number."""

    digest: str
    name: str | None
    discord_id: int | None
    results: int
    name_digest: str | None = None  # the same in every kind of file


class Row(NamedTuple):
    """One result of a file."""

    person: int  # their place in `Upload.people`
    result: Result
    sent: datetime | None


@dataclass(frozen=True)
class Upload:
    """A file that has been read. Its results are packed, so that it can wait in memory for the admin."""

    format: Format
    messages: int
    days: range  # from the first puzzle to the last
    people: Sequence[Stranger]  # those with the most results first
    packed: Sequence[bytes] = field(repr=False)
    skipped: Sequence[str] = ()  # games that are unknown or not tracked

    @property
    def results(self) -> int:
        """How many results it has."""
        return sum(person.results for person in self.people)

    def batches(self) -> Iterator[list[Row]]:
        """Yield its results, oldest first and a transaction's worth at a time."""
        for batch in self.packed:
            yield [_unpacked(*fields) for fields in json.loads(zlib.decompress(batch))]


def pack(rows: Sequence[Row]) -> bytes:
    """Return a batch of results as an upload keeps it."""
    fields = [(person, vars(result), sent and sent.timestamp()) for person, result, sent in rows]
    return zlib.compress(json.dumps(fields).encode(), level=1)


def _unpacked(person: int, fields: dict[str, Any], sent: float | None) -> Row:
    """Return a row from the fields that `pack` wrote."""
    fields |= {"rows": tuple(fields["rows"]), "link": None, "entered": False}
    return Row(person, Result(**fields), None if sent is None else datetime.fromtimestamp(sent, UTC))


@dataclass(frozen=True)
class Person:
    """A person in a preview."""

    name: str  # "Guest 1" for a phone number
    results: int
    new: int  # those that the proposed choice would add
    choice: Choice  # as proposed
    is_known: bool  # the proposal is what was settled before
    is_barred: bool  # their member has erased their data or switched tracking off, so no choice applies


@dataclass(frozen=True)
class Preview:
    """What an import would do. A person is told by their place in `people`."""

    format: Format
    days: range
    people: Sequence[Person]
    skipped: Sequence[str] = ()  # games that are unknown or not tracked

    @property
    def results(self) -> int:
        """How many results the file has."""
        return sum(person.results for person in self.people)

    @property
    def new(self) -> int:
        """How many results the proposed choices would add."""
        return sum(person.new for person in self.people)


@dataclass(frozen=True)
class Imported:
    """What an import did."""

    mend: int | None  # its line in the log, unless it changed no result
    added: int
    unclaimed: int  # people of the file who stand under their names


@dataclass(frozen=True)
class KnownSender:
    """A person whom an import has met."""

    id: int
    name: str | None  # None once they are left out or barred
    player: int | None  # a member, or their stand-in
    is_left_out: bool

    @property
    def stand_in(self) -> int:
        """The id of the player who has their results until a member does."""
        return -self.id

    @property
    def is_unclaimed(self) -> bool:
        """Whether they stand in the tables under their own name."""
        return self.player == self.stand_in


def plain_matches(names: Sequence[str | None], members: Mapping[int, str]) -> dict[int, int]:
    """Return, by a name's place, the one member who bears it, unless another of the names is the same."""
    bearers = defaultdict(list)
    for member, name in members.items():
        bearers[_plain(name)].append(member)
    plain = [_plain(name or "") for name in names]
    times = Counter(plain)
    return {
        place: bearers[name][0]
        for place, name in enumerate(plain)
        if name and times[name] == 1 and len(bearers[name]) == 1
    }


def _plain(name: str) -> str:
    """Return a name's letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def guest_names(taken: Container[str | None]) -> Iterator[str]:
    """Yield the names that are free to stand for phone numbers."""
    return (name for number in count(1) if (name := tr("Guest {number}", number=number)) not in taken)
