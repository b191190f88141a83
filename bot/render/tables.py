"""Tables, in words."""

from collections.abc import Iterator, Sequence

from bot.render.periods import span_name
from bot.render.scores import figure, points_rule, score_in, title_name
from bot.render.text import count, dotted, lines, name_text
from bot.rules.periods import SEASONS
from bot.rules.seasons import OVERALL, Entry, Measure
from bot.rules.standings import Table
from bot.titles import Title, title_of
from bot.titles.title import Unit

MEASURE_NAMES = {measure: measure.value for measure in Measure} | {Measure.WINS: "daily wins"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_RULES = {
    None: "By score; ties share a place.",
    Measure.RATING: "Rating, lowest first: the mean (a loss is 7), adjusted for each day's difficulty "
    "and drawn toward the server's mean for few games.",
    Measure.WINS: "Daily wins: days with the best score, of two players or more. A tie counts for each.",
    Measure.STREAK: "Streak: the most days won in a row in this period.",
    Measure.SKILL: "Skill, 0 to 99: how near the guesses came to the best ones, in reviewed games.",
    Measure.LUCK: "Luck, 0 to 99: how kind the colours were, in reviewed games. 50 is usual.",
}
_OVERALL_RULE = "In each game, each day's best earns 3 points, the second 2, and any other win 1."


def record_name(record: str) -> str:
    return "All games" if record == OVERALL else title_name(record)


def table_text(table: Table, page: Sequence[Entry], viewer: int | None) -> str:
    """The viewer's own row is always on it."""
    so_far = " so far" if table.span.length in SEASONS and table.span.last >= table.today else ""
    heading = f"### {record_name(table.record)} · {span_name(table.span)}{so_far}"
    if not table.entries:
        what = "reviewed games" if table.measure in (Measure.SKILL, Measure.LUCK) else "results"
        return lines(heading, f"No {what} in this period.")
    own = next((entry for entry in table.entries if entry.player == viewer), None)
    return lines(
        heading,
        (line for entry in page for line in _entry_lines(table, entry)),
        ["⋯", *_entry_lines(table, own)] if own and own not in page else None,
        "You aren't in this table." if viewer and own is None else None,
        f"-# {rule_text(table)}",
    )


def rule_text(table: Table) -> str:
    if table.record == OVERALL:
        return _OVERALL_RULE
    title = title_of(table.record)
    if table.measure is Measure.MEAN:
        return mean_rule(title)
    if table.measure is not Measure.POINTS:
        return _RULES[table.measure]
    worst = "worst day is" if table.dropped == 1 else f"{table.dropped} worst days are"
    dropped = f" Everyone's {worst} dropped." if table.dropped else ""
    return f"{points_rule(title)} A loss or a missed day earns 0.{dropped}"


def figure_text(table: Table, entry: Entry) -> str:
    value = entry.figure
    match table.measure:
        case None:
            return score_in(title_of(table.record), None if value is None else int(value))
        case _ if value is None:
            return "no win"
        case Measure.MEAN:
            return figure(title_of(table.record), float(value))
        case Measure.RATING:
            return f"{value:.2f}"
        case Measure.SKILL | Measure.LUCK:
            return f"{value:.1f}"
    noun = {Measure.POINTS: "point", Measure.WINS: "win", Measure.STREAK: "day"}[table.measure]
    return count(int(value), noun)


def _entry_lines(table: Table, entry: Entry) -> Iterator[str]:
    who = f"{_place(entry)} {name_text(entry.player, entry.name)}"
    if table.measure is None:
        notes = ("assisted" if entry.assisted else None, "changed" if entry.changed else None)
        yield dotted(who, f"**{figure_text(table, entry)}**", *notes)
    elif not entry.games:
        yield f"{who}\n-# {count(entry.assisted, 'assisted win')}, not ranked"
    else:
        yield f"{who} · **{figure_text(table, entry)}**"
        yield "-# " + dotted(
            _mean_text(table, entry),
            count(entry.games, "game"),
            f"{entry.missing:,} more to rank" if entry.missing else None,
            f"{entry.assisted} assisted" if entry.assisted else None,
            f"{entry.changed} changed" if entry.changed else None,
        )


def _mean_text(table: Table, entry: Entry) -> str | None:
    """Beside the rating, whose rule says what a loss counts."""
    return f"mean {entry.mean:.2f}" if table.measure is Measure.RATING and entry.mean else None


def mean_rule(title: Title) -> str:
    if title.out_of:
        return f"The mean counts a loss as {title.out_of + 1}."
    always_scored = title.unit in (Unit.TIME, Unit.HINTS, Unit.SCORE, Unit.MISTAKES)
    return f"The mean is of {title.unit}{'' if always_scored else ', in the games that have a score'}."


def _place(entry: Entry) -> str:
    if entry.place in _MEDALS and entry.figure is not None:
        return _MEDALS[entry.place]
    return f"`{entry.place or '-':>2}`"
