"""Recaps, champions' posts and `/today`, in words."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from statistics import fmean

from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of
from bot.decoding.rules import BotsDay
from bot.formats import day_text, listing
from bot.language import tr, tr_count, translatable
from bot.members.rules import Palette
from bot.recaps.news.render import finding_text
from bot.recaps.rules import Crowning, DayInReview, DayView
from bot.results.render import figure
from bot.results.rules.ledger import Verdict
from bot.results.rules.ranking import Entry
from bot.results.rules.reasons import Explanation
from bot.standings.render import champion_text, figure_text, game_notes, players_text, span_name, table_name
from bot.standings.rules.ranking import Table, leaders
from bot.stats.render.history import WHY_LEFT_OUT
from bot.stats.render.reasons import explanation_text
from bot.titles import title_of
from bot.wordle.seen import grid_score
from bot.wordle.text import dotted, escape, labelled, lines, name_text, score_text, squares

_LONGEST_POST = 1850
_LONGEST_SCREEN = 3800
_NAMES_A_LINE = (500, 40, 20, 10, 5, 2)  # as many as fit
_LONGEST_SCORES = 360  # characters, which is about ten lines of a phone
_MOST_SCORES = 7
_MOST_OTHERS = 3
_NOTHING_COUNTS = translatable("No result counts for that day any more.")
_PODIUM = 3
_MOST_UNCLAIMED = 5
_FEWEST_REVIEWERS = 2


def recap_text(day: DayInReview, footer: str | None) -> str:
    """Write a day's recap to fit a phone: the news and scores of one title, and a line for the others."""
    if not day.tables:  # it was posted before its results were taken back
        return lines(_recap_heading(day), tr(_NOTHING_COUNTS))
    main, *others = (_without_leavers(table, day) for table in day.tables)
    news = [finding_text(each, title_of(main.slug), day.puzzle, day.names) for each in day.news]
    scores = _fitting(
        lambda most: lines(_score_lines(main, most)[:_MOST_SCORES], _the_rest(main, _MOST_SCORES)),
        _LONGEST_SCORES,
    )
    unlisted = len(others[_MOST_OTHERS:])
    # Translators: games such as Connections, which the recap has no room for.
    more = tr_count("and {count} more game", "and {count} more games", unlisted)
    return lines(
        _recap_heading(day),
        news,
        ("\n" if news else "") + _day_heading(main, day.usual),
        scores,
        (
            labelled(f"**{table_name(each.slug)}**", _score_lines(each, _PODIUM)[0])
            for each in others[:_MOST_OTHERS]
        ),
        f"-# {more}" if unlisted else None,
        footer,
    )


def all_scores_text(day: DayInReview, reviewed: Mapping[str, Sequence[Table]]) -> str:
    """Write every title's scores of a day, with the best played and the luckiest game of each."""

    def title_lines(table: Table, most: int) -> Iterator[str]:
        """Yield the lines of one title."""
        yield "\n" + _day_heading(table, day.usual if table is day.tables[0] else None)
        yield from _score_lines(_without_leavers(table, day), most)[:most]
        yield from _the_rest(table, most)
        skill_and_luck = [_without_leavers(each, day) for each in reviewed[table.slug]]
        yield from _skill_and_luck(tr("Best played"), skill_and_luck, most)

    heading = "### " + tr("All scores of {date}", date=day_text(date_of(day.puzzle)))
    if not day.tables:
        return lines(heading, tr(_NOTHING_COUNTS))
    return _fitting(
        lambda most: lines(heading, *(title_lines(table, most) for table in day.tables)), _LONGEST_SCREEN
    )


def _recap_heading(day: DayInReview) -> str:
    """Write a recap's heading."""
    return "### " + tr("Recap of {date}", date=day_text(date_of(day.puzzle)))


def _without_leavers(table: Table, day: DayInReview) -> Table:
    """Return a table in which those who have left the server keep their scores, but not their names."""
    leaver = tr("a former member")
    entries = [each if each.player in day.names else replace(each, name=leaver) for each in table.entries]
    return replace(table, entries=entries)


def crowning_text(span: Span, crowning: Crowning, footer: str | None) -> str:
    """Write a season's champions' post, with as many names as fit."""
    if not crowning.tables:  # it was posted before its results were taken back
        return lines(f"### {span_name(span)}", tr("No result counts for that period any more."))
    return _fitting(lambda most: lines(_crowning_lines(span, crowning, most), footer))


