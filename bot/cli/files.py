"""Read text files as people save them, and save charts."""

import sys
from pathlib import Path

from bs4 import UnicodeDammit

from bot.rules.errors import Refusal

MAX_FILE_BYTES = 5_000_000


def read_text(path: Path | None) -> str:
    """A file, or standard input, in UTF-8, UTF-16 or Windows-1252."""
    name = str(path or "Standard input")
    try:
        with path.open("rb") if path and name != "-" else sys.stdin.buffer as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{name} can't be read: {error.strerror}.") from None
    if len(raw) > MAX_FILE_BYTES:
        raise Refusal(f"{name} is larger than {MAX_FILE_BYTES // 10**6} MB, the most that is read.")
    return UnicodeDammit(raw, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def check_chart_path(path: Path | None) -> Path | None:
    """Checked before the work, which can take minutes."""
    if path and path.suffix.lower() != ".png":
        raise Refusal(f"A chart is a PNG file, so {path} should end in .png.")
    if path and not path.parent.is_dir():
        raise Refusal(f"The chart can't be saved: {path.parent} isn't a folder.")
    return path


def write_chart(path: Path, png: bytes) -> None:
    try:
        path.write_bytes(png)
    except OSError as error:
        raise Refusal(f"The chart can't be saved as {path}: {error.strerror}.") from None
