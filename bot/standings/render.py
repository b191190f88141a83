"""Tables and their periods, in words."""

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from bot.dates.periods import CONTESTS, Length, Span
from bot.dates.puzzles import date_of
from bot.formats import date_text, day_text, month_name, number_text
from bot.language import tr, tr_as, tr_count, translatable
from bot.results.render import title_name
from bot.results.rules.ranking import Entry
from bot.standings.rules import handicaps
from bot.standings.rules.handicaps import Allowances
from bot.standings.rules.ranking import OVERALL, Measure, Table
from bot.wordle.text import dotted, labelled, lines, name_text

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# Their bare figures would pass for a mean, or for plain points.
_RANKED_BY: dict[Measure | None, str] = {
    Measure.RATING: translatable("by rating"),
    Measure.HANDICAP: translatable("against handicap"),
    Measure.GOLF: translatable("golf"),
    Measure.GOLF_HANDICAP: translatable("golf with handicaps"),
}


class MeasureNames(NamedTuple):
    """What a measure is called, not yet translated."""

    choice: str  # of `/leaderboard by:`
    in_menu: str


def names_of(measure: Measure) -> MeasureNames:
    """Return a measure's names."""
    match measure:
        case Measure.POINTS:
            return MeasureNames(translatable("points"), translatable("By points"))
        case Measure.HANDICAP:
            return MeasureNames(translatable("handicap"), translatable("By handicap"))
        case Measure.GOLF:
            return MeasureNames(translatable("golf"), translatable("By golf"))
        case Measure.GOLF_HANDICAP:
            return MeasureNames(translatable("golf with handicaps"), translatable("By golf with handicaps"))
        case Measure.MEAN:
            # Translators: the average score.
            return MeasureNames(translatable("mean"), translatable("By mean"))
        case Measure.RATING:
            return MeasureNames(translatable("rating"), translatable("By rating"))
        case Measure.WINS:
            return MeasureNames(translatable("daily wins"), translatable("By daily wins"))
        case Measure.STREAK:
            return MeasureNames(translatable("streak"), translatable("By streak"))
        case Measure.SKILL:
            return MeasureNames(translatable("skill"), translatable("By skill"))
        case Measure.LUCK:
            return MeasureNames(translatable("luck"), translatable("By luck"))


def table_name(slug: str) -> str:
    """Return the name of a table's title, or of all games together."""
    return tr("All games") if slug == OVERALL else title_name(slug)


def table_text(table: Table, page: Sequence[Entry], viewer: int | None) -> str:
    """Write one page of a table. The viewer's own row is always on it."""
    period = span_name(table.span)
    if table.span.length in CONTESTS and table.span.last >= table.today:
        # Translators: a heading. {period} is such as "December 2026".
        period = tr("{period} so far", period=period)
    heading = f"### {table_name(table.slug)} · {period}"
    if not table.entries:
        return lines(heading, tr(table.wording.when_empty))
    if table.measure in _RANKED_BY:
        heading = dotted(heading, tr(_RANKED_BY[table.measure]))
    own = next((entry for entry in table.entries if entry.player == viewer), None)
    return lines(
        heading,
        (line for entry in page for line in _entry_lines(table, entry)),
        ["⋯", *_entry_lines(table, own)] if own and own not in page else None,
        tr("You aren't in this table.") if viewer and own is None else None,
    )


def figure_text(table: Table, entry: Entry) -> str:
    """Write the figure that an entry is ranked by, such as `12 points`."""
    return table.wording.figure(entry.figure)


def points_text(points: int) -> str:
    """Write a number of points."""
    return tr_count("{count} point", "{count} points", points)


def days_text(days: int) -> str:
    """Write a number of days."""
    return tr_count("{count} day", "{count} days", days)


def games_text(games: int) -> str:
    """Write a number of games played."""
    return tr_count("{count} game", "{count} games", games)


def players_text(players: int) -> str:
    """Write a number of players."""
    return tr_count("{count} player", "{count} players", players)


def others_text(others: int) -> str:
    """Write the last item of a list of names that has no room for them all."""
    # Translators: people, as in "Ada, Ben and 3 others".
    return tr_count("{count} other", "{count} others", others)


def champion_text(season: Span, names: str, champions: int) -> str:
    """Write the line that names a season's champions."""
    # Translators: {period} is such as "2026", "December 2026" or "21 to 27 Dec 2026".
    return "🏆 " + tr_count(
        "Champion of {period}: {names}",
        "Champions of {period}: {names}",
        champions,
        period=span_name(season),
        names=names,
    )


def game_notes(entry: Entry) -> list[str]:
    """Say whether a single game was assisted, changed or entered by an admin."""
    marks = [
        (entry.assisted, tr_as("a result", "assisted")),
        (entry.changed, tr_as("a result", "changed")),
        (entry.entered, tr_as("a result", "entered by an admin")),
    ]
    return [note for times, note in marks if times]


def _entry_lines(table: Table, entry: Entry) -> Iterator[str]:
    """Yield one player's lines in a table."""
    who = f"{_place(table, entry)} {name_text(entry.player, entry.name)}"
    if table.measure is None:
        yield dotted(who, f"**{figure_text(table, entry)}**", *game_notes(entry))
    elif not entry.games:
        yield who
        yield "-# " + tr_count(
            "{count} assisted win, not ranked", "{count} assisted wins, not ranked", entry.assisted
        )
    else:
        yield f"{who} · **{figure_text(table, entry)}**"
        yield "-# " + dotted(*_details(table, entry))


