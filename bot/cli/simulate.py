"""The command `tilewise simulate`, which has the solver play every answer."""

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

import solver
from bot.cli.answers import read_answers
from bot.cli.charts import ChartOption, write_chart
from bot.cli.output import (
    STRATEGY_HELP,
    BoardsOption,
    FamiliarOption,
    HardOption,
    JsonOption,
    SeedOption,
    WordsOption,
    count,
    print_json,
    print_table,
    refuse_on_several_boards,
    refuse_outside_classic,
)
from bot.errors import Refusal
from bot.hints.studies.render.charts import guess_counts, simulation_chart, winning_scores
from bot.solving.rules.advice import OPTIMAL, known_strategy
from bot.wordle.judge import listed_word
from solver import Boards, Position, Simulation, WordSet

Runs = dict[tuple[str, str], Simulation]  # by strategy and opener


def simulate(
    words: WordsOption = WordSet.LIVE,
    opener: Annotated[list[str] | None, typer.Option(help="The first guess. Repeat it to compare.")] = None,
    hard: HardOption = False,
    strategy: Annotated[
        list[str] | None, typer.Option(help=f"{STRATEGY_HELP} Repeat it, or say all.")
    ] = None,
    answers: Annotated[
        Path | None, typer.Option(help="A file of answers to play, or `original` for the 2,315.")
    ] = None,
    seed: SeedOption = 0,
    chart: ChartOption = None,
    as_json: JsonOption = False,
    familiar: FamiliarOption = False,
    boards: BoardsOption = 1,
) -> None:
    """Play every answer, and count the guesses."""
    asked = [name.strip().lower() for name in _split(strategy)]
    named = [known_strategy(name) for name in asked if name != "all"] or [OPTIMAL]
    names = solver.strategies() if "all" in asked else named
    has_other_strategy = list(names) != [OPTIMAL]
    if has_other_strategy:
        refuse_outside_classic(words, "--strategy")
    openers = [listed_word(word, words) for word in _split(opener)]
    wanted = _answers(answers, words)
    if boards > 1:
        refuse_on_several_boards(hard=hard, strategy=has_other_strategy)
        if not _is_file(answers):
            random.Random(seed).shuffle(wanted)
        runs = _on_several_boards(Boards(((),) * boards, words, familiar), _games(wanted, boards), openers)
    else:
        runs = _on_one_board(Position((), hard, words, familiar), wanted, openers, names, seed)
    if chart:
        labelled = {f"{name} from {first.upper()}": run for (name, first), run in runs.items()}
        write_chart(chart, simulation_chart(labelled))
    if as_json:
        every = [_fields(*key, run) for key, run in runs.items()]
        print_json(**every[0], runs=every)
    else:
        _print_runs(runs, words)


def _on_one_board(
    start: Position, answers: list[str], openers: list[str], strategies: Sequence[str], seed: int
) -> Runs:
    """Simulate each strategy from each opener, in games of one board."""
    runs = {}
    for name, opener in product(strategies, openers or [""]):
        first = opener or solver.rank(start, 1, strategy=name, seed=seed).suggestions[0].word
        with _progress(f"{name} from {first}", len(answers)) as advance:
            runs[name, first] = solver.simulate(
                words=start.words,
                hard=start.hard,
                opener=first,
                answers=answers,
                progress=advance,
                strategy=name,
                seed=seed,
                familiar=start.familiar,
            )
    return runs


def _on_several_boards(start: Boards, games: list[list[str]], openers: list[str]) -> Runs:
    """Simulate each opener in games of several boards."""
    runs = {}
    for first in openers or [solver.rank_boards(start, 1).suggestions[0].word]:
        with _progress(f"{OPTIMAL} from {first}", len(games)) as advance:
            runs[OPTIMAL, first] = solver.simulate_boards(
                games, words=start.words, opener=first, familiar=start.familiar, progress=advance
            )
    return runs


@contextmanager
def _progress(label: str, games: int) -> Iterator[Callable[[int], None]]:
    """Show a progress bar, and yield the function that advances it."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        yield partial(progress.advance, progress.add_task(label, total=games))


def _split(options: list[str] | None) -> list[str]:
    """Split repeated, comma-separated options into one list."""
    return [part for option in options or () for part in option.split(",")]


def _answers(path: Path | None, words: WordSet) -> list[str]:
    """Return the answers to simulate: the word set's, the original list, or a file's."""
    if path is None:
        return list(solver.answers(words))
    if not _is_file(path):
        refuse_outside_classic(words, "--answers original")
        return list(solver.answers(WordSet.ORIGINAL))
    return read_answers(path, words)


def _is_file(path: Path | None) -> bool:
    """Whether `--answers` names a file, and not one of the built-in lists."""
    return path is not None and (str(path) != WordSet.ORIGINAL or path.exists())


def _games(answers: list[str], boards: int) -> list[list[str]]:
    """Deal the answers, in order, into games of so many boards."""
    if len(answers) < boards:
        raise Refusal(f"A game on {boards} boards needs {boards} answers, not {len(answers)}.")
    end = len(answers) - len(answers) % boards
    games = [answers[start : start + boards] for start in range(0, end, boards)]
    for number, game in enumerate(games, 1):
        [(word, times)] = Counter(game).most_common(1)
        if times > 1:
            raise Refusal(f"Game {number} repeats {word.upper()}, but a game's answers must differ.")
    if answers[end:]:
        print(f"Left out, as too few for a game: {' '.join(answers[end:])}", file=sys.stderr)
    return games


def _fields(strategy: str, opener: str, run: Simulation) -> dict[str, object]:
    """Return one simulation's figures for JSON."""
    return {
        "strategy": strategy,
        "opener": opener,
        "games": run.games,
        "total": run.total,
        "mean": round(run.mean, 4),
        "lost": run.lost,
        "worst": run.worst,
        "win_rate": 1 - run.lost / run.games,
        "distribution": run.distribution,
    }


def _print_runs(runs: Runs, words: WordSet) -> None:
    """Print a table that compares the simulations."""
    first = next(iter(runs.values()))
    print(f"{count(first.games, 'game')}; the numbered columns count those won in so many guesses.\n")
    rows = [
        [
            strategy,
            opener.upper(),
            f"{run.total:,}",
            f"{run.mean:.4f}",
            f"{1 - run.lost / run.games:.2%}",
            *map(str, [*guess_counts(run), run.worst]),
        ]
        for (strategy, opener), run in runs.items()
    ]
    scores = map(str, winning_scores(first.boards))
    print_table(
        [["strategy", "opener", "total", "mean", "won", *scores, "lost", "worst"], *rows], left=2, words=words
    )
