"""Stats, history and receipts, in words."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.scores import figure, puzzle_number, result_score, title_name
from bot.render.text import count, dotted, lines, percent, squares
from bot.rules.calendar import date_of, day_text
from bot.rules.form import TREND_GAMES, Form, Trend, trend_of
from bot.rules.marks import Mark
from bot.rules.players import Palette
from bot.rules.posts import Outcome
from bot.rules.records import Ended, Record, Result, Stats
from bot.titles import Title

_RECEIPTS = {
    Outcome.RECORDED: "Recorded {}.",
    Outcome.LATE: "Recorded {}. Its day is over, so it goes into history but not into streaks or tables.",
    Outcome.KNOWN: "I already had {}.",
    Outcome.OUTRANKED: "Another result stands: {}.",
    Outcome.REMOVED: "Not stored: that puzzle's result was removed, and can't be entered again.",
    Outcome.UNTRACKED: "Not stored: its author opted out with `/me tracking` or `/me erase`.",
    Outcome.SWITCHED_OFF: (
        "Not stored: this server has that game switched off. An admin can use `/setup games`."
    ),
}


def nothing_yet(record: str) -> str:
    if record == Record.DAILY:
        return "No dailies yet. `/play` starts today's."
    return f"No results yet. Paste a {title_name(record)} share in a channel, or use `/submit`."


def stats_text(stats: Stats, title: Title) -> str:
    """The figures at the top of the card."""
    return lines(
        f"{count(stats.games, 'game')} · {percent(stats.wins / stats.games)} won · mean "
        f"{mean_text(stats, title)}",
        f"Current streak {stats.won.current} · best {stats.won.best}",
    )


def streak_notes(stats: Stats, results: Sequence[Result]) -> str:
    """What the card doesn't show."""
    played, late = stats.played, sum(result.late for result in results)
    return lines(
        f"Days in a row played **{played.current}** · best **{played.best}**"
        if played != stats.won
        else None,
        _ended_text(stats.ended) if stats.ended else None,
        f"-# {Mark.HISTORY} Not counted here: {count(late, 'result')} posted after the puzzle's day."
        if late
        else None,
    )


def _ended_text(ended: Ended) -> str:
    day = day_text(date_of(ended.puzzle))
    return f"-# The last streak, of {ended.length}, was ended by {ended.cause} on {day}."


def form_text(form: Form) -> str:
    return lines(
        f"Against the bot: **{form.ahead}** won · **{form.level}** level · **{form.behind}** lost",
        dotted(
            None if form.skill is None else f"Mean skill **{form.skill:.0f}**",
            None if form.luck is None else f"mean luck **{form.luck:.0f}**",
        ),
        "-# Those cover practice games and challenges as well as dailies, if unassisted.",
    )


def reviews_text(reviews: Sequence[tuple[float | None, float]]) -> str | None:
    skill = trend_of([skill for skill, _ in reviews if skill is not None])
    luck = trend_of([luck for _, luck in reviews])
    if luck is None:
        return None
    arrows = "" if luck.change is None else f" Arrows compare the last {TREND_GAMES} with those before."
    return lines(
        dotted(_trend_text("Skill", skill) if skill else None, _trend_text("Luck", luck)),
        f"-# Of 99, over {count(len(reviews), 'unassisted game')} with words.{arrows}",
    )


def _trend_text(name: str, trend: Trend) -> str:
    change = round(trend.change or 0)
    return f"{name} **{trend.mean:.0f}**" + (f" {'▲' if change > 0 else '▼'}{abs(change)}" if change else "")


def mean_text(stats: Stats, title: Title) -> str:
    return "-" if stats.mean is None else figure(title, stats.mean)


def result_line(result: Result) -> str:
    number, day = puzzle_number(result), day_text(date_of(result.puzzle), year=True)
    return dotted(None if number is None else f"**{number:,}**", day, f"**{result_score(result)}**")


def result_label(result: Result) -> str:
    """Without markdown, for a select."""
    return dotted(day_text(date_of(result.puzzle), year=True), result_score(replace(result, hard=False)))


def history_entry(result: Result, palette: Palette, struck: bool) -> str:
    url = link_url(result)
    header = dotted(
        result_line(result),
        "late" if result.late else None,
        "struck by an admin" if struck else None,
        "changed" if result.changed else None,
        "assisted" if result.assisted else None,
        f"[message](<{url}>)" if url else None,
    )
    return lines(header, (f"-# {squares(row, palette)}" for row in result.rows))


def link_url(result: Result) -> str | None:
    return f"https://discord.com/channels/{'/'.join(map(str, result.link))}" if result.link else None


def receipt_text(outcome: Outcome, result: Result | None) -> str:
    return _RECEIPTS.get(outcome, "").format(result and f"{title_name(result.title)} {result_line(result)}")
