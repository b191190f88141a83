"""Stats, history and receipts, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.dates.periods import SEASONS, Span
from bot.dates.puzzles import date_of
from bot.formats import day_text, listing, percent
from bot.members.rules import Palette
from bot.results.render import figure, puzzle_number, result_score, title_name
from bot.results.rules.ledger import Judged, Verdict
from bot.results.rules.reactions import Reaction, Receipt
from bot.results.rules.reports import Outcome, agree
from bot.results.rules.results import Ended, Result, Stats
from bot.standings.render import figure_text, span_name
from bot.standings.rules.ranking import Table
from bot.stats.rules import TREND_GAMES, Form, Trend, trend_of
from bot.titles import Title, title_of
from bot.wordle.text import count, dotted, lines, squares

WHY_LEFT_OUT = {
    Verdict.LATE: "posted late, or from the archive",
    Verdict.STRUCK: "struck by an admin",
    Verdict.HIDDEN: "an admin has left you out of this server's tables",
    Verdict.WEEKEND: "only weekdays count",
    Verdict.UNTRACKED: "your `/me tracking` is off",
    Verdict.GIVEN: "given to another member by an admin",
    Verdict.ELSEWHERE: "you posted or played elsewhere",
}
_RECEIPTS = {
    Outcome.RECORDED: "Recorded {}.",
    Outcome.LATE: "Recorded {}. Its day is over, so it is in its owner's totals, but in no streak or table.",
    Outcome.KNOWN: "I already had {}.",
    Outcome.OUTRANKED: "Another result stands: {}.",
    Outcome.REMOVED: "Not stored: that puzzle's result was removed, and can't be entered again.",
    Outcome.UNTRACKED: "Not stored: its author opted out with `/me tracking` or `/me erase`.",
    Outcome.SWITCHED_OFF: (
        "Not stored: this server has that game switched off. An admin can use `/setup games`."
    ),
}


def nothing_yet(slug: str) -> str:
    """Say how to get a first result in a title."""
    if title_of(slug).is_hosted:
        return "No dailies yet. `/play` starts today's."
    return f"No results yet. Paste a {title_name(slug)} share in a channel, or use `/submit`."


def nothing_counted(title: Title, judged: Sequence[Judged]) -> str:
    """Say why a member has no stats in a title."""
    if not judged:
        return nothing_yet(title.slug)
    if all(each.verdict is Verdict.LATE for each in judged):
        return (
            "Only late results so far: each came after its puzzle's day. Only their owner's totals have them."
        )
    return lines("No result counts here so far.", left_out_notes(judged))


def stats_text(stats: Stats, title: Title) -> str:
    """Write the figures at the top of the stats card."""
    return lines(
        f"{count(stats.games, 'game')} · {percent(stats.wins / stats.games)} won · mean "
        f"{mean_text(stats, title)}",
        f"Current streak {stats.won.current} · best {stats.won.best}",
    )


def streak_notes(stats: Stats) -> str:
    """Write what the card doesn't show of streaks: days played in a row, and what ended the last."""
    played = f"Days in a row played **{stats.played.current}** · best **{stats.played.best}**"
    return lines(
        played if stats.played != stats.won else None, _ended_text(stats.ended) if stats.ended else None
    )


def left_out_notes(judged: Sequence[Judged], totals_have_late: bool = False) -> Iterator[str]:
    """Say which of a member's results this server's tables don't have, and why."""
    verdicts = Counter(each.verdict for each in judged)
    if totals_have_late and (late := verdicts.pop(Verdict.LATE, 0)):
        results = count(late, "late result")
        yield f"-# {Reaction.HISTORY} In your own totals, but in no streak or table: {results}."
    if weekends := verdicts[Verdict.WEEKEND]:
        results = count(weekends, "weekend result")
        if totals_have_late:
            yield f"-# {Reaction.HISTORY} In your own totals, but in no streak or table here: {results}."
        else:
            yield f"-# {Reaction.HISTORY} Not counted here: {results}."
    for verdict, why in (
        (Verdict.LATE, "posted after the puzzle's day"),
        (Verdict.STRUCK, "struck by an admin"),
    ):
        if verdicts[verdict]:
            yield f"-# {Reaction.HISTORY} Not counted here: {count(verdicts[verdict], 'result')} {why}."
    if verdicts[Verdict.ELSEWHERE]:
        results = count(verdicts[Verdict.ELSEWHERE], "result")
        yield f"-# This has {results} from elsewhere, which this server's tables lack."
    if verdicts[Verdict.UNRANKED]:
        yield f"-# Counted, but not ranked: {count(verdicts[Verdict.UNRANKED], 'assisted win')}."
    for verdict in (Verdict.HIDDEN, Verdict.UNTRACKED):
        if verdicts[verdict]:
            yield f"-# Your results are in no table here: {WHY_LEFT_OUT[verdict]}."


