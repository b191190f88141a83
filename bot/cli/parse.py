"""`tilewise parse`"""

from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.files import read_text
from bot.cli.output import JsonOption, print_json, print_text
from bot.render.text import lines, score_text, squares
from bot.rules.players import Palette
from bot.rules.shares import Share, read_shares


def parse(
    file: Annotated[Path | None, typer.Argument(help="One message; standard input by default.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show how a message is read."""
    reading = read_shares(read_text(file), datetime.now(UTC))
    if as_json:
        print_json(results=[asdict(share) for share in reading.shares], problem=reading.problem)
    else:
        print_text(
            lines(map(_describe, reading.shares), reading.problem) or "No Wordle result in that message."
        )


def _describe(share: Share) -> str:
    header = f"Wordle {share.puzzle:,} {score_text(share.score, share.hard)}"
    return lines(
        f"{header} (archive)" if share.archive else header,
        (squares(row, Palette.STANDARD) for row in share.rows),
    )
