"""Tables, in words."""

from collections.abc import Iterator, Sequence

from bot.dates.periods import SEASONS
from bot.results.render import title_name
from bot.results.rules.ranking import Entry
from bot.standings.render.periods import span_name
from bot.standings.rules.ranking import OVERALL, Measure
from bot.standings.rules.tables import Table
from bot.wordle.text import count, dotted, lines, name_text

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def table_name(slug: str) -> str:
    return "All games" if slug == OVERALL else title_name(slug)


def table_text(table: Table, page: Sequence[Entry], viewer: int | None) -> str:
    """The viewer's own row is always on it."""
    so_far = " so far" if table.span.length in SEASONS and table.span.last >= table.today else ""
    heading = f"### {table_name(table.record)} · {span_name(table.span)}{so_far}"
    if not table.entries:
        return lines(heading, f"No {table.wording.made_of} in this period.")
    if table.measure is Measure.RATING:  # a bare 3.15 would pass for a mean
        heading += " · by rating"
    own = next((entry for entry in table.entries if entry.player == viewer), None)
    return lines(
        heading,
        (line for entry in page for line in _entry_lines(table, entry)),
        ["⋯", *_entry_lines(table, own)] if own and own not in page else None,
        "You aren't in this table." if viewer and own is None else None,
    )


def figure_text(table: Table, entry: Entry) -> str:
    return table.wording.figure(entry.figure)


def _entry_lines(table: Table, entry: Entry) -> Iterator[str]:
    who = f"{_place(table, entry)} {name_text(entry.player, entry.name)}"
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
    return f"mean {entry.mean:.2f}" if table.wording.shows_mean and entry.mean else None


def _place(table: Table, entry: Entry) -> str:
    has_nothing = entry.figure is None or (table.wording.is_a_count and not entry.figure)
    if entry.place in _MEDALS and not has_nothing:
        return _MEDALS[entry.place]
    return f"`{entry.place or '-':>2}`"
