"""The words around the `/stats` card: totals, streaks, form and honours."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.dates.periods import SEASONS, Length, Span
from bot.dates.puzzles import date_of
from bot.formats import day_text, listing, number_text, percent
from bot.language import tr, tr_count, translatable
from bot.results.render import figure
from bot.results.rules.ledger import Judged, Verdict
from bot.results.rules.reactions import Reaction
from bot.results.rules.results import Ended, Ending, Stats
from bot.standings.render import figure_text, span_name
from bot.standings.rules.ranking import Table
from bot.stats.render.history import WHY_LEFT_OUT, nothing_yet
from bot.stats.rules import TREND_GAMES, Form, Trend, trend_of
from bot.titles import Title
from bot.wordle.text import dotted, lines

_ENDINGS = {
    Ending.LOSS: translatable("The last streak, of {length}, was ended by a loss on {day}."),
    Ending.LATE: translatable("The last streak, of {length}, was ended by a late result on {day}."),
    Ending.MISSED: translatable("The last streak, of {length}, was ended by a missed day on {day}."),
    Ending.STRUCK: translatable("The last streak, of {length}, was ended by an admin's strike on {day}."),
}


def nothing_counted(title: Title, judged: Sequence[Judged]) -> str:
    """Say why a member has no stats in a title."""
    if not judged:
        return nothing_yet(title.slug)
    if all(each.verdict is Verdict.LATE for each in judged):
        return tr(
            "Only late results so far: each came after its puzzle's day. Only their owner's totals have them."
        )
    return lines(tr("No result counts here so far."), left_out_notes(judged))


def stats_text(stats: Stats, title: Title) -> str:
    """Write the figures at the top of the stats card."""
    return lines(
        dotted(
            tr_count("{count} game", "{count} games", stats.games),
            tr("{share} won", share=percent(stats.wins / stats.games)),
            tr("mean {mean}", mean=mean_text(stats, title)),
        ),
        tr("Current streak {current} · best {best}", current=stats.won.current, best=stats.won.best),
    )


def streak_notes(stats: Stats) -> str:
    """Write what the card doesn't show of streaks: days played in a row, and what ended the last."""
    played = tr(
        "Days in a row played **{current}** · best **{best}**",
        current=stats.played.current,
        best=stats.played.best,
    )
    return lines(
        played if stats.played != stats.won else None, _ended_text(stats.ended) if stats.ended else None
    )


def left_out_notes(judged: Sequence[Judged], totals_have_late: bool = False) -> Iterator[str]:
    """Say which of a member's results this server's tables don't have, and why."""
    verdicts = Counter(each.verdict for each in judged)
    for note in _history_notes(verdicts, totals_have_late):
        yield f"-# {Reaction.HISTORY} {note}"
    if elsewhere := verdicts[Verdict.ELSEWHERE]:
        yield "-# " + tr_count(
            "This has {count} result from elsewhere, which this server's tables lack.",
            "This has {count} results from elsewhere, which this server's tables lack.",
            elsewhere,
        )
    if unranked := verdicts[Verdict.UNRANKED]:
        yield "-# " + tr_count(
            "Counted, but not ranked: {count} assisted win.",
            "Counted, but not ranked: {count} assisted wins.",
            unranked,
        )
    for verdict in (Verdict.HIDDEN, Verdict.UNTRACKED):
        if verdicts[verdict]:
            yield "-# " + tr("Your results are in no table here: {reason}.", reason=tr(WHY_LEFT_OUT[verdict]))


