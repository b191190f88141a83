"""`tilewise simulate`"""

from collections.abc import Mapping
from functools import partial
from itertools import product
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

import solver
from bot.cli.answers import read_answers
from bot.cli.files import write_chart
from bot.cli.output import (
    STRATEGY_HELP,
    ChartOption,
    FamiliarOption,
    HardOption,
    JsonOption,
    SeedOption,
    WordsOption,
    print_json,
    print_table,
)
from bot.render.charts import guess_counts, simulation_chart
from bot.rules.advice import OPTIMAL, known_strategy
from bot.rules.judge import listed_word
from solver import Position, Simulation, WordSet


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
) -> None:
    """Play every answer, and count the guesses."""
    asked = [name.strip().lower() for name in _split(strategy)]
    named = [known_strategy(name) for name in asked if name != "all"]
    if not named:
        named = [OPTIMAL]
    names = solver.strategies() if "all" in asked else named
    openers = [listed_word(word, words) for word in _split(opener)]
    plans = list(product(names, openers or [""]))
    wanted = _answers(answers, words)
    runs = {}
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        for name, first in plans:
            if not first:
                ranking = solver.rank(Position((), hard, words, familiar), 1, strategy=name, seed=seed)
                first = ranking.suggestions[0].word
            task = progress.add_task(f"{name} from {first}", total=len(wanted))
            advance = partial(progress.advance, task)
            runs[name, first] = solver.simulate(
                words=words,
                hard=hard,
                opener=first,
                answers=wanted,
                progress=advance,
                strategy=name,
                seed=seed,
                familiar=familiar,
            )
    if chart:
        labelled = {f"{name} from {first.upper()}": run for (name, first), run in runs.items()}
        write_chart(chart, simulation_chart(labelled))
    if as_json:
        every = [_fields(*key, run) for key, run in runs.items()]
        print_json(**every[0], runs=every)
    else:
        _print_runs(runs, len(wanted))


def _split(options: list[str] | None) -> list[str]:
    return [part for option in options or () for part in option.split(",")]


def _answers(path: Path | None, words: WordSet) -> list[str]:
    if path is None:
        return list(solver.answers(words))
    if str(path) == WordSet.ORIGINAL and not path.exists():
        return list(solver.answers(WordSet.ORIGINAL))
    return read_answers(path, words)


def _fields(strategy: str, opener: str, run: Simulation) -> dict[str, object]:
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


def _print_runs(runs: Mapping[tuple[str, str], Simulation], games: int) -> None:
    print(f"{games:,} games; the numbered columns count those won in so many guesses.\n")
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
    print_table([["strategy", "opener", "total", "mean", "won", *"123456", "lost", "worst"], *rows], left=2)
