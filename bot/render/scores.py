"""Scores and puzzles, each in its title's own terms."""

from bot.render.text import count, escape, score_text
from bot.rules.calendar import puzzle_on
from bot.rules.records import Result
from bot.titles import Title, title_of
from bot.titles.title import Unit

_SINGULAR = {
    Unit.GUESSES: "guess",
    Unit.MISTAKES: "mistake",
    Unit.HINTS: "hint",
    Unit.EXTRA_GUESSES: "extra guess",
    Unit.STARS: "star",
}


def title_name(slug: str) -> str:
    """For markdown, since an admin may have typed it."""
    title = title_of(slug)
    return escape(title.name) if "/" in slug else title.name


def figure(title: Title, score: float) -> str:
    """A bare score or mean: `4`, `3.67`, `1:05` or `38,402`."""
    if title.unit.is_time:
        minutes, seconds = divmod(round(score), 60)
        return f"{minutes}:{seconds:02}"
    return f"{score:,.0f}" if isinstance(score, int) or title.unit is Unit.SCORE else f"{score:.2f}"


def score_in(title: Title, score: int | None) -> str:
    """`4/6`, `1 mistake` or `1:05`. None is a loss."""
    if title.out_of:
        return f"{score or 'X'}/{title.out_of}"
    if score is None:
        return "lost"
    return (
        count(score, _SINGULAR[title.unit], title.unit) if title.unit in _SINGULAR else figure(title, score)
    )


def result_score(result: Result) -> str:
    if result.hard:
        return score_text(result.score, hard=True)
    return score_in(title_of(result.title), result.score if result.won else None)


def puzzle_number(result: Result) -> int | None:
    day_zero = title_of(result.title).day_zero
    return result.puzzle - puzzle_on(day_zero) if day_zero else result.number


def puzzle_name(result: Result) -> str:
    """`Wordle 2,015`"""
    number = puzzle_number(result)
    return title_name(result.title) + ("" if number is None else f" {number:,}")


def band_labels(title: Title) -> list[str]:
    """The scores that earn each number of points, best first."""
    last = title.bands[-1]
    if _is_one_by_one(title):
        beyond = last - 1 if title.unit.higher_is_better else last + 1
        is_the_worst = beyond in (title.out_of, 0) or title.unit is Unit.MISTAKES
        return [*map(str, title.bands), str(beyond) if is_the_worst else f"{beyond}+"]
    if title.unit.higher_is_better:
        return [*(f"{figure(title, band)}+" for band in title.bands), "less"]
    return [*(f"to {figure(title, band)}" for band in title.bands), "more"]


def points_rule(title: Title) -> str:
    """What a win earns, in one line."""
    best = len(title.bands) + 1
    if _is_one_by_one(title) and title.unit.higher_is_better:
        return f"A win earns 1 point more than its {title.unit}."
    if _is_one_by_one(title):
        floor = "" if band_labels(title)[-1].isdigit() else ", and at least 1"
        return f"A win earns {best + title.bands[0]} points less its {title.unit}{floor}."
    side = "from" if title.unit.higher_is_better else "up to"
    steps = ", ".join(f"{best - step} {side} {figure(title, band)}" for step, band in enumerate(title.bands))
    return f"Points for a win, by {title.unit}: {steps}, and otherwise 1."


def _is_one_by_one(title: Title) -> bool:
    return abs(title.bands[-1] - title.bands[0]) == len(title.bands) - 1 and min(title.bands) <= 1


def mean_rule(title: Title) -> str:
    if title.out_of:
        return f"The mean counts a loss as {title.out_of + 1}."
    always_scored = title.unit in (Unit.TIME, Unit.TIME_LASTED, Unit.HINTS, Unit.SCORE, Unit.MISTAKES)
    return f"The mean is of {title.unit}{'' if always_scored else ', in the games that have a score'}."
