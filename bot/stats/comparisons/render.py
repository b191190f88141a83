"""Two members side by side, in words and as a chart."""

from functools import partial

from bot.dates.puzzles import date_of
from bot.formats import day_text, listing, number_text
from bot.language import tr, tr_count
from bot.members.rules import Palette
from bot.results.render import figure, mean_rule, title_name
from bot.results.rules.results import Streak
from bot.stats.comparisons.rules import FORM_GAMES, Comparison
from bot.wordle.canvas import MUTED, SOFT, Canvas, Picture, colour
from bot.wordle.text import dotted, lines, squares

_COLOURS = "gy"  # of the two sides
_WIDTHS = (6, 2)  # of their lines, since colour is never the only signal
_DAYS_DRAWN = 90


def comparison_text(
    both: Comparison, names: tuple[str, str], streaks: tuple[Streak, Streak], palette: Palette
) -> str:
    """Write the days that each of two members won, with their means and streaks."""
    heading = f"### {listing(names)} · {title_name(both.title.slug)}"
    if not both.days:
        return lines(heading, tr("There is no day yet on which both have a ranked result."))
    first, level, second = both.record
    sides = []
    for side, wins in enumerate((first, second)):
        mean = both.mean(side)
        streak = streaks[side]
        won = tr_count("**{name}** won {count} day", "**{name}** won {count} days", wins, name=names[side])
        sides.append(f"{squares(_COLOURS[side], palette)} {won}")
        mean_text = None if mean is None else tr("mean {mean}", mean=figure(both.title, mean))
        streak_text = tr("streak {current}, best {best}", current=streak.current, best=streak.best)
        sides.append("-# " + dotted(mean_text, streak_text))
    legend = tr("In the chart, the thick line is {name}.", name=names[0])
    return lines(
        heading,
        tr_count(
            "Both played on {count} day, and were level on {level}.",
            "Both played on {count} days, and were level on {level}.",
            len(both.days),
            level=number_text(level),
        ),
        sides,
        f"-# {mean_rule(both.title)} {legend}" if len(both.days) > 1 else None,
    )


def form_chart(both: Comparison, palette: Palette) -> Picture | None:
    """Return a chart of two members' form, or None if they share fewer than two days."""
    if len(both.days) < 2:
        return None
    text = tr(
        "Mean points over the last {days} shared days: "
        "{first} for the first player and {second} for the second.",
        days=FORM_GAMES,
        first=number_text(both.form(0)[-1], 1),
        second=number_text(both.form(1)[-1], 1),
    )
    return Picture("form.png", partial(_draw, both, palette), f"{tr('A line chart of form.')} {text}", text)


def _draw(both: Comparison, palette: Palette) -> bytes:
    """Draw a chart of two players' form."""
    canvas = Canvas(600, 380)
    left = 64
    right = 572
    bottom = 320
    height = 240
    forms = [both.form(side)[-_DAYS_DRAWN:] for side in (0, 1)]
    low = int(min(map(min, forms)))
    high = int(max(map(max, forms))) + 1
    heading = tr("Form: the mean points of {games} games in a row", games=FORM_GAMES)
    canvas.text(28, 38, heading, 24, width=right - 28)
    for level in range(low, high + 1):
        y = bottom - height * (level - low) / (high - low)
        canvas.box(left, y, right - left, 1, MUTED)
        canvas.text(left - 12, y, str(level), 22, SOFT, "rm")
    for form, shade, width in zip(forms, _COLOURS, _WIDTHS, strict=True):
        step = (right - left) / (len(form) - 1)
        points = [
            (left + day * step, bottom - height * (value - low) / (high - low))
            for day, value in enumerate(form)
        ]
        canvas.line(points, colour(shade, palette), width)
    days = both.days[-_DAYS_DRAWN:]
    for x, (result, _), anchor in ((left, days[0], "lm"), (right, days[-1], "rm")):
        canvas.text(x, bottom + 30, day_text(date_of(result.puzzle), year=True), 22, SOFT, anchor)
    return canvas.png()
