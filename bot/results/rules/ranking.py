"""Players' figures, and the places that they earn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Entry:
    """One player's line in a table."""

    player: int
    figure: float | None  # None for a day's loss, and for someone with nothing to rank
    games: int  # that are ranked
    last: int  # the last puzzle that they played in the period
    mean: float | None = None
    assisted: int = 0
    changed: int = 0
    entered: int = 0  # by an admin
    missing: int = 0  # games, before an average ranks
    place: int | None = None
    name: str = ""
    allowance: float | None = None  # for each game, in a table with handicaps


def placed(
    entries: Iterable[Entry], names: Mapping[int, str], highest_first: bool, decimals: int = 2
) -> list[Entry]:
    """Put entries in order. Ties to so many decimals share a place; one that lacks games has none."""

    def key(entry: Entry) -> tuple[bool, int, bool, float]:
        """Return an entry's sort key: the ranked first, and then by rounded figure."""
        figure = round(entry.figure or 0, decimals)
        return not entry.games, entry.missing, entry.figure is None, -figure if highest_first else figure

    keyed = [(key(entry), entry) for entry in entries]
    keyed.sort(key=lambda pair: (pair[0], -pair[1].games, names[pair[1].player].casefold()))
    places: dict[object, int] = {}
    ordered = []
    for number, (merit, entry) in enumerate(keyed, 1):
        place = places.setdefault(merit, number) if entry.games and not entry.missing else None
        # In a large server, `replace` would take as long as the sums.
        fields: dict[str, Any] = dict(vars(entry), name=names[entry.player], place=place)
        ordered.append(Entry(**fields))
    return ordered
