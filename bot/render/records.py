"""Stats, history and receipts, in words."""

from bot.render.text import count, lines, percent, score_text, squares
from bot.rules.calendar import date_of, day_text
from bot.rules.form import Form
from bot.rules.players import Palette
from bot.rules.posts import Outcome
from bot.rules.records import Ended, Record, Result, Stats

RECORD_NAMES = {Record.WORDLE: "Wordle", Record.DAILY: "Tilewise daily"}
NOTHING_YET = {
    Record.WORDLE: "No results yet. Paste a Wordle share in a channel, or use `/submit`.",
    Record.DAILY: "No dailies yet. `/play` starts today's.",
}
_RECEIPTS = {
    Outcome.RECORDED: "Recorded Wordle {}.",
    Outcome.LATE: "Recorded Wordle {}. It is late, so it goes into history but not into streaks or tables.",
    Outcome.KNOWN: "I already had Wordle {}.",
    Outcome.OUTRANKED: "The first result stands: Wordle {}.",
    Outcome.REMOVED: "Not stored: that puzzle's result was removed, and can't be entered again.",
    Outcome.UNTRACKED: "Not stored: its author opted out with `/me tracking` or `/me erase`.",
}


def stats_text(stats: Stats) -> str:
    won = percent(stats.wins / stats.games)
    return lines(
        f"**{count(stats.games, 'game')}** · {won} won · mean {mean_text(stats)}",
        f"Current streak **{stats.won.current}** · best **{stats.won.best}**",
        f"Days in a row played **{stats.played.current}** · best **{stats.played.best}**",
        _ended_text(stats.ended) if stats.ended else None,
    )


def _ended_text(ended: Ended) -> str:
    day = day_text(date_of(ended.puzzle))
    return f"-# The last streak, of {ended.length}, was ended by {ended.cause} on {day}."


def form_text(form: Form) -> str:
    return lines(
        f"Against the bot: **{form.ahead}** won · **{form.level}** level · **{form.behind}** lost",
        None if form.skill is None else f"Mean skill **{form.skill:.0f}** · mean luck **{form.luck:.0f}**",
    )


def mean_text(stats: Stats) -> str:
    return f"{stats.mean:.2f}" if stats.mean else "-"


def result_line(result: Result) -> str:
    day = day_text(date_of(result.puzzle), year=True)
    return f"**{result.puzzle:,}** · {day} · **{score_text(result.score, result.hard)}**"


def history_entry(result: Result, palette: Palette) -> str:
    notes = (
        ["late"] * result.late
        + ["assisted"] * result.assisted
        + [f"[message](<{url}>)" for url in [link_url(result)] if url]
    )
    return lines(
        " · ".join([result_line(result), *notes]), (f"-# {squares(row, palette)}" for row in result.rows)
    )


def link_url(result: Result) -> str | None:
    return f"https://discord.com/channels/{'/'.join(map(str, result.link))}" if result.link else None


def receipt_text(outcome: Outcome, result: Result | None) -> str:
    return _RECEIPTS.get(outcome, "").format(result and result_line(result))