def _history_notes(verdicts: Counter[Verdict], totals_have_late: bool) -> Iterator[str]:
    """Count the results that are in a member's history only, by their reason."""
    late = verdicts[Verdict.LATE]
    weekends = verdicts[Verdict.WEEKEND]
    if late and totals_have_late:
        yield tr_count(
            "In your own totals, but in no streak or table: {count} late result.",
            "In your own totals, but in no streak or table: {count} late results.",
            late,
        )
    if weekends and totals_have_late:
        yield tr_count(
            "In your own totals, but in no streak or table here: {count} weekend result.",
            "In your own totals, but in no streak or table here: {count} weekend results.",
            weekends,
        )
    if weekends and not totals_have_late:
        yield tr_count(
            "Not counted here: {count} weekend result.",
            "Not counted here: {count} weekend results.",
            weekends,
        )
    if late and not totals_have_late:
        yield tr_count(
            "Not counted here: {count} result posted after the puzzle's day.",
            "Not counted here: {count} results posted after the puzzle's day.",
            late,
        )
    if struck := verdicts[Verdict.STRUCK]:
        yield tr_count(
            "Not counted here: {count} result struck by an admin.",
            "Not counted here: {count} results struck by an admin.",
            struck,
        )


def _ended_text(ended: Ended) -> str:
    """Say how long the last streak was, and what ended it."""
    day = day_text(date_of(ended.puzzle))
    return f"-# {tr(_ENDINGS[ended.cause], length=ended.length, day=day)}"


def form_text(form: Form) -> str:
    """Write a player's record against the bot, and their mean skill and luck."""
    return lines(
        tr(
            "Against the bot: **{won}** won · **{level}** level · **{lost}** lost",
            won=form.ahead,
            level=form.level,
            lost=form.behind,
        ),
        dotted(
            None if form.skill is None else tr("Mean skill **{skill}**", skill=number_text(form.skill)),
            None if form.luck is None else tr("mean luck **{luck}**", luck=number_text(form.luck)),
        ),
        "-# "
        + tr("Those cover dailies, and practice games and challenges of the same variant, if unassisted."),
    )


def reviews_text(reviews: Sequence[tuple[float | None, float]]) -> str | None:
    """Write the mean skill and luck of reviewed results, and how they have moved lately."""
    skill = trend_of([skill for skill, _ in reviews if skill is not None])
    luck = trend_of([luck for _, luck in reviews])
    if luck is None:
        return None
    note = tr_count(
        "Of 99, over {count} unassisted game with words.",
        "Of 99, over {count} unassisted games with words.",
        len(reviews),
    )
    if luck.change is not None:
        note += " " + tr("Arrows compare the last {games} with those before.", games=TREND_GAMES)
    return lines(
        dotted(_trend_text(tr("Skill"), skill) if skill else None, _trend_text(tr("Luck"), luck)),
        f"-# {note}",
    )


def _trend_text(name: str, trend: Trend) -> str:
    """Write a figure's mean, with an arrow for its change."""
    change = round(trend.change or 0)
    return f"{name} **{trend.mean:.0f}**" + (f" {'▲' if change > 0 else '▼'}{abs(change)}" if change else "")


def mean_text(stats: Stats, title: Title) -> str:
    """Write a player's mean winning score, or a dash if they have none."""
    return "-" if stats.mean is None else figure(title, stats.mean)


def honours_text(month: Table, player: int, seasons: Sequence[Span]) -> str:
    """Write a member's place this month, and the seasons that they have won."""
    own = next((entry for entry in month.entries if entry.player == player and entry.place), None)
    won = Counter(span.length for span in seasons)
    latest = max(seasons, key=lambda span: (SEASONS.index(span.length), span.last), default=None)
    tally = listing([_titles(length, won[length]) for length in reversed(SEASONS) if won[length]])
    this_month = None
    if own:
        this_month = tr(
            "This month: place **{place}** of {players}, {figure}",
            place=own.place,
            players=number_text(len(month.entries)),
            figure=figure_text(month, own),
        )
    return lines(
        this_month,
        "🏆 " + tr("Champion of {period}", period=span_name(latest)) if latest else None,
        "-# " + tr("{titles} in all", titles=tally) if len(seasons) > 1 else None,
    )


def _titles(season: Length, won: int) -> str:
    """Count the weeks, months or years of which a member was champion."""
    if season is Length.WEEK:
        return tr_count("{count} weekly title", "{count} weekly titles", won)
    if season is Length.MONTH:
        return tr_count("{count} monthly title", "{count} monthly titles", won)
    return tr_count("{count} yearly title", "{count} yearly titles", won)
