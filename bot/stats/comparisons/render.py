"""Two members side by side, in words and as a chart."""

from functools import partial

from bot.dates.puzzles import date_of
from bot.formats import day_text
from bot.members.rules import Palette
from bot.results.render import figure, mean_rule, title_name
from bot.results.rules.results import Streak
from bot.stats.comparisons.rules import FORM_GAMES, Comparison
from bot.wordle.canvas import MUTED, SOFT, Canvas, Picture, colour
from bot.wordle.text import count, dotted, lines, squares

_COLOURS = "gy"  # of the two sides
_WIDTHS = (6, 2)  # of their lines, since colour is never the only signal
_DAYS_DRAWN = 90


def comparison_text(
    both: Comparison, names: tuple[str, str], streaks: tuple[Streak, Streak], palette: Palette
) -> str:
    """Write the days that each of two members won, with their means and streaks."""
    heading = f"### {names[0]} and {names[1]} · {title_name(both.title.slug)}"
    if not both.days:
        return lines(heading, "There is no day yet on which both have a ranked result.")
    first, level, second = both.record
    sides = []
    for side, wins in enumerate((first, second)):
        mean = both.mean(side)
        streak = streaks[side]
        sides.append(f"{squares(_COLOURS[side], palette)} **{names[side]}** won {count(wins, 'day')}")
        mean_text = None if mean is None else f"mean {figure(both.title, mean)}"
        sides.append("-# " + dotted(mean_text, f"streak {streak.current}, best {streak.best}"))
    return lines(
        heading,
        f"Both played on {count(len(both.days), 'day')}, and were level on {level:,}.",
        sides,
        f"-# {mean_rule(both.title)} In the chart, the thick line is {names[0]}."
        if len(both.days) > 1
        else None,
    )


def form_chart(both: Comparison, palette: Palette) -> Picture | None:
    """Return a chart of two members' form, or None if they share fewer than two days."""
    if len(both.days) < 2:
        return None
    latest = f"{both.form(0)[-1]:.1f} for the first player and {both.form(1)[-1]:.1f} for the second"
    text = f"Mean points over the last {FORM_GAMES} shared days: {latest}."
    return Picture("form.png", partial(_draw, both, palette), f"A line chart of form. {text}", text)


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
    canvas.text(28, 38, f"Form: the mean points of {FORM_GAMES} games in a row", 24)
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
