"""Read files as people save them."""

import sys
from datetime import UTC, datetime
from pathlib import Path

from bs4 import UnicodeDammit

from bot.errors import Refusal
from bot.pictures import read_screenshot
from bot.pictures.decoding import MAX_BYTES
from bot.results.rules.shares import read_shares
from solver import Turn

MAX_FILE_BYTES = 5_000_000


def read_bytes(path: Path | None) -> bytes:
    """Read a file or standard input, stopping one byte past the largest picture."""
    try:
        file = path.open("rb") if path and str(path) != "-" else sys.stdin.buffer
        with file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{path or 'Standard input'} can't be read: {error.strerror}.") from None


def as_text(raw: bytes, path: Path | None) -> str:
    """Decode a file's bytes from UTF-8, UTF-16 or Windows-1252."""
    if len(raw) > MAX_FILE_BYTES:
        raise Refusal(
            f"{path or 'Standard input'} is larger than {MAX_FILE_BYTES // 10**6} MB, the most that is read."
        )
    return UnicodeDammit(raw, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def read_text(path: Path | None) -> str:
    """Read a file or standard input as text."""
    return as_text(read_bytes(path), path)


def read_picture(path: Path, typed: tuple[Turn, ...] = ()) -> tuple[Turn, ...]:
    """Read a screenshot's board, adding typed turns for a row that is hidden or came later."""
    seen = read_screenshot(read_bytes(path))
    if seen.hidden is not None and not typed:
        raise Refusal(hidden_row_text(seen.hidden))
    return seen.completed(typed)


def hidden_row_text(row: int) -> str:
    """Return the advice for a screenshot with a row that can't be read."""
    return f"I can't make out row {row + 1}. Give `hint` or `review` that row beside `--picture`."


def read_grids(path: Path) -> tuple[tuple[str, ...], ...]:
    """Read the grids of one puzzle from a file of shares."""
    reading = read_shares(read_text(path), datetime.now(UTC))
    shares = [share for share in reading.shares if share.rows]
    if not shares:
        raise Refusal(reading.problem or f"{path} holds no Wordle share with a grid.")
    puzzles = sorted({share.puzzle for share in shares})
    if len(puzzles) > 1:
        raise Refusal(
            f"{path} holds shares of several puzzles, from {puzzles[0]:,} to {puzzles[-1]:,}. "
            "Keep one puzzle's."
        )
    if reading.problem:
        print(f"Left out: {reading.problem}", file=sys.stderr)
    return tuple(share.rows for share in shares)
