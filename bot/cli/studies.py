"""`tilewise openers` and `tilewise traps`"""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Annotated, Literal

import typer

import solver
from bot.cli.charts import ChartOption, write_chart
from bot.cli.output import (
    JsonOption,
    WordsOption,
    print_json,
    print_table,
    print_text,
    refuse_outside_classic,
)
from bot.errors import Refusal
from bot.hints.studies.render.charts import feedback_chart, heat_map
from bot.hints.studies.render.text import rated_opening_text, trap_text, traps_heading
from bot.hints.studies.rules.openings import best_openings, rate_opening, read_opening
from bot.hints.studies.rules.traps import examine, read_pattern
from bot.members.rules import Palette
from solver import Family, LetterWeights, Opening, WordSet

_USUAL_WEIGHTS = LetterWeights()
_HEAVIEST = 1_000_000


def openers(
    opening: Annotated[list[str] | None, typer.Argument(help="One to three words to rate.")] = None,
    words: WordsOption = WordSet.LIVE,
    by: Annotated[Literal["bits", "letters"], typer.Option(help="What to rank the best by.")] = "bits",
    top: Annotated[int, typer.Option(min=1, max=100, help="How many of each to show.")] = 5,
    place_weight: Annotated[
        float, typer.Option(help="Letter score: the bonus for a usual place.")
    ] = _USUAL_WEIGHTS.place,
    vowel_bonus: Annotated[
        float, typer.Option(help="Letter score: the bonus for a vowel.")
    ] = _USUAL_WEIGHTS.vowel,
    word_weights: Annotated[
        tuple[float, float, float], typer.Option(help="Letter score: what each word counts.")
    ] = _USUAL_WEIGHTS.words,
    chart: ChartOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the best openings, or rate your own."""
    refuse_outside_classic(words, "`tilewise openers`")
    in_range = all(0 <= each <= _HEAVIEST for each in (place_weight, vowel_bonus, *word_weights))
    if not in_range or word_weights[0] == 0:
        raise Refusal(
            f"Weights are numbers from 0 to {_HEAVIEST:,}, and the first word's must be more than 0."
        )
    weights = LetterWeights(place_weight, vowel_bonus, word_weights)
    if opening:
        rated = rate_opening(read_opening(" ".join(opening), words), words, top, weights)
        if chart:
            picture = feedback_chart(rated.opening.words[0], rated.feedback_chances, Palette.STANDARD)
            write_chart(chart, picture.draw())
        if as_json:
            completions = list(map(asdict, rated.completions))
            print_json(**asdict(rated.opening), rank=rated.place, among=rated.among, completions=completions)
        else:
            print_text(rated_opening_text(rated))
        return
    best = best_openings(by, words, top, weights)
    if chart:
        write_chart(chart, heat_map(best.letter_counts, Palette.STANDARD).draw())
    if as_json:
        singles, pairs, sets = (list(map(asdict, openings)) for openings in best.by_size.values())
        print_json(by=by, singles=singles, pairs=pairs, sets=sets)
    else:
        _print_openings(each for openings in best.by_size.values() for each in openings)


def _print_openings(openings: Iterable[Opening]) -> None:
    rows = [
        [
            " ".join(each.words).upper(),
            f"{each.bits:.3f}",
            f"{each.score:.3f}",
            f"{each.mean_left:.2f}",
            str(each.worst_left),
            str(each.in_place),
        ]
        for each in openings
    ]
    print_table([["", "bits", "letter score", "mean left", "worst", "in place"], *rows])


def traps(
    pattern: Annotated[str | None, typer.Argument(help="Four letters and a blank: .ight")] = None,
    words: WordsOption = WordSet.LIVE,
    as_json: JsonOption = False,
) -> None:
    """List the word families that can lose a game, or examine one."""
    refuse_outside_classic(words, "`tilewise traps`")
    if pattern is not None:
        family, separator = examine(read_pattern(pattern), words)
        if as_json:
            print_json(traps=[_fields(family) | {"guess": separator.word, "groups": separator.groups}])
        else:
            print_text(trap_text(family, separator))
    elif as_json:
        print_json(traps=list(map(_fields, solver.traps(words))))
    else:
        print_text(traps_heading(len(solver.traps(words))))
        for family in solver.traps(words):
            print(f"{family.pattern} {len(family.words):2}  {' '.join(family.words)}")


def _fields(family: Family) -> dict[str, object]:
    """Return a family of words for JSON."""
    return {"pattern": family.pattern, "count": len(family.words), "words": family.words}
