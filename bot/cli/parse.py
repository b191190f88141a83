"""`tilewise parse`"""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.files import as_text, hidden_row_text, read_bytes
from bot.cli.output import JsonOption, print_json, print_text
from bot.pictures import read_screenshot
from bot.pictures.decoding import is_picture
from bot.render.text import lines, score_text, squares, turn_line
from bot.rules.errors import Refusal
from bot.rules.players import Palette
from bot.rules.shares import Share, read_shares
from solver import Turn


@dataclass(frozen=True)
class _Found:
    shares: tuple[Share, ...] = ()
    problem: str | None = None
    board: tuple[Turn, ...] = ()


def parse(
    file: Annotated[
        Path | None, typer.Argument(help="A message or a picture; standard input by default.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show how a message or a picture is read."""
    raw = read_bytes(file)
    found = _in_picture(raw) if is_picture(raw) else _in_text(as_text(raw, file))
    if as_json:
        print_json(
            results=[asdict(share) for share in found.shares],
            problem=found.problem,
            board=[{"word": turn.guess, "feedback": turn.feedback} for turn in found.board] or None,
        )
        return
    text = lines(
        map(_describe, found.shares),
        (turn_line(turn, Palette.STANDARD) for turn in found.board),
        found.problem,
    )
    print_text(text or "No Wordle result in that message.")


def _in_text(text: str) -> _Found:
    reading = read_shares(text, datetime.now(UTC))
    return _Found(reading.shares, reading.problem)


def _in_picture(data: bytes) -> _Found:
    try:
        seen = read_screenshot(data)
    except Refusal as refusal:
        return _Found(problem=str(refusal))
    return _Found(board=seen.turns) if seen.hidden is None else _Found(problem=hidden_row_text(seen.hidden))


def _describe(share: Share) -> str:
    header = f"Wordle {share.puzzle:,} {score_text(share.score, share.hard)}"
    return lines(
        f"{header} (archive)" if share.archive else header,
        (squares(row, Palette.STANDARD) for row in share.rows),
    )
