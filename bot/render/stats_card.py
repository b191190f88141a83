"""The `/stats` card: headline figures, the distribution and a calendar."""

from collections.abc import Sequence
from functools import partial

from bot.render.canvas import INK, MUTED, PANEL, PAPER, SOFT, Canvas, Picture, colour
from bot.render.records import mean_text, stats_text
from bot.render.text import lines, percent, table
from bot.rules.calendar import date_of
from bot.rules.judge import TURNS
from bot.rules.players import Palette
from bot.rules.records import Result, Stats

_SCORES = (*range(1, TURNS + 1), None)
_WIDTH, _MARGIN = 600, 28
_WEEKS, _CELL = 13, 39


def stats_picture(stats: Stats, results: Sequence[Result], today: int, palette: Palette) -> Picture:
    by_puzzle = {result.puzzle: result for result in results}
    wins = ", ".join(f"{stats.distribution[score]} in {score}" for score in range(1, TURNS + 1))
    days = (by_puzzle.get(puzzle) for puzzle in range(today - 13, today + 1))
    recent = " ".join(str(result.score or "X") if result else "-" for result in days)
    alt = (
        f"{stats_text(stats)}\n"
        f"Wins: {wins}. Losses: {stats.distribution[None]}. A calendar of scores; the last 14 days: {recent}."
    )
    most = max(stats.distribution.values())
    bars = [
        [
            str(score or "X"),
            f"{'█' * round(16 * stats.distribution[score] / most)} {stats.distribution[score]}".strip(),
        ]
        for score in _SCORES
    ]
    fallback = lines(stats_text(stats), table(bars, left=2), f"The last 14 days: `{recent}`")
    return Picture("stats.png", partial(_draw, stats, by_puzzle, today, palette), alt, fallback)


def _draw(stats: Stats, results: dict[int, Result], today: int, palette: Palette) -> bytes:
    canvas = Canvas(_WIDTH, 750)
    headlines = {
        "games": f"{stats.games:,}",
        "won": percent(stats.wins / stats.games),
        "mean": mean_text(stats),
        "streak": str(stats.won.current),
        "best": str(stats.won.best),
    }
    for place, (label, figure) in enumerate(headlines.items()):
        x = _MARGIN + (place + 0.5) * (_WIDTH - 2 * _MARGIN) / len(headlines)
        canvas.text(x, 54, figure, 38, anchor="mm", bold=True)
        canvas.text(x, 92, label, 22, SOFT, "mm")
    _draw_distribution(canvas, 130, stats, palette)
    _draw_calendar(canvas, 450, results, today, palette)
    return canvas.png()


def _draw_distribution(canvas: Canvas, top: int, stats: Stats, palette: Palette) -> None:
    most = max(stats.distribution.values())
    for row, score in enumerate(_SCORES):
        y, games = top + row * 38, stats.distribution[score]
        length = max(4, 450 * games / most)
        canvas.text(_MARGIN + 10, y + 15, str(score or "X"), 24, SOFT, "mm")
        canvas.box(_MARGIN + 34, y, length, 30, _shade(score, palette) if games else MUTED, 5)
        canvas.text(_MARGIN + 44 + length, y + 15, f"{games:,}", 24, INK if games else SOFT)


def _draw_calendar(
    canvas: Canvas, top: int, results: dict[int, Result], today: int, palette: Palette
) -> None:
    first, left = today - date_of(today).weekday() - 7 * (_WEEKS - 1), _MARGIN + 34
    for row, initial in enumerate("MTWTFSS"):
        canvas.text(_MARGIN + 10, top + (row + 0.45) * _CELL, initial, 20, SOFT, "mm")
    for puzzle in range(first, today + 1):
        week, row = divmod(puzzle - first, 7)
        x, y, result = left + week * _CELL, top + row * _CELL, results.get(puzzle)
        if date_of(puzzle).day == 1:
            canvas.text(x, top - 22, f"{date_of(puzzle):%b}", 22, SOFT)
        counted = result is not None and not result.late
        canvas.box(
            x, y, _CELL - 4, _CELL - 4, _shade(result.score, palette) if result and counted else PANEL, 6
        )
        if result:
            canvas.text(
                x + 17, y + 17, str(result.score or "X"), 22, PAPER if counted else SOFT, "mm", counted
            )


def _shade(score: int | None, palette: Palette) -> str:
    return SOFT if score is None else colour("g" if score <= 4 else "y", palette)
