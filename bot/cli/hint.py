"""`tilewise hint`"""

import re
from dataclasses import asdict
from typing import Annotated

import typer

import solver
from bot.cli.output import HardOption, JsonOption, WordsOption, print_json, print_table, print_text
from bot.render.hints import board_lines, chances_text, suggestion_rows, words_left_text
from bot.render.text import lines
from bot.rules.boards import is_solved
from bot.rules.contradictions import explain_contradiction
from bot.rules.errors import Refusal
from bot.rules.players import Palette
from bot.rules.typed import read_turns
from solver import Position, WordSet

_OPTION = re.compile(r"--(?![gybx]{3})[a-z]{3}")  # but not marks such as --gyg


def hint(
    guesses: Annotated[list[str] | None, typer.Argument(help="Words and their marks: crane bybbg")] = None,
    words: WordsOption = WordSet.LIVE,
    hard: HardOption = False,
    top: Annotated[int, typer.Option(min=1, max=100, help="How many guesses to show.")] = 5,
    as_json: JsonOption = False,
) -> None:
    """Rank the next guesses."""
    if option := next(filter(_OPTION.match, guesses or ()), None):
        raise Refusal(f"No such option: {option}")
    position = Position(read_turns(" ".join(guesses)) if guesses else (), hard, words)
    if problem := explain_contradiction(position):
        raise Refusal(problem)
    ranking = solver.rank(position, top)
    if as_json:
        suggestions = [asdict(suggestion) for suggestion in ranking.suggestions]
        print_json(candidates=len(ranking.candidates), seconds=ranking.seconds, suggestions=suggestions)
        return
    print_text(
        lines(
            board_lines(position, Palette.STANDARD),
            words_left_text(position, len(ranking.candidates)),
            chances_text(ranking.candidates[:8]) if position.turns else None,
        )
    )
    if not is_solved(position.turns):
        print_table(suggestion_rows(ranking.suggestions))