def today_text(day: DayView, palette: Palette, explanations: Sequence[Explanation]) -> str:
    """Write `/today`: what the viewer has left to play, their notes, the scores and the bot's game."""
    is_today = day.puzzle == day.today
    date = day_text(date_of(day.puzzle))
    heading = "### " + (tr("Today, {date}", date=date) if is_today else date)
    left = [table_name(slug) for slug in day.usual if day.verdicts.get(slug) in (None, Verdict.GIVEN)]
    status = []
    if not day.counts:
        status.append(tr("This day doesn't count here, and ends no streak."))
    elif is_today:
        status.append(
            tr("**Left for you to play:** {games}", games=listing(left))
            if left
            else tr("You have played all your games.")
        )
    notes = list(map(explanation_text, explanations))
    for verdict, why in WHY_LEFT_OUT.items():
        told = {
            share.title
            for each in explanations
            for share in each.left_out(verdict)
            if share.puzzle == day.puzzle
        }
        untold = [slug for slug in day.verdicts if day.verdicts[slug] is verdict and slug not in told]
        if names := [table_name(slug) for slug in untold]:
            status.append(_not_counted_text(names, tr(why)))
    shown = [table for table in day.tables if table.entries or (day.counts and table.slug in day.usual)]
    footer = _bot_grid_text(day.bot, palette)
    return _fitting(
        lambda most: lines(heading, status, notes, *(_today_lines(table, most) for table in shown), footer),
        _LONGEST_SCREEN,
    )


def _not_counted_text(games: Sequence[str], reason: str) -> str:
    """Say why the viewer's results in some games don't count here."""
    # Translators: your result in one game or several, such as "Wordle and Connections".
    return tr_count(
        "Your {games} isn't counted here: {reason}.",
        "Your {games} aren't counted here: {reason}.",
        len(games),
        games=listing(games),
        reason=reason,
    )


def bot_score_text(bot: BotsDay) -> str:
    """Write the score of the bot's own game in small print."""
    return f"-# {_bots_sentence(score_text(grid_score(bot.grid)), bot.is_decoded)}"


def _bot_grid_text(bot: BotsDay, palette: Palette) -> str | None:
    """Write the bot's own grid for a day, if it has played."""
    if not bot.grid:
        return None
    sentence = _bots_sentence(f"**{score_text(grid_score(bot.grid))}**", bot.is_decoded)
    return lines(f"\n{sentence}", (f"-# {squares(row, palette)}" for row in bot.grid))


def _bots_sentence(score: str, is_decoded: bool) -> str:
    """Give the bot's own score, and say if it was against its own reading of the word."""
    if is_decoded:
        return "🤖 " + tr(
            "My Wordle was {score}, but only if I read the word rightly from your colours.", score=score
        )
    # Translators: the bot played knowing only the group's grids. {score} is such as "3/6".
    return "🤖 " + tr("From your colours alone, my Wordle was {score}.", score=score)


def _fitting(write: Callable[[int], str], longest: int = _LONGEST_POST) -> str:
    """Write a text with fewer and fewer names to a line until it fits, or else cut it short."""
    for most in _NAMES_A_LINE:
        if len(text := write(most)) <= longest:
            return text
    return text[:longest].rpartition("\n")[0]


def _today_lines(table: Table, most: int) -> list[str]:
    """Return one title's heading and scores for the post of today's results."""
    players = players_text(len(table.entries)) if table.entries else tr("nobody yet")
    scores = _score_lines(table, most)[:most]
    return [f"\n**{table_name(table.slug)}** · {players}", *scores, *_the_rest(table, most)]


def _by_score(table: Table) -> list[list[Entry]]:
    """Group a table's neighbouring entries that have the same score."""
    return [list(alike) for _, alike in groupby(table.entries, lambda entry: (entry.figure, not entry.games))]


def _score_lines(table: Table, most: int) -> list[str]:
    """Write a line for each score, with those who made it."""
    found = []
    for alike in _by_score(table):
        crown = "👑 " if alike[0].place == 1 and alike[0].figure is not None else ""
        unranked = "" if alike[0].games else " (" + tr("not ranked") + ")"
        found.append(f"{crown}**{figure_text(table, alike[0])}**{unranked} {_names(alike, most)}")
    return found


def _the_rest(table: Table, most: int) -> Iterator[str]:
    """Count the players below the best few scores, if there are any."""
    if rest := sum(map(len, _by_score(table)[most:])):
        # Translators: more players.
        yield "-# " + tr_count("and {count} more", "and {count} more", rest)


