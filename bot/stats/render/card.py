"""The `/stats` card: headline figures, the distribution and a calendar."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from babel.dates import get_day_names

from bot.dates.puzzles import date_of
from bot.formats import month_name, number_text, percent
from bot.language import spoken_language, tr, tr_as, tr_count
from bot.members.rules import Palette
from bot.results.render import band_labels, bare_score
from bot.results.rules.results import Result, Stats
from bot.stats.render.totals import mean_text, stats_text
from bot.titles import Title
from bot.wordle.canvas import INK, MUTED, PANEL, PAPER, SOFT, Canvas, Picture, colour
from bot.wordle.text import lines, table

_WIDTH = 600
_MARGIN = 28
_WEEKS = 13
_CELL = 39
_BAR_STEP = 38
_MOST_BARS = 6


class _Bar(NamedTuple):
    label: str
    games: int
    points: int


def stats_picture(
    title: Title, stats: Stats, results: Sequence[Result], today: int, palette: Palette
) -> Picture:
    """Return the stats card, with its figures in words for those who can't see it."""
    by_puzzle = {result.puzzle: result for result in results}
    bars = _bars(title, stats)
    days = (by_puzzle.get(puzzle) for puzzle in range(today - 13, today + 1))
    recent = " ".join(_cell_text(title, result) if result else "-" for result in days)
    wins = ", ".join(tr("{games} in {score}", games=bar.games, score=bar.label) for bar in bars[:-1])
    alt = lines(
        stats_text(stats, title),
        tr(
            "Wins: {wins}. Losses: {losses}. A calendar of scores; the last 14 days: {scores}.",
            wins=wins,
            losses=bars[-1].games,
            scores=recent,
        ),
    )
    most = max(bar.games for bar in bars)
    drawn = [[bar.label, f"{'█' * round(14 * bar.games / most)} {bar.games}".strip()] for bar in bars]
    fallback = lines(
        stats_text(stats, title), table(drawn, left=2), tr("The last 14 days: `{scores}`", scores=recent)
    )
    return Picture("stats.png", partial(_draw, title, stats, by_puzzle, today, palette), alt, fallback)


def _bars(title: Title, stats: Stats) -> list[_Bar]:
    """Return a bar for each number of points, best first, and one for losses."""
    title = replace(title, bands=title.bands[: _MOST_BARS - 1])
    games = Counter[int]()
    for score, times in stats.distribution.items():
        games[title.points(score)] += times
    labels = [*band_labels(title), "X"]
    bars = [_Bar(label, games[points], points) for points, label in enumerate(reversed(labels))]
    bars.reverse()
    return bars


def _cell_text(title: Title, result: Result) -> str:
    """Return a day's score for the calendar, or X for a loss."""
    return bare_score(title, result.score) if result.won and result.score is not None else "X"


def _short_cell_text(title: Title, result: Result) -> str:
    """Cut a score down to fit a day of the calendar: `38,402` is `38k`, and `7.125` is `7.1`."""
    score = result.score
    if score is None or not result.won:
        return "X"
    if abs(score) >= 1000 and not title.unit.is_time:
        return f"{int(score / 1000)}k"
    has_room_for_tenths = -10 < score < 100 and not title.unit.is_time
    return bare_score(title, int(score * 10) / 10 if has_room_for_tenths else int(score))


def _draw(title: Title, stats: Stats, results: dict[int, Result], today: int, palette: Palette) -> bytes:
    """Draw the card of statistics: totals, distribution of scores and calendar."""
    bars = _bars(title, stats)
    calendar_top = 184 + len(bars) * _BAR_STEP
    canvas = Canvas(_WIDTH, calendar_top + 300)
    headlines = [
        # Translators: the label under the number of games, in a picture. At most 12 characters.
        (tr_count("game", "games", stats.games), number_text(stats.games)),
        # Translators: each of these four is a label under a figure, of at most 12 characters.
        (tr_as("stats card", "won"), percent(stats.wins / stats.games)),
        (tr_as("stats card", "mean win"), mean_text(stats, title)),
        (tr_as("stats card", "streak"), str(stats.won.current)),
        (tr_as("stats card", "best"), str(stats.won.best)),
    ]
    across = (_WIDTH - 2 * _MARGIN) / len(headlines)
    for place, (label, text) in enumerate(headlines):
        x = _MARGIN + (place + 0.5) * across
        size = 38 if len(text) < 6 else 30
        canvas.text(x, 54, text, size, anchor="mm", bold=True, width=across - 12)
        canvas.text(x, 92, label, 22, SOFT, "mm", width=across - 8)
    _draw_distribution(canvas, 130, bars, palette)
    _draw_calendar(canvas, calendar_top, title, results, today, palette)
    return canvas.png()


def _draw_distribution(canvas: Canvas, top: int, bars: list[_Bar], palette: Palette) -> None:
    most = max(bar.games for bar in bars)
    longest_label = max(len(bar.label) for bar in bars)
    left = _MARGIN + 21 + 13 * longest_label
    for row, bar in enumerate(bars):
        y = top + row * _BAR_STEP
        length = max(4, (512 - left) * bar.games / most)
        canvas.text(left - 16, y + 15, bar.label, 24, SOFT, "rm")
        shade = _shade(bar.points, palette) if bar.games else MUTED
        canvas.box(left, y, length, 30, shade, 5)
        ink = INK if bar.games else SOFT
        canvas.text(left + 10 + length, y + 15, number_text(bar.games), 24, ink)


def _draw_calendar(
    canvas: Canvas, top: int, title: Title, results: dict[int, Result], today: int, palette: Palette
) -> None:
    monday = today - date_of(today).weekday()
    first = monday - 7 * (_WEEKS - 1)
    left = _MARGIN + 34
    for row, initial in get_day_names("narrow", "stand-alone", spoken_language().locale).items():
        canvas.text(_MARGIN + 10, top + (row + 0.45) * _CELL, initial, 20, SOFT, "mm")
    for puzzle in range(first, today + 1):
        week, row = divmod(puzzle - first, 7)
        x = left + week * _CELL
        y = top + row * _CELL
        result = results.get(puzzle)
        if date_of(puzzle).day == 1:
            canvas.text(x, top - 22, month_name(date_of(puzzle), short=True), 22, SOFT)
        counted = result is not None and not result.late
        shade = _shade(title.points(result.score, result.lost), palette) if result and counted else PANEL
        canvas.box(x, y, _CELL - 4, _CELL - 4, shade, 6)
        if result:
            text = _short_cell_text(title, result)
            size = 22 if len(text) <= 2 else 54 // len(text)
            ink = PAPER if counted else SOFT
            canvas.text(x + 17, y + 17, text, size, ink, "mm", bold=counted)


def _shade(points: int, palette: Palette) -> str:
    """Return the colour for a result that earned so many points."""
    if not points:
        return SOFT
    return colour("g" if points > 2 else "y", palette)
