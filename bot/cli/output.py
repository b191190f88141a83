"""Options, output and exit codes that the commands share."""

import json
from collections.abc import Sequence
from enum import IntEnum
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from solver import WordSet

WordsOption = Annotated[WordSet, typer.Option(help="The words to play with.")]
HardOption = Annotated[bool, typer.Option("--hard", help="Play by hard mode's rule.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


class Exit(IntEnum):
    """After sysexits.h, so that a supervisor can tell which failures a restart may cure."""

    BAD_ARGUMENTS = 2
    TRY_LATER = 75
    BAD_SETUP = 78


def print_json(**fields: object) -> None:
    print(json.dumps(fields))


def print_text(text: str) -> None:
    """Print a message's text without its Discord markup."""
    print(text.replace("**", "").replace("`", "").replace("-# ", "").replace("\\*", "*"))


def print_table(rows: Sequence[Sequence[str]], left: int = 1) -> None:
    """The first row is the header, and all but the first `left` columns are right-aligned."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, title in enumerate(rows[0]):
        table.add_column(title, justify="left" if index < left else "right")
    for row in rows[1:]:
        table.add_row(*row)
    Console(markup=False, highlight=False).print(table)
