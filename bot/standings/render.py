"""Tables and their periods, in words."""

from collections.abc import Collection, Iterator, Sequence

from bot.dates.periods import CONTESTS, Length, Span
from bot.dates.puzzles import date_of
from bot.formats import day_text
from bot.results.render import title_name
from bot.results.rules.ranking import Entry
from bot.standings.rules import handicaps
from bot.standings.rules.handicaps import Allowances
from bot.standings.rules.ranking import OVERALL, Measure, Table
from bot.wordle.text import count, dotted, lines, name_text

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# Their bare figures would pass for a mean, or for plain points.
_RANKED_BY: dict[Measure | None, str] = {
    Measure.RATING: "by rating",
    Measure.HANDICAP: "against handicap",
    Measure.GOLF: "golf",
    Measure.GOLF_HANDICAP: "golf with handicaps",
}


def table_name(slug: str) -> str:
    """Return the name of a table's title, or of all games together."""
    return "All games" if slug == OVERALL else title_name(slug)


def table_text(table: Table, page: Sequence[Entry], viewer: int | None) -> str:
    """Write one page of a table. The viewer's own row is always on it."""
    so_far = " so far" if table.span.length in CONTESTS and table.span.last >= table.today else ""
    heading = f"### {table_name(table.slug)} · {span_name(table.span)}{so_far}"
    if not table.entries:
        return lines(heading, f"No {table.wording.made_of} in this period.")
    heading = dotted(heading, _RANKED_BY.get(table.measure))
    own = next((entry for entry in table.entries if entry.player == viewer), None)
    return lines(
        heading,
        (line for entry in page for line in _entry_lines(table, entry)),
        ["⋯", *_entry_lines(table, own)] if own and own not in page else None,
        "You aren't in this table." if viewer and own is None else None,
    )


def figure_text(table: Table, entry: Entry) -> str:
    """Write the figure that an entry is ranked by, such as `12 points`."""
    return table.wording.figure(entry.figure)


def _entry_lines(table: Table, entry: Entry) -> Iterator[str]:
    """Yield one player's lines in a table."""
    who = f"{_place(table, entry)} {name_text(entry.player, entry.name)}"
    if table.measure is None:
        notes = (
            "assisted" if entry.assisted else None,
            "changed" if entry.changed else None,
            "entered by an admin" if entry.entered else None,
        )
        yield dotted(who, f"**{figure_text(table, entry)}**", *notes)
    elif not entry.games:
        yield f"{who}\n-# {count(entry.assisted, 'assisted win')}, not ranked"
    else:
        yield f"{who} · **{figure_text(table, entry)}**"
        yield "-# " + dotted(
            _mean_text(table, entry),
            count(entry.games, "game"),
            None if entry.allowance is None else f"allowance {entry.allowance:.2f} a game",
            f"{entry.missing:,} more to rank" if entry.missing else None,
            f"{entry.assisted} assisted" if entry.assisted else None,
            f"{entry.changed} changed" if entry.changed else None,
            f"{entry.entered} entered by an admin" if entry.entered else None,
        )


def _mean_text(table: Table, entry: Entry) -> str | None:
    """Write the mean that goes beside a rating, whose rule says what a loss counts."""
    return f"mean {entry.mean:.2f}" if table.wording.shows_mean and entry.mean else None


def _place(table: Table, entry: Entry) -> str:
    """Return an entry's medal, or else its place as a number."""
    has_nothing = entry.figure is None or (table.wording.is_a_count and not entry.figure)
    if entry.place in _MEDALS and not has_nothing:
        return _MEDALS[entry.place]
    return f"`{entry.place or '-':>2}`"


def allowance_text(fixed: Allowances, player: int) -> str:
    """Explain a member's allowance, with every figure that it is made from."""
    allowance = fixed.of(player)
    heading = f"### Your allowance is {allowance:.2f} a game"
    if fixed.usual_form is None:
        return lines(
            heading,
            f"Nobody here had played two days in three of any of the {handicaps.MONTHS} months before, "
            "so everyone starts level.",
        )
    use = "Each game that counts earns it on top of its points. In golf, it comes off your strokes."
    months = (
        f"-# Form comes from the {handicaps.MONTHS} months before, but only those in which you played "
        "at least two days in three. A month's points and days leave out its dropped days."
    )
    if player not in fixed.past:
        new = "You have no form here yet, so you get the allowance of the server's middle player."
        return lines(heading, use, new, months)
    form, unlimited = fixed.forms[player], fixed.unlimited(player)
    return lines(
        heading,
        use,
        "**Your points a day**",
        _month_lines(fixed.past[player]),
        f"Your form is their mean, **{form}**. The server's middle form is **{fixed.usual_form}**.",
        f"The middle player gets {handicaps.USUAL_ALLOWANCE}, so your sum is "
        f"{handicaps.USUAL_ALLOWANCE} + {fixed.usual_form} - {form} = **{unlimited}**.",
        f"An allowance is never below 0 or above {handicaps.MOST_ALLOWANCE}, so you get **{allowance:.2f}**."
        if float(unlimited) != allowance
        else None,
        months,
    )


def _month_lines(months: Collection[handicaps.Month]) -> Iterator[str]:
    """Yield the sum for each month of a member's form."""
    for month, taken in zip(months, handicaps.rates_taken(months), strict=True):
        yield f"{short_name(month.span)}: {month.points} points ÷ {month.days} days = {month.rate}"
        if taken != month.rate:
            yield f"-# That is over {handicaps.SLUMP} below your best month, so it counts as {taken}."


def span_name(span: Span) -> str:
    """Name a span of days: `25 Dec 2026`, `21 to 27 Dec 2026`, `December 2026` or `2026`."""
    first = date_of(span.first)
    last = date_of(span.last)
    match span.length:
        case Length.ALL:
            return "All time"
        case Length.YEAR:
            return str(first.year)
        case Length.MONTH:
            return f"{first:%B %Y}"
        case Length.DAY:
            return day_text(first, year=True)
        case Length.WEEK | Length.SEVEN_DAYS | Length.THIRTY_DAYS:
            start = str(first.day) if first.month == last.month else day_text(first)
            return f"{start} to {day_text(last, year=True)}"
        case Length.RANGE:
            is_one_month = first.replace(day=1) == last.replace(day=1)
            start = str(first.day) if is_one_month else day_text(first, year=first.year != last.year)
            return f"{start} to {day_text(last, year=True)}"


def short_name(span: Span) -> str:
    """Name a span of days briefly enough for a button: `25 Dec`, `Dec` or `2026`."""
    first = date_of(span.first)
    return {Length.YEAR: str(first.year), Length.MONTH: f"{first:%b}"}.get(span.length, day_text(first))
