"""Scores and puzzles, each in its title's own terms."""

from bot.dates.puzzles import date_of
from bot.formats import number_text
from bot.language import tr, tr_as, tr_count, translatable
from bot.results.rules.results import Result
from bot.titles import Title, shown_name, title_of
from bot.titles.amounts import DECIMALS
from bot.titles.title import Unit
from bot.wordle.text import escape


def title_name(slug: str) -> str:
    """Return a title's name, safe for markdown, since an admin may have typed it."""
    title = title_of(slug)
    return escape(title.name) if "/" in slug else shown_name(title)


def figure(title: Title, mean: float) -> str:
    """Write a mean: `3.67`, `1:05` or `38,402`. A taught game's small scores may differ only in decimals."""
    if title.is_found_by_name and abs(mean) < 100:
        return bare_score(title, round(mean, 2))
    if title.unit.is_time or title.unit is Unit.SCORE:
        return bare_score(title, round(mean))
    return number_text(mean, 2)


def bare_score(title: Title, score: float) -> str:
    """Write a score with all of its decimals: `4`, `-3`, `7.125`, `1:05.2` or `38,402`."""
    if not title.unit.is_time:
        return _with_its_decimals(score)
    minutes, seconds = divmod(round(score, DECIMALS), 60)
    padding = "0" if seconds < 10 else ""
    return f"{minutes:.0f}:{padding}{_with_its_decimals(seconds)}"


def _with_its_decimals(number: float) -> str:
    """Write a number with as many decimals as it has."""
    _, _, decimals = f"{number:.{DECIMALS}f}".partition(".")
    return number_text(number, len(decimals.rstrip("0")))


def score_in(title: Title, score: float | None) -> str:
    """Write a score in its title's terms: `4/6`, `1 mistake` or `1:05`. None is a loss."""
    if title.out_of:
        return f"{bare_score(title, score) if score else 'X'}/{title.out_of}"
    if score is None:
        return tr_as("in place of a score", "lost")
    match title.unit:
        case Unit.GUESSES:
            return tr_count("{count} guess", "{count} guesses", int(score))
        case Unit.MISTAKES:
            return tr_count("{count} mistake", "{count} mistakes", int(score))
        case Unit.HINTS:
            return tr_count("{count} hint", "{count} hints", int(score))
        case Unit.EXTRA_GUESSES:
            return tr_count("{count} extra guess", "{count} extra guesses", int(score))
        case Unit.STARS:
            return tr_count("{count} star", "{count} stars", int(score))
        case Unit.TIME | Unit.TIME_LASTED | Unit.SCORE | Unit.COUNT:
            return bare_score(title, score)


def _unit_label(unit: Unit) -> str:
    """Name what a score counts, as a label that stands alone."""
    match unit:
        case Unit.GUESSES:
            return tr_as("what a score counts", "guesses")
        case Unit.MISTAKES:
            return tr_as("what a score counts", "mistakes")
        case Unit.HINTS:
            return tr_as("what a score counts", "hints")
        case Unit.EXTRA_GUESSES:
            return tr_as("what a score counts", "extra guesses")
        case Unit.TIME:
            return tr_as("what a score counts", "time")
        case Unit.STARS:
            return tr_as("what a score counts", "stars")
        case Unit.SCORE:
            return tr_as("what a score counts", "score")
        case Unit.COUNT:
            return tr_as("what a score counts", "count")
        case Unit.TIME_LASTED:
            return tr_as("what a score counts", "time lasted")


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
    return title_name(result.title) + ("" if number is None else f" {number_text(number)}")


def band_labels(title: Title) -> list[str]:
    """Label the scores that earn each number of points, best first."""
    last = title.bands[-1]
    if _is_one_by_one(title):
        beyond = last - 1 if title.unit.higher_is_better else last + 1
        is_the_worst = beyond in (title.out_of, 0) or title.unit is Unit.MISTAKES
        return [*map(str, title.bands), str(beyond) if is_the_worst else f"{beyond}+"]
    if title.unit.higher_is_better:
        return [*(f"{bare_score(title, band)}+" for band in title.bands), tr_as("a chart's last bar", "less")]
    # Translators: a chart's label for the scores up to this one. Keep it very short.
    labels = [tr("to {score}", score=bare_score(title, band)) for band in title.bands]
    return [*labels, tr_as("a chart's last bar", "more")]


def points_rule(title: Title) -> str:
    """Say in one line how many points a win earns in a title."""
    best = len(title.bands) + 1
    unit = _unit_label(title.unit)
    if _is_one_by_one(title) and title.unit.higher_is_better:
        return tr("A win earns 1 point more than its score ({unit}).", unit=unit)
    if _is_one_by_one(title):
        top = best + title.bands[0]
        has_floor = not band_labels(title)[-1].isdigit()
        if has_floor:
            return tr(
                "A win earns {points} points less its score ({unit}), and at least 1.", points=top, unit=unit
            )
        if title.unit is Unit.GUESSES:
            return tr("A win earns {points} points less its guesses.", points=top)
        return tr("A win earns {points} points less its score ({unit}).", points=top, unit=unit)
    if title.unit.higher_is_better:
        # Translators: the points for a score of at least this, as in "5 from 900".
        step = translatable("{points} from {score}")
    else:
        # Translators: the points for a score of at most this, as in "5 up to 0:30".
        step = translatable("{points} up to {score}")
    steps = ", ".join(
        tr(step, points=best - place, score=bare_score(title, band)) for place, band in enumerate(title.bands)
    )
    return tr("Points for a win ({unit}): {steps}, and otherwise 1.", unit=unit, steps=steps)


def _is_one_by_one(title: Title) -> bool:
    """Return whether a title's bands are consecutive scores that start at 0 or 1."""
    if title.is_found_by_name:  # its scores may fall between the bands, or beyond them
        return False
    return abs(title.bands[-1] - title.bands[0]) == len(title.bands) - 1 and min(title.bands) <= 1


def mean_rule(title: Title) -> str:
    """Say in one line how a title's mean is worked out."""
    if title.out_of:
        return tr("The mean counts a loss as {score}.", score=title.out_of + 1)
    unit = _unit_label(title.unit)
    if title.unit in (Unit.TIME, Unit.TIME_LASTED, Unit.HINTS, Unit.SCORE, Unit.MISTAKES):
        return tr("The mean is of every game ({unit}).", unit=unit)
    return tr("The mean is of the games that have a score ({unit}).", unit=unit)


def message_url(link: tuple[int | None, int, int]) -> str:
    """Return the address of a message from its server, channel and id. A DM has no server."""
    server, channel, message = link
    return f"https://discord.com/channels/{server or '@me'}/{channel}/{message}"
