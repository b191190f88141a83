"""`tilewise hint`, which ranks the next guesses on one board or several.

The readers of files take longer to import than a hint takes, so they wait for a file.
"""

import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

import solver
from bot.cli.output import (
    STRATEGY_HELP,
    BoardsOption,
    FamiliarOption,
    HardOption,
    JsonOption,
    PictureOption,
    SeedOption,
    WordsOption,
    count,
    print_json,
    print_table,
    print_text,
    refuse_on_several_boards,
    refuse_outside_classic,
)
from bot.errors import Refusal
from bot.formats import percent
from bot.hints.render.hints import chances_text, figure_text, reading_text, suggestion_rows, verdict, warning
from bot.members.rules import Palette
from bot.solving.rules.advice import OPTIMAL, Advice, Order, advise, inoffensive, known_strategy, words_left
from bot.wordle.judge import is_solved
from bot.wordle.notation import read_boards
from bot.wordle.text import dotted, lines
from solver import Boards, BoardsRanking, Candidate, Position, WordSet

_OPTION = re.compile(r"--(?![gybx]{3})[a-z]{3}")  # but not colours such as --gyg
_SHORTLIST = 4  # words for each of several boards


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
    strategy = known_strategy(strategy)
    if strategy != OPTIMAL:
        refuse_outside_classic(words, "--strategy")
    if order and order is not Order.CHANCE:
        refuse_outside_classic(words, f"--list {order}")
    if picture or grids:
        refuse_outside_classic(words, "--picture" if picture else "--grids")
    if boards > 1:
        refuse_on_several_boards(
            hard=hard, strategy=strategy != OPTIMAL, picture=bool(picture), grids=bool(grids)
        )
    typed = read_boards(" ".join(guesses), boards, words) if guesses else ((),) * boards
    if picture:
        from bot.cli.files import read_picture

        typed = (read_picture(picture, typed[0]),)
    positions = [Position(turns, hard, words, familiar, _grids_in(grids)) for turns in typed]
    advice = advise(positions[0], top, strategy, seed, familiar) if boards == 1 else None
    ranking = _as_ranking(advice) if advice else _rank_boards(Boards(typed, words, familiar), top)
    listings = [_listing(*board, order) for board in zip(positions, ranking.candidates, strict=True) if order]
    if as_json:
        _print_json(ranking, listings, words, advice is not None and advice.is_last_resort)
        return
    if advice:
        _print_board(advice)
    else:
        _print_boards(Boards(typed, words), ranking)
    for number, listing in enumerate(listings, 1):
        if order and (listing or boards == 1):
            print()
            rows = [[word.upper(), figure_text(figure, order)] for word, figure in listing.items()]
            print_table([[f"board {number}" if boards > 1 else "", order], *rows], words=words)


def _as_ranking(advice: Advice) -> BoardsRanking:
    """Return one board's advice as a ranking of boards, or refuse if it has a problem."""
    if advice.problem:
        raise Refusal(advice.problem)
    return BoardsRanking((solver.candidates(advice.position),), advice.suggestions, advice.seconds)


def _rank_boards(boards: Boards, top: int) -> BoardsRanking:
    """Rank guesses for several boards, or refuse if no word fits one of them."""
    ranking = solver.rank_boards(boards, top)
    for number, (turns, left) in enumerate(zip(boards.turns, ranking.candidates, strict=True), 1):
        if not left and not is_solved(turns):
            problem = advise(Position(turns, words=boards.words), 0).problem
            too_few = "Too few words fit it and the boards with the same colours, since their answers differ."
            raise Refusal(f"Board {number}: {problem or too_few}")
    if boards.familiar:  # as in Discord
        return replace(ranking, suggestions=inoffensive(ranking.suggestions, boards.words))
    return ranking


def _listing(position: Position, left: Sequence[Candidate], order: Order) -> dict[str, float]:
    """Return the words left in the order asked for, each with the figure that orders it."""
    if order is Order.CHANCE or not left:
        return {each.word: each.chance for each in left}
    return dict(words_left(position, order))


def _print_json(
    ranking: BoardsRanking, listings: list[dict[str, float]], word_set: WordSet, is_last_resort: bool
) -> None:
    def by_board(figures: Sequence[object]) -> object:
        """Return a figure for each board, or the bare figure if there is one board."""
        return figures if len(figures) > 1 else figures[0]

    likely = [sum(solver.is_likely(each.word, word_set) for each in left) for left in ranking.candidates]
    fields = {
        "candidates": by_board([len(left) for left in ranking.candidates]),
        "likely": by_board(likely),
        "seconds": ranking.seconds,
        "suggestions": [asdict(suggestion) for suggestion in ranking.suggestions],
    }
    if is_last_resort:
        fields["last_resort"] = True
    if listings:
        fields["words"] = by_board(listings)
    print_json(**fields)


def _print_board(advice: Advice) -> None:
    """Print the hint for a game on one board."""
    word_set = advice.position.words
    print_text(lines(reading_text(advice, Palette.STANDARD), warning(advice)), word_set)
    if advice.needs_a_guess:
        chances = chances_text(advice.likeliest[:6], advice.left) if advice.position.turns else None
        print_text(lines(chances, verdict(advice)) + "\n", word_set)
        print_table(suggestion_rows(advice.suggestions), words=word_set)


def _print_boards(boards: Boards, ranking: BoardsRanking) -> None:
    """Print what is left on each of several boards, and the best guesses."""
    for number, (turns, left) in enumerate(zip(boards.turns, ranking.candidates, strict=True), 1):
        if is_solved(turns):
            print_text(f"Board {number}: solved by {turns[-1].guess.upper()}", boards.words)
        elif turns:
            likeliest = chances_text(left[:_SHORTLIST], len(left))
            print_text(f"Board {number}: {count(len(left), 'word')} left: {likeliest}", boards.words)
    unsolved = sum(not is_solved(turns) for turns in boards.turns)
    if not unsolved:
        print("Solved!")
        return
    if boards.turns_left <= 0:
        print(f"That game is over: all {len(boards.guesses)} guesses are used.")
        return
    print(dotted(f"{count(unsolved, 'board')} left", f"{count(boards.turns_left, 'turn')} to go"))
    win_chance = ranking.suggestions[0].win_chance
    if boards.turns_left < unsolved:
        print("There are too few turns to solve them all.")
    elif win_chance is not None and win_chance < 1:
        print(f"No line that I tried is sure to win; the best has a chance of {percent(win_chance)}.")
    print()
    print_table(suggestion_rows(ranking.suggestions), words=boards.words)


def _grids_in(path: Path | None) -> tuple[tuple[str, ...], ...]:
    """Read the grids of one puzzle from a file of shares, if one was given."""
    if path is None:
        return ()
    from bot.cli.files import read_grids

    return read_grids(path)
