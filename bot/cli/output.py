"""Options, output and exit codes that the commands share."""

import json
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import Refusal
from bot.wordle.decency import masked
from bot.wordle.text import aligned
from bot.wordle.variants import BOARD_COUNTS
from solver import WordSet, strategies


def _check_boards(boards: int) -> int:
    """Return the number of boards, or refuse one that no game has."""
    if boards not in BOARD_COUNTS:
        raise typer.BadParameter("Choose 1, 2, 4 or 8.")
    return boards


WordsOption = Annotated[WordSet, typer.Option(help="The words to play with.")]
BoardsOption = Annotated[int, typer.Option(help="Play on 1, 2, 4 or 8 boards.", callback=_check_boards)]
HardOption = Annotated[bool, typer.Option("--hard", help="Play by hard mode's rule.")]
FamiliarOption = Annotated[bool, typer.Option("--familiar", help="Guess only familiar words, as in Discord.")]
PictureOption = Annotated[Path | None, typer.Option(help="A screenshot of the board.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
SeedOption = Annotated[int, typer.Option(help="The seed of whatever is random.")]
STRATEGY_HELP = f"One of {', '.join(strategies())}."


class Exit(IntEnum):
    """The exit codes, which follow sysexits.h so that a supervisor knows what a restart may cure."""

    BAD_ARGUMENTS = 2
    TRY_LATER = 75
    BAD_SETUP = 78


def refuse_on_several_boards(**is_given: bool) -> None:
    """Refuse any of these options that was given, since only a single board takes them."""
    for option, given in is_given.items():
        if given:
            raise Refusal(f"--{option} is only for games on one board.")


def refuse_outside_classic(words: WordSet, subject: str) -> None:
    """Refuse an option or a command unless the word set is five-letter English."""
    if not words.is_classic:
        raise Refusal(f"{subject} is only for five-letter English words, not for --words {words}.")


def print_json(**fields: object) -> None:
    """Print the fields as one JSON object."""
    print(json.dumps(fields))


def print_text(text: str, words: WordSet = WordSet.LIVE) -> None:
    """Print a message's text without its Discord markup."""
    plain = masked(text, words)
    for markup in ("**", "`", "-# ", "### "):
        plain = plain.replace(markup, "")
    print(plain.replace("\\*", "*"))


def print_table(rows: Sequence[Sequence[str]], left: int = 1, words: WordSet = WordSet.LIVE) -> None:
    """Print rows under the first as a header, right-aligning all but the first `left` columns."""
    header, *body = aligned([[masked(cell, words) for cell in row] for row in rows], left, gap="  ")
    print(header, "─" * max(map(len, [header, *body])), *body, sep="\n")


def count(number: int, noun: str, plural: str | None = None) -> str:
    """Write a number with its noun, such as `1 word` or `1,200 words`."""
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"