def _ended_text(ended: Ended) -> str:
    """Say how long the last streak was, and what ended it."""
    day = day_text(date_of(ended.puzzle))
    return f"-# The last streak, of {ended.length}, was ended by {ended.cause} on {day}."


def form_text(form: Form) -> str:
    """Write a player's record against the bot, and their mean skill and luck."""
    return lines(
        f"Against the bot: **{form.ahead}** won · **{form.level}** level · **{form.behind}** lost",
        dotted(
            None if form.skill is None else f"Mean skill **{form.skill:.0f}**",
            None if form.luck is None else f"mean luck **{form.luck:.0f}**",
        ),
        "-# Those cover dailies, and practice games and challenges of the same variant, if unassisted.",
    )


def reviews_text(reviews: Sequence[tuple[float | None, float]]) -> str | None:
    """Write the mean skill and luck of reviewed results, and how they have moved lately."""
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
    """Write a figure's mean, with an arrow for its change."""
    change = round(trend.change or 0)
    return f"{name} **{trend.mean:.0f}**" + (f" {'▲' if change > 0 else '▼'}{abs(change)}" if change else "")


def mean_text(stats: Stats, title: Title) -> str:
    """Write a player's mean winning score, or a dash if they have none."""
    return "-" if stats.mean is None else figure(title, stats.mean)


def result_line(result: Result) -> str:
    """Write a result's number, date and score."""
    number = puzzle_number(result)
    day = day_text(date_of(result.puzzle), year=True)
    return dotted(None if number is None else f"**{number:,}**", day, f"**{result_score(result)}**")


def result_label(result: Result) -> str:
    """Write a result's date and score without markdown, for a select."""
    return dotted(day_text(date_of(result.puzzle), year=True), result_score(replace(result, hard=False)))


def history_entry(judged: Judged, palette: Palette) -> str:
    """Write one result of `/history`, with its grid."""
    result = judged.result
    url = link_url(result)
    header = dotted(
        result_line(result),
        "late" if result.late else None,
        "struck by an admin" if judged.verdict is Verdict.STRUCK else None,
        "changed" if result.changed else None,
        "entered by an admin" if result.entered else None,
        "assisted" if result.assisted else None,
        f"[message](<{url}>)" if url else None,
    )
    return lines(header, (f"-# {squares(row, palette)}" for row in result.rows))


def link_url(result: Result) -> str | None:
    """Return the address of the message that a result came from, if it is known."""
    return f"https://discord.com/channels/{'/'.join(map(str, result.link))}" if result.link else None


def receipt_text(receipt: Receipt) -> str:
    """Say what became of a submitted result."""
    result = receipt.result
    named = result and f"{title_name(result.title)} {result_line(result)}"
    if (
        result
        and receipt.reported
        and receipt.outcome is Outcome.OUTRANKED
        and agree(result, receipt.reported)
    ):
        named = f"{named}, with another grid"
    return _RECEIPTS.get(receipt.outcome, "").format(named)


def honours_text(month: Table, player: int, seasons: Sequence[Span]) -> str:
    """Write a member's place this month, and the seasons that they have won."""
    own = next((entry for entry in month.entries if entry.player == player and entry.place), None)
    won = Counter(span.length for span in seasons)
    latest = max(seasons, key=lambda span: (SEASONS.index(span.length), span.last), default=None)
    tally = listing([count(won[length], f"{length}ly title") for length in reversed(SEASONS) if won[length]])
    return lines(
        f"This month: place **{own.place}** of {len(month.entries):,}, {figure_text(month, own)}"
        if own
        else None,
        f"🏆 Champion of {span_name(latest)}" if latest else None,
        f"-# {tally} in all" if len(seasons) > 1 else None,
    )
