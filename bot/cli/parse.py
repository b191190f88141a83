"""The command `tilewise parse`, which shows how a message, a picture or an export is read."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.exports import export_fields, export_in, export_lines
from bot.cli.files import as_text, hidden_row_text, read_bytes
from bot.cli.output import JsonOption, print_json, print_text
from bot.errors import Refusal
from bot.history.rules import Export
from bot.members.rules import Palette
from bot.pictures import read_app_picture, read_screenshot
from bot.pictures.decoding import is_picture
from bot.results.render import puzzle_name, result_score
from bot.results.rules.shares import Share, read_shares
from bot.titles import TITLES, WORDLE
from bot.wordle.seen import AppPicture
from bot.wordle.text import lines, squares, turn_line
from solver import Turn

_PALETTE = Palette.STANDARD


@dataclass(frozen=True)
class _Found:
    shares: tuple[Share, ...] = ()
    problem: str | None = None
    board: tuple[Turn, ...] = ()
    app: AppPicture | None = None
    export: Export | None = None


def parse(
    file: Annotated[
        Path | None,
        typer.Argument(help="A message, a picture, a chat's export or a CSV; standard input by default."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show how a message, a picture or an export is read."""
    raw = read_bytes(file)
    if is_picture(raw):
        found = _in_picture(raw)
    elif export := export_in(file, raw):
        found = _Found(export=export)
    else:
        found = _in_text(as_text(raw, file))
    if as_json:
        _print_fields(found)
    else:
        print_text(_describe(found) or "No Wordle result in that message, or any other game's.")


def _in_text(text: str) -> _Found:
    """Read the shares in a text."""
    reading = read_shares(text, datetime.now(UTC), TITLES)
    return _Found(reading.shares, reading.problem)


def _in_picture(data: bytes) -> _Found:
    """Read a picture as the official app's, or else as a screenshot of a board."""
    try:
        if app := read_app_picture(data):
            return _Found(app=app)
        seen = read_screenshot(data)
    except Refusal as refusal:
        return _Found(problem=str(refusal))
    if seen.hidden is not None:
        return _Found(problem=hidden_row_text(seen.hidden))
    return _Found(board=seen.turns)


def _print_fields(found: _Found) -> None:
    """Print what was found as JSON."""
    print_json(
        results=[
            {
                "puzzle": each.puzzle,
                "score": each.score,
                "hard": each.hard,
                "rows": each.rows,
                "archive": each.archive,
            }
            for each in found.shares
            if each.title == WORDLE.slug
        ],
        problem=found.problem,
        others=[
            {"game": each.title, "puzzle": each.number, "score": each.score, "won": each.result.won}
            for each in found.shares
            if each.title != WORDLE.slug
        ],
        board=[{"word": turn.guess, "feedback": turn.feedback} for turn in found.board] or None,
        app=found.app and {"puzzle": found.app.puzzle, "grids": [grid.rows for grid in found.app.grids]},
        export=found.export and export_fields(found.export),
    )


def _describe(found: _Found) -> str:
    """Return the shares, grids and turns that were found, as text."""
    parts = [_describe_share(share) for share in found.shares]
    if found.export:
        parts += export_lines(found.export)
    if found.app:
        parts.append(f"The official app's picture of Wordle {found.app.puzzle:,}")
        parts += [" ".join(squares(row, _PALETTE) for row in grid.rows) for grid in found.app.grids]
    return lines(parts, (turn_line(turn, _PALETTE) for turn in found.board), found.problem)


def _describe_share(share: Share) -> str:
    header = f"{puzzle_name(share.result)} {result_score(share.result)}"
    if share.archive:
        header += " (archive)"
    return lines(header, (squares(row, _PALETTE) for row in share.rows))