def _day_heading(table: Table, usual: float | None) -> str:
    """Write the line above a title's scores: how many played, and their mean."""
    title = title_of(table.slug)
    scores = [entry.mean for entry in table.entries if entry.games and entry.mean is not None]
    mean = tr("mean {mean}", mean=figure(title, fmean(scores))) if scores else None
    if scores and usual is not None:
        mean = tr(
            "mean {mean}, usually {usual}", mean=figure(title, fmean(scores)), usual=figure(title, usual)
        )
    return dotted(f"**{table_name(table.slug)}**", players_text(len(table.entries)), mean)


def _crowning_lines(span: Span, crowning: Crowning, most: int) -> Iterator[str]:
    """Yield the lines that announce a season's champions."""
    main, *others = crowning.tables
    champions = leaders(main.entries)
    yield f"### 🏆 {table_name(main.slug)} · {span_name(span)}"
    if champions:
        yield _win_text(span, len(champions), _names(champions, most), figure_text(main, champions[0]))
    else:
        yield tr("Nobody won a game.")
    for place in range(2, _PODIUM + 1):
        if alike := [entry for entry in main.entries if entry.place == place and entry.figure]:
            yield f"{'🥈' if place == 2 else '🥉'} {_names(alike, most)} · {figure_text(main, alike[0])}"
    net = crowning.against_handicap
    if champions and net and len(net.entries) > 1 and any(entry.allowance for entry in net.entries):
        best = leaders(net.entries)
        yield "⛳ " + dotted(
            tr("Against handicap: {names}", names=_names(best, most)), figure_text(net, best[0])
        )
    yield from _skill_and_luck(tr("Most skilful"), crowning.skill_and_luck, most)
    for table in others:
        if best := leaders(table.entries):
            yield dotted(
                labelled(f"**{table_name(table.slug)}**", _names(best, most)), figure_text(table, best[0])
            )
    for table in crowning.shorter:
        if best := leaders(table.entries):
            champion = champion_text(table.span, _names(best, _PODIUM), len(best))
            yield dotted(champion, figure_text(table, best[0]))


def _win_text(season: Span, champions: int, names: str, score: str) -> str:
    """Say who has won a week, a month or a year."""
    if season.length is Length.WEEK:
        # Translators: {score} is such as "12 points", and isn't declined.
        return tr_count(
            "**{names}** wins the week, with {score}.",
            "**{names}** share the week, with {score}.",
            champions,
            names=names,
            score=score,
        )
    if season.length is Length.MONTH:
        return tr_count(
            "**{names}** wins the month, with {score}.",
            "**{names}** share the month, with {score}.",
            champions,
            names=names,
            score=score,
        )
    return tr_count(
        "**{names}** wins the year, with {score}.",
        "**{names}** share the year, with {score}.",
        champions,
        names=names,
        score=score,
    )


def _skill_and_luck(skill_label: str, tables: Sequence[Table], most: int) -> Iterator[str]:
    """Yield lines that name the most skilful and the luckiest, if enough were reviewed."""
    for label, table in zip((f"🧠 {skill_label}", "🍀 " + tr("Luckiest")), tables, strict=False):
        ranked = sum(bool(entry.place) for entry in table.entries)
        if ranked >= _FEWEST_REVIEWERS and (best := leaders(table.entries)):
            mark = tr("{figure} of 99", figure=figure_text(table, best[0]))
            yield dotted(labelled(label, _names(best, most)), mark)


def unclaimed_text(scores: Mapping[str, int | None]) -> str | None:
    """List the scores in the official app's summary that no member has claimed."""
    if not scores:
        return None
    named = [f"{escape(name)} {score_text(score)}" for name, score in scores.items()][:_MOST_UNCLAIMED]
    return "\n" + tr("In the Wordle app too, but I don't know who they are: {names}", names=", ".join(named))


def _names(entries: Sequence[Entry], most: int) -> str:
    """List the first few entries' names with their notes, and count the rest."""
    names = ", ".join(name_text(each.player, each.name) + _notes(each) for each in entries[:most])
    if more := len(entries[most:]):
        return tr_count("{names} and {count} more", "{names} and {count} more", more, names=names)
    return names


def _notes(entry: Entry) -> str:
    """Say whether a single game was assisted, changed or entered by an admin."""
    notes = game_notes(entry)
    return f" ({', '.join(notes)})" if notes and entry.games <= 1 else ""
