"""A person's data as CSV and JSON."""

import csv
import io
import json
from collections.abc import Mapping, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from bot.dates.puzzles import date_of
from bot.play.rules.games import Game
from bot.results.render import puzzle_number
from bot.results.rules.ledger import Key
from bot.results.rules.results import Result
from bot.results.rules.words import Words
from bot.stats.render.history import link_url

_COLUMNS = (
    "player",
    "record",
    "puzzle",
    "date",
    "outcome",
    "score",
    "hard",
    "late",
    "assisted",
    "grid",
    "guesses",
    "link",
)
_MOST_BYTES = 8_000_000  # Discord takes 10 MiB in one message
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def export_files(
    name: str,
    results: Sequence[Result],
    games: Sequence[Game],
    words: Mapping[Key, Words],
    stored: Mapping[str, object],
) -> dict[str, bytes]:
    """Return a member's export as files by name, zipped if Discord wouldn't take them as they are."""
    guesses = {(key.title, key.puzzle): " ".join(told.guesses) for key, told in words.items()}
    rows = [
        _row(name, result.title, result) | {"guesses": guesses.get((result.title, result.puzzle), "")}
        for result in results
    ]
    rows += [_game_row(name, game) for game in games]
    document = json.dumps({"player": name, "results": rows, "stored": stored}, ensure_ascii=False, indent=1)
    files = {"tilewise.csv": _csv(rows), "tilewise.json": document.encode()}
    return files if sum(map(len, files.values())) <= _MOST_BYTES else {"tilewise.zip": _zipped(files)}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Return a ZIP archive of the files."""
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def _game_row(name: str, game: Game) -> dict[str, object]:
    """Return a hosted game as a row of the exported CSV."""
    slug = game.mode if game.variant.is_classic else f"{game.mode}-{game.variant}"
    row = _row(name, slug, game.result) | {"guesses": " ".join(game.guesses)}
    if not game.over:
        row["outcome"] = "unfinished"
    if game.puzzle is None:
        row["puzzle"] = row["date"] = None
    return row


def _row(name: str, slug: str, result: Result) -> dict[str, object]:
    """Return a result as a row of the exported CSV."""
    return {
        "player": name,
        "record": slug,
        "puzzle": puzzle_number(result),
        "date": date_of(result.puzzle).isoformat(),
        "outcome": "won" if result.won else "lost",
        "score": result.score,
        "hard": result.hard,
        "late": result.late,
        "assisted": result.assisted,
        "grid": " ".join(result.rows),
        "link": link_url(result),
    }


def _csv(rows: Sequence[Mapping[str, object]]) -> bytes:
    """Write rows as a CSV file that a spreadsheet opens safely."""
    file = io.StringIO()
    writer = csv.DictWriter(file, _COLUMNS)
    writer.writeheader()
    writer.writerows({column: _inert(value) for column, value in row.items()} for row in rows)
    return file.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def _inert(value: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS) else value