def _details(table: Table, entry: Entry) -> Iterator[str]:
    """Yield the pieces of the small print under a player's figure."""
    if table.wording.shows_mean and entry.mean:  # beside a rating, whose rule says what a loss counts
        yield tr("mean {mean}", mean=number_text(entry.mean, 2))
    yield games_text(entry.games)
    if entry.allowance is not None:
        # Translators: the points that a handicap adds to each game.
        yield tr("allowance {allowance} a game", allowance=_hundredths(entry.allowance))
    if entry.missing:
        # Translators: so many more games are needed to get a place in the table.
        yield tr_count("{count} more to rank", "{count} more to rank", entry.missing)
    if entry.assisted:
        # Translators: so many of a player's results had help.
        yield tr_count("{count} assisted", "{count} assisted", entry.assisted)
    if entry.changed:
        # Translators: so many of a player's results.
        yield tr_count("{count} changed", "{count} changed", entry.changed)
    if entry.entered:
        # Translators: so many of a player's results.
        yield tr_count("{count} entered by an admin", "{count} entered by an admin", entry.entered)


def _place(table: Table, entry: Entry) -> str:
    """Return an entry's medal, or else its place as a number."""
    has_nothing = entry.figure is None or (table.wording.is_a_count and not entry.figure)
    if entry.place in _MEDALS and not has_nothing:
        return _MEDALS[entry.place]
    return f"`{entry.place or '-':>2}`"


def allowance_text(fixed: Allowances, player: int) -> str:
    """Explain a member's allowance, with every figure that it is made from."""
    allowance = fixed.of(player)
    heading = "### " + tr("Your allowance is {allowance} a game", allowance=_hundredths(allowance))
    if fixed.usual_form is None:
        level = tr(
            "Nobody here had played two days in three of any of the {months} months before, "
            "so everyone starts level.",
            months=handicaps.MONTHS,
        )
        return lines(heading, level)
    # Translators: "it" is the allowance.
    use = tr("Each game that counts earns it on top of its points. In golf, it comes off your strokes.")
    months = "-# " + tr(
        "Form comes from the {months} months before, but only those in which you played "
        "at least two days in three. A month's points and days leave out its dropped days.",
        months=handicaps.MONTHS,
    )
    if player not in fixed.past:
        new = tr("You have no form here yet, so you get the allowance of the server's middle player.")
        return lines(heading, use, new, months)
    form, middle = _hundredths(fixed.forms[player]), _hundredths(fixed.usual_form)
    usual, unlimited = _hundredths(handicaps.USUAL_ALLOWANCE), fixed.unlimited(player)
    working = f"{usual} + {middle} - {form} = **{_hundredths(unlimited)}**"
    limited = tr(
        "An allowance is never below 0 or above {most}, so you get **{allowance}**.",
        most=_hundredths(handicaps.MOST_ALLOWANCE),
        allowance=_hundredths(allowance),
    )
    return lines(
        heading,
        use,
        "**" + tr("Your points a day") + "**",
        _month_lines(fixed.past[player]),
        tr(
            "Your form is their mean, **{form}**. The server's middle form is **{middle}**.",
            form=form,
            middle=middle,
        ),
        tr("The middle player gets {allowance}, so your sum is {sum}.", allowance=usual, sum=working),
        limited if float(unlimited) != allowance else None,
        months,
    )


def _month_lines(months: Collection[handicaps.Month]) -> Iterator[str]:
    """Yield the sum for each month of a member's form."""
    for month, taken in zip(months, handicaps.rates_taken(months), strict=True):
        days = days_text(month.days)
        yield labelled(
            short_name(month.span), f"{points_text(month.points)} ÷ {days} = {_hundredths(month.rate)}"
        )
        if taken != month.rate:
            yield "-# " + tr(
                "That is over {gap} below your best month, so it counts as {rate}.",
                gap=_hundredths(handicaps.SLUMP),
                rate=_hundredths(taken),
            )


def _hundredths(number: Decimal | float) -> str:
    """Write a figure of a handicap, which has two decimals."""
    return number_text(float(number), 2)


def span_name(span: Span) -> str:
    """Name a span of days: `25 Dec 2026`, `21 to 27 Dec 2026`, `December 2026` or `2026`."""
    first = date_of(span.first)
    last = date_of(span.last)
    match span.length:
        case Length.ALL:
            return tr("All time")
        case Length.YEAR:
            return str(first.year)
        case Length.MONTH:
            return date_text(first, "yMMMM")
        case Length.DAY:
            return day_text(first, year=True)
        case Length.WEEK | Length.SEVEN_DAYS | Length.THIRTY_DAYS | Length.RANGE:
            if first.replace(day=1) == last.replace(day=1):
                # Translators: days of one month, as in "21 to 27 Dec 2026". {day} is a bare number.
                return tr("{day} to {date}", day=first.day, date=day_text(last, year=True))
            start = day_text(first, year=span.length is Length.RANGE and first.year != last.year)
            # Translators: two dates, as in "28 Nov to 4 Dec 2026".
            return tr("{start} to {end}", start=start, end=day_text(last, year=True))


def short_name(span: Span) -> str:
    """Name a span of days briefly enough for a button: `25 Dec`, `Dec` or `2026`."""
    first = date_of(span.first)
    names = {Length.YEAR: str(first.year), Length.MONTH: month_name(first, short=True)}
    return names.get(span.length, day_text(first))
