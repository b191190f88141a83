"""A person's data as CSV and JSON."""

import json
from collections.abc import Mapping, Sequence

from bot.dates.puzzles import date_of
from bot.play.rules.games import Game
from bot.results.render import message_url, puzzle_number
from bot.results.rules.ledger import Key
from bot.results.rules.results import Result
from bot.results.rules.words import Words
from bot.spreadsheets import csv_file, packed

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
    "entered",
)


def export_files(
    name: str,
    results: Sequence[Result],
    games: Sequence[Game],
    words: Mapping[Key, Words],
    stored: Mapping[str, object],
) -> dict[str, bytes]:
    """Return a member's export as files by name, zipped if Discord wouldn't take them as they are."""
    guesses = {(key.title, key.puzzle): " ".join(told.guesses) for key, told in words.items()}
    rows = []
    for result in results:
        # Their words are of their own game, not of a score that an admin entered.
        own_words = "" if result.entered else guesses.get((result.title, result.puzzle), "")
        rows.append(_row(name, result.title, result) | {"guesses": own_words})
    rows += [_game_row(name, game) for game in games]
    document = json.dumps({"player": name, "results": rows, "stored": stored}, ensure_ascii=False, indent=1)
    files = {"tilewise.csv": csv_file(_COLUMNS, rows), "tilewise.json": document.encode()}
    return packed(files, "tilewise.zip")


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
        "link": message_url(result.link) if result.link else None,
        "entered": result.entered,
    }
