"""A person's data as CSV and JSON."""

import csv
import io
import json
from collections.abc import Mapping, Sequence

from bot.render.records import link_url
from bot.render.scores import puzzle_number
from bot.rules.calendar import date_of
from bot.rules.games import Game
from bot.rules.records import Result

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
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def export_files(
    name: str, results: Sequence[Result], games: Sequence[Game], stored: Mapping[str, object]
) -> dict[str, bytes]:
    rows = [_row(name, result.title, result) for result in results]
    rows += [_game_row(name, game) for game in games]
    document = json.dumps({"player": name, "results": rows, "stored": stored}, ensure_ascii=False, indent=1)
    return {"tilewise.csv": _csv(rows), "tilewise.json": document.encode()}


def _game_row(name: str, game: Game) -> dict[str, object]:
    row = _row(name, game.mode, game.result) | {"guesses": " ".join(game.guesses)}
    if not game.over:
        row["outcome"] = "unfinished"
    if game.puzzle is None:
        row["puzzle"] = row["date"] = None
    return row


def _row(name: str, record: str, result: Result) -> dict[str, object]:
    return {
        "player": name,
        "record": record,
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
    file = io.StringIO()
    writer = csv.DictWriter(file, _COLUMNS)
    writer.writeheader()
    writer.writerows({column: _inert(value) for column, value in row.items()} for row in rows)
    return file.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def _inert(value: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS) else value
