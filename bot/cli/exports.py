"""How `tilewise parse` reads and shows a chat's export or a spreadsheet."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import Refusal
from bot.history.files.reading import is_history, read_export
from bot.history.rules import Export, Setting
from bot.pictures.decoding import MAX_BYTES
from bot.results.render import puzzle_name, result_score
from bot.results.rules.results import Result
from bot.titles import TITLES, WORDLE


def export_in(file: Path | None, head: bytes) -> Export | None:
    """Read a file that begins with these bytes as an export, or return None if it is only a message."""
    setting = Setting(TITLES, {}, UTC, datetime.now(UTC))
    is_no_message = file is not None and file.suffix.lower() in (".csv", ".tsv", ".json", ".zip")
    if not (is_no_message or is_history(head)):
        return None
    if file and file.is_file():
        return read_export(file, setting)
    if len(head) > MAX_BYTES:
        raise Refusal("That export is too large for standard input. Give the name of its file.")
    with TemporaryDirectory() as folder:  # an export is read more than once, and a pipe can't be
        copy = Path(folder, "export")
        copy.write_bytes(head)
        return read_export(copy, setting)


def export_fields(export: Export) -> dict[str, object]:
    """Return an export for JSON."""
    results = [
        {
            "name": name,
            "game": result.title,
            "puzzle": result.puzzle if result.title == WORDLE.slug else result.number,
            "score": result.score,
            "late": result.late,
        }
        for name, result in _named(export)
    ]
    return {"format": export.format, "messages": export.messages, "results": results}


def export_lines(export: Export) -> Iterator[str]:
    """Yield a line that sums up an export, and then one for each result."""
    yield f"Format: {export.format}. Messages or rows: {export.messages:,}. Results: {len(export.results):,}."
    for name, result in _named(export):
        yield f"{name}: {puzzle_name(result)} {result_score(result)}{' (late)' if result.late else ''}"


def _named(export: Export) -> Iterator[tuple[str, Result]]:
    """Yield each result with its sender's name. A phone number is a numbered guest."""
    guests: dict[str, int] = {}
    for found in export.results:
        name = found.sender.name or f"Guest {guests.setdefault(found.sender.key, len(guests) + 1)}"
        yield name, found.result
