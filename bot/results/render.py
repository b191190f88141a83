"""Scores and puzzles, each in its title's own terms."""

from bot.dates.puzzles import date_of
from bot.results.rules.results import Result
from bot.titles import Title, title_of
from bot.titles.amounts import DECIMALS
from bot.titles.title import Unit
from bot.wordle.text import count, escape

_SINGULAR = {
    Unit.GUESSES: "guess",
    Unit.MISTAKES: "mistake",
    Unit.HINTS: "hint",
    Unit.EXTRA_GUESSES: "extra guess",
    Unit.STARS: "star",
}


def title_name(slug: str) -> str:
    """Return a title's name, safe for markdown, since an admin may have typed it."""
    title = title_of(slug)
    return escape(title.name) if "/" in slug else title.name


def figure(title: Title, mean: float) -> str:
    """Write a mean: `3.67`, `1:05` or `38,402`. A taught game's small scores may differ only in decimals."""
    if title.is_found_by_name and abs(mean) < 100:
        return bare_score(title, round(mean, 2))
    if title.unit.is_time or title.unit is Unit.SCORE:
        return bare_score(title, round(mean))
    return f"{mean:.2f}"


def bare_score(title: Title, score: float) -> str:
    """Write a score with all of its decimals: `4`, `-3`, `7.125`, `1:05.2` or `38,402`."""
    if not title.unit.is_time:
        return _trimmed(f"{score:z,.{DECIMALS}f}")
    minutes, seconds = divmod(score, 60)
    return _trimmed(f"{minutes:.0f}:{seconds:0{DECIMALS + 3}.{DECIMALS}f}")


def _trimmed(decimal: str) -> str:
    """Strip the trailing zeros from a decimal."""
    return decimal.rstrip("0").removesuffix(".")


def score_in(title: Title, score: float | None) -> str:
    """Write a score in its title's terms: `4/6`, `1 mistake` or `1:05`. None is a loss."""
    if title.out_of:
        return f"{bare_score(title, score) if score else 'X'}/{title.out_of}"
    if score is None:
        return "lost"
    if title.unit in _SINGULAR:
        return count(int(score), _SINGULAR[title.unit], title.unit)
    return bare_score(title, score)


def result_score(result: Result) -> str:
    """Write a result's score, with a star for hard mode."""
    score = score_in(title_of(result.title), result.score if result.won else None)
    return f"{score}\\*" if result.hard else score


def puzzle_number(result: Result) -> int | None:
    """Return the number that its share printed, or else the one that its game's calendar gives its day."""
    calendar = title_of(result.title).calendar
    if calendar and result.number is None:
        return calendar.number_on(date_of(result.puzzle))
    return result.number


def puzzle_name(result: Result) -> str:
    """Name a result's puzzle, such as `Wordle 2,015`."""
    number = puzzle_number(result)
    return title_name(result.title) + ("" if number is None else f" {number:,}")


def band_labels(title: Title) -> list[str]:
    """Label the scores that earn each number of points, best first."""
    last = title.bands[-1]
    if _is_one_by_one(title):
        beyond = last - 1 if title.unit.higher_is_better else last + 1
        is_the_worst = beyond in (title.out_of, 0) or title.unit is Unit.MISTAKES
        return [*map(str, title.bands), str(beyond) if is_the_worst else f"{beyond}+"]
    if title.unit.higher_is_better:
        return [*(f"{bare_score(title, band)}+" for band in title.bands), "less"]
    return [*(f"to {bare_score(title, band)}" for band in title.bands), "more"]


def points_rule(title: Title) -> str:
    """Say in one line how many points a win earns in a title."""
    best = len(title.bands) + 1
    if _is_one_by_one(title) and title.unit.higher_is_better:
        return f"A win earns 1 point more than its {title.unit}."
    if _is_one_by_one(title):
        floor = "" if band_labels(title)[-1].isdigit() else ", and at least 1"
        return f"A win earns {best + title.bands[0]} points less its {title.unit}{floor}."
    side = "from" if title.unit.higher_is_better else "up to"
    steps = ", ".join(
        f"{best - step} {side} {bare_score(title, band)}" for step, band in enumerate(title.bands)
    )
    return f"Points for a win, by {title.unit}: {steps}, and otherwise 1."


def _is_one_by_one(title: Title) -> bool:
    """Return whether a title's bands are consecutive scores that start at 0 or 1."""
    if title.is_found_by_name:  # its scores may fall between the bands, or beyond them
        return False
    return abs(title.bands[-1] - title.bands[0]) == len(title.bands) - 1 and min(title.bands) <= 1


def mean_rule(title: Title) -> str:
    """Say in one line how a title's mean is worked out."""
    if title.out_of:
        return f"The mean counts a loss as {title.out_of + 1}."
    always_scored = title.unit in (Unit.TIME, Unit.TIME_LASTED, Unit.HINTS, Unit.SCORE, Unit.MISTAKES)
    return f"The mean is of {title.unit}{'' if always_scored else ', in the games that have a score'}."
