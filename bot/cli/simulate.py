"""`tilewise simulate`"""

from pathlib import Path
from typing import Annotated

import typer

import solver
from bot.cli.files import read_answers
from bot.cli.output import HardOption, JsonOption, WordsOption, print_json
from bot.rules.judge import listed_word
from solver import WordSet


def simulate(
    words: WordsOption = WordSet.LIVE,
    opener: Annotated[str | None, typer.Option(help="The first guess.")] = None,
    hard: HardOption = False,
    answers: Annotated[Path | None, typer.Option(help="A file of answers to play.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Play every answer, and count the guesses."""
    played = solver.simulate(
        words=words,
        hard=hard,
        opener=listed_word(opener, words) if opener is not None else None,
        answers=read_answers(answers, words) if answers else None,
    )
    if as_json:
        print_json(
            games=played.games,
            total=played.total,
            mean=round(played.mean, 4),
            lost=played.lost,
            worst=played.worst,
            distribution=played.distribution,
        )
    else:
        print(
            f"{played.games:,} games in {played.total:,} guesses: "
            f"mean {played.mean:.4f}, worst {played.worst}, {played.lost} lost."
        )
