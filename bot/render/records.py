"""Stats and history, in words."""

from bot.render.text import count, day_text, lines, percent, score_text, table
from bot.rules.calendar import date_of
from bot.rules.judge import TURNS
from bot.rules.records import Record, Result, Stats

RECORD_NAMES = {Record.WORDLE: "Wordle", Record.DAILY: "Tilewise daily"}
NOTHING_YET = {
    Record.WORDLE: "No results yet. Paste a Wordle share in a channel, or use `/submit`.",
    Record.DAILY: "No games yet. `/play` starts today's.",
}


def stats_text(stats: Stats) -> str:
    mean = f"{stats.mean:.2f}" if stats.mean else "none"
    return lines(
        f"**{count(stats.games, 'game')}** · {percent(stats.wins / stats.games)} won · mean {mean}",
        f"Current streak **{stats.won.current}** · best **{stats.won.best}**",
    )


def distribution_text(stats: Stats) -> str:
    most = max(stats.distribution.values())
    rows = [
        [str(score or "X"), f"{'█' * round(16 * games / most)} {games}".strip()]
        for score in (*range(1, TURNS + 1), None)
        for games in [stats.distribution[score]]
    ]
    return table(rows, left=2)


def result_line(result: Result) -> str:
    day = day_text(date_of(result.puzzle), year=True)
    score = score_text(result.score, result.hard)
    return f"**{result.puzzle:,}** · {day} · **{score}**{' · late' * result.late}"
