"""A server's results as a spreadsheet, with no more than its tables and grids show."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain, count

from bot.dates.puzzles import date_of, live_puzzles
from bot.errors import Refusal
from bot.history.files.sheet_layouts import plain
from bot.language import tr
from bot.members import store as players
from bot.members.rules import is_stand_in
from bot.results.rules.results import Result
from bot.results.store import ledger
from bot.servers import store as servers
from bot.servers.rules import Server
from bot.service import Service
from bot.spreadsheets import MOST_BYTES, csv_file, packed
from bot.titles import Title, title_of
from bot.titles.amounts import DECIMALS
from bot.titles.owners import recipe_of

_COLUMNS = ("name", "game", "date", "puzzle", "score", "outcome", "hard", "assisted", "grid", "discord id")


@dataclass(frozen=True)
class Exported:
    """A server's spreadsheet, as files by name, with the number of results in it."""

    files: dict[str, bytes]
    results: int


class Exporting(Service):
    """Writes out the results that count in a server."""

    async def export(self, server: int) -> Exported:
        """Return the results that count in the games that a server tracks, or refuse if it has none."""
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            names = await players.names(db, server)
            tracked = [title.slug for title in settings.tracked]
            results = {player: await ledger.counted_of(db, server, player, tracked) for player in names}
        live = live_puzzles(self._now())
        results = {player: [_shown(result, live) for result in own] for player, own in results.items()}
        total = sum(map(len, results.values()))
        if not total:
            raise Refusal(tr("This server has no results to export yet."))
        files = await asyncio.to_thread(_files, settings, names, results)
        if sum(map(len, files.values())) > MOST_BYTES:
            raise Refusal(
                tr(
                    "This server's results are more than Discord takes in a file, even zipped. Switch some "
                    "games off, export the rest, and switch them on again."
                )
            )
        return Exported(files, total)


def _shown(result: Result, live: range) -> Result:
    """Return a result without its grid if that is of a hosted daily that can still be played."""
    return replace(result, rows=()) if result.puzzle in live and title_of(result.title).is_hosted else result


def _files(
    server: Server, names: Mapping[int, str], results: Mapping[int, Sequence[Result]]
) -> dict[str, bytes]:
    """Return the spreadsheet, zipped if it is large."""
    sheet = csv_file(_COLUMNS, _rows(server, names, results))
    return packed({"tilewise-results.csv": sheet}, "tilewise-results.zip")


def _rows(
    server: Server, names: Mapping[int, str], results: Mapping[int, Sequence[Result]]
) -> Iterator[dict[str, object]]:
    """Yield a row for each result, oldest first."""
    games = _game_names(server.tracked)
    calendars = server.calendars
    labels = _labels(names)
    everyones = [(player, result) for player, own in results.items() for result in own]
    for player, result in sorted(everyones, key=lambda each: (each[1].puzzle, each[1].title)):
        title = title_of(result.title)
        day = date_of(result.puzzle)
        calendar = calendars.get(title.slug, title.calendar)
        yield {
            "name": _as_text(labels[player]),
            "game": games[title.slug],
            "date": day.isoformat(),
            "puzzle": calendar.number_on(day) if calendar else result.number,
            "score": _score(title, result.score),
            "outcome": "won" if result.won else "lost",
            "hard": "yes" if result.hard else "",
            "assisted": "yes" if result.assisted else "",
            "grid": " ".join(result.rows),
            # As a number, an id would be rounded to 15 digits. A guest has none.
            "discord id": "" if is_stand_in(player) else f"<@{player}>",
        }


def _labels(names: Mapping[int, str]) -> dict[int, str]:
    """Return each player's name. Guests have no id to tell them apart, so a namesake gets a number."""
    labels = {player: name or "A member" for player, name in names.items() if not is_stand_in(player)}
    taken = set()
    for guest in sorted(names.keys() - labels.keys(), reverse=True):
        numbered = (f"{names[guest]} ({number})" for number in count(2))
        labels[guest] = next(each for each in chain([names[guest]], numbered) if each.casefold() not in taken)
        taken.add(labels[guest].casefold())
    return labels


def _game_names(titles: Sequence[Title]) -> dict[str, str]:
    """Return what each game is called, by slug. Namesakes go by their recipes."""
    uses = Counter(plain(title.name) for title in titles)
    return {
        title.slug: title.name if uses[plain(title.name)] == 1 else recipe_of(title.slug) for title in titles
    }


def _as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet would take for a number or a date."""
    return f"'{name}" if re.match(r"[\d']", name) else name


def _score(title: Title, score: float | None) -> object:
    """Write a score so that it is read back the same."""
    if score is None:
        return "X"
    if title.unit.is_time:
        # A spreadsheet would take `1:12` for a time of day.
        return f"{score:.{DECIMALS}f}".rstrip("0").rstrip(".") + "s"
    # With three decimals, `7.125` would be read as thousands.
    return Decimal(f"{score:.{DECIMALS}f}") if score % 1 else int(score)
