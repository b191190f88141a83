"""`tilewise hint`"""

import re
import sys
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.boards_hint import hint_boards
from bot.cli.files import read_picture, read_text
from bot.cli.output import (
    STRATEGY_HELP,
    BoardsOption,
    FamiliarOption,
    HardOption,
    JsonOption,
    PictureOption,
    SeedOption,
    WordsOption,
    print_json,
    print_table,
    print_text,
    refuse_on_several_boards,
    refuse_outside_classic,
)
from bot.errors import Refusal
from bot.hints.render.hints import chances_text, figure_text, reading_text, suggestion_rows, verdict, warning
from bot.members.rules import Palette
from bot.results.rules.shares import read_shares
from bot.solving.rules.advice import OPTIMAL, Order, advise, known_strategy, words_left
from bot.wordle.notation import read_boards, read_turns
from bot.wordle.text import lines
from solver import Boards, Position, WordSet

_OPTION = re.compile(r"--(?![gybx]{3})[a-z]{3}")  # but not marks such as --gyg


def hint(
    guesses: Annotated[list[str] | None, typer.Argument(help="Words and their marks: crane bybbg")] = None,
    words: WordsOption = WordSet.LIVE,
    hard: HardOption = False,
    strategy: Annotated[str, typer.Option(help=STRATEGY_HELP)] = OPTIMAL,
    seed: SeedOption = 0,
    order: Annotated[
        Order | None, typer.Option("--list", help="List every word left, in this order.")
    ] = None,
    top: Annotated[int, typer.Option(min=1, max=100, help="How many guesses to show.")] = 5,
    as_json: JsonOption = False,
    picture: PictureOption = None,
    familiar: FamiliarOption = False,
    grids: Annotated[
        Path | None, typer.Option(help="A text of other people's shares of this puzzle.")
    ] = None,
    boards: BoardsOption = 1,
) -> None:
    """Rank the next guesses."""
    for argument in guesses or ():
        if _OPTION.match(argument):
            raise Refusal(f"No such option: {argument}")
    is_classic_strategy = known_strategy(strategy) != OPTIMAL
    if is_classic_strategy:
        refuse_outside_classic(words, "--strategy")
    if order and order is not Order.CHANCE:
        refuse_outside_classic(words, f"--list {order}")
    if picture or grids:
        refuse_outside_classic(words, "--picture" if picture else "--grids")
    if boards > 1:
        refuse_on_several_boards(
            hard=hard, strategy=is_classic_strategy, picture=bool(picture), grids=bool(grids)
        )
        rows_typed = read_boards(" ".join(guesses), boards, words) if guesses else ((),) * boards
        hint_boards(Boards(rows_typed, words, familiar), top, order, as_json)
        return
    typed = read_turns(" ".join(guesses), words) if guesses else ()
    turns = read_picture(picture, typed) if picture else typed
    position = Position(turns, hard, words, familiar, _grids_in(grids))
    advice = advise(position, top, known_strategy(strategy), seed, polite=familiar)
    if advice.problem:
        raise Refusal(advice.problem)
    listed = words_left(position, order) if order else []
    if as_json:
        suggestions = [asdict(suggestion) for suggestion in advice.suggestions]
        fields: dict[str, object] = {
            "candidates": advice.left,
            "likely": advice.likely,
            "seconds": advice.seconds,
            "suggestions": suggestions,
        }
        if advice.is_last_resort:
            fields["last_resort"] = True
        if order:
            fields["words"] = dict(listed)
        print_json(**fields)
        return
    print_text(lines(reading_text(advice, Palette.STANDARD), warning(advice)), words)
    if advice.needs_a_guess:
        chances = chances_text(advice.likeliest[:6], advice.left) if position.turns else None
        print_text(lines(chances, verdict(advice)) + "\n", words)
        print_table(suggestion_rows(advice.suggestions), words=words)
    if order:
        print()
        rows = [[word.upper(), figure_text(figure, order)] for word, figure in listed]
        print_table([["", order], *rows], words=words)


def _grids_in(path: Path | None) -> tuple[tuple[str, ...], ...]:
    if path is None:
        return ()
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
