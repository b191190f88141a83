"""Stats, history and receipts, in words."""

from bot.render.text import count, dotted, lines, percent, score_text, squares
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
    """The figures at the top of the card."""
    return lines(
        f"{count(stats.games, 'game')} · {percent(stats.wins / stats.games)} won · mean {mean_text(stats)}",
        f"Current streak {stats.won.current} · best {stats.won.best}",
    )


def streak_notes(stats: Stats) -> str:
    """What the card doesn't show."""
    played = stats.played
    return lines(
        f"Days in a row played **{played.current}** · best **{played.best}**"
        if played != stats.won
        else None,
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


def result_label(result: Result) -> str:
    """Without markdown, for a select."""
    return f"{day_text(date_of(result.puzzle), year=True)} · {score_text(result.score)}"


def history_entry(result: Result, palette: Palette) -> str:
    url = link_url(result)
    header = dotted(
        result_line(result),
        "late" if result.late else None,
        "assisted" if result.assisted else None,
        f"[message](<{url}>)" if url else None,
    )
    return lines(header, (f"-# {squares(row, palette)}" for row in result.rows))


def link_url(result: Result) -> str | None:
    return f"https://discord.com/channels/{'/'.join(map(str, result.link))}" if result.link else None


def receipt_text(outcome: Outcome, result: Result | None) -> str:
    return _RECEIPTS.get(outcome, "").format(result and result_line(result))
