"""The ways to rank a table. Each is declared once, in `method_of`: its sums, its order and its words."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np

from bot.database.session import Session
from bot.formats import number_text
from bot.language import tr, tr_count, translatable, with_decimals
from bot.play.races import store as races
from bot.results.render import figure, mean_rule, points_rule, score_in
from bot.results.rules.ranking import Entry
from bot.results.store import scores
from bot.results.store.ledger import Scope
from bot.standings import store
from bot.standings.render import days_text, points_text
from bot.standings.rules.handicaps import with_allowance
from bot.standings.rules.ranking import MOST_STROKES, PAR, Measure, Wording, strokes, with_missing
from bot.standings.rules.ratings import Ratings
from bot.standings.services.handicaps import allowances
from bot.titles import WORDLE, Title
from bot.titles.amounts import DECIMALS

_Sums = Callable[[Session, Scope], Awaitable[list[Entry]]]


@dataclass(frozen=True)
class Method:
    """A way to rank a table: its sums, its order and its wording."""

    sums: _Sums
    wording: Wording
    highest_first: bool = True
    needs_words: bool = False  # so only Wordle and the daily have it
    fits_a_day: bool = False
    decimals: int = 2  # that tell two figures apart


def method_of(measure: Measure, title: Title = WORDLE, dropped: int = 0) -> Method:
    """Return how a measure ranks a title. A table of points leaves out `dropped` worst days."""
    match measure:
        case Measure.POINTS:
            wording = _counting(_points_rule(title, dropped), points_text)
            return Method(partial(store.points, dropped=dropped), wording)
        case Measure.HANDICAP:
            rule = f"{_points_rule(title, dropped)} " + tr("Each counted game also earns your allowance.")
            return Method(partial(_against_handicap, dropped=dropped), Wording(rule, _net_points))
        case Measure.GOLF:
            sums = partial(_golf, partial(store.points, dropped=0))
            return Method(sums, _counting(_golf_rule(title), _strokes_text), highest_first=False)
        case Measure.GOLF_HANDICAP:
            rule = f"{_golf_rule(title)} " + tr("Your allowance comes off each game.")
            sums = partial(_golf, partial(_against_handicap, dropped=0))
            return Method(sums, Wording(rule, _net_strokes), highest_first=False)
        case Measure.MEAN:
            wording = Wording(mean_rule(title), _averaging(partial(figure, title)))
            return Method(store.means, wording, highest_first=title.unit.higher_is_better)
        case Measure.RATING:
            rule = tr(
                "Rating, lowest first: the mean (a loss is 7), adjusted for each day's difficulty "
                "and drawn toward the server's mean for few games."
            )
            wording = Wording(rule, _averaging(partial(number_text, decimals=2)), shows_mean=True)
            return Method(_ratings, wording, needs_words=True, highest_first=False)
        case Measure.WINS:
            rule = tr("Daily wins: days with the best score, of two players or more. A tie counts for each.")
            return Method(store.daily_wins, _counting(rule, _wins_text))
        case Measure.STREAK:
            rule = tr("Streak: the most days won in a row in this period.")
            return Method(store.longest_streaks, _counting(rule, days_text))
        case Measure.SKILL:
            rule = tr("Skill, 0 to 99: how near the guesses came to the best ones, in reviewed games.")
            return _of_reviews("skill", rule)
        case Measure.LUCK:
            rule = tr("Luck, 0 to 99: how kind the colours were, in reviewed games. 50 is usual.")
            return _of_reviews("luck", rule)


def by_score(title: Title) -> Method:
    """Return the method that ranks one day by its scores."""
    wording = Wording(tr("By score; ties share a place."), partial(score_in, title))
    return Method(scores.of_day, wording, decimals=DECIMALS, highest_first=title.unit.higher_is_better)


def overall(titles: Sequence[Title]) -> Method:
    """Return the method that ranks these titles together, whichever one its scope has."""
    rule = tr("In each game, a day's win earns 1 point, and 1 more for each player that it beat.")
    return Method(partial(_placings, titles), _counting(rule, points_text))


def by_rounds_won() -> Method:
    """Return the method that ranks a server's races."""
    rule = tr("Rounds won in this server's races. A round counts if another person played it too.")
    wording = replace(_counting(rule, _wins_text), when_empty=translatable("No races in this period."))
    return Method(races.rounds_won, wording)


def measures_for(title: Title) -> list[Measure]:
    """Return the measures by which a title can be ranked."""
    return [measure for measure in Measure if title.has_words or not method_of(measure).needs_words]


def _of_reviews(name: Literal["skill", "luck"], rule: str) -> Method:
    """Return the method that ranks by the mean of a review's figure, such as skill."""
    write = _averaging(partial(number_text, decimals=1))
    wording = Wording(rule, write, when_empty=translatable("No reviewed games in this period."))
    return Method(partial(store.review_means, figure=name), wording, needs_words=True, fits_a_day=True)


def _counting(rule: str, write: Callable[[int], str]) -> Wording:
    """Return the wording for a measure that counts something."""
    return Wording(rule, lambda number: write(int(number or 0)), is_a_count=True)


def _averaging(write: Callable[[float], str]) -> Callable[[float | None], str]:
    """Return a function that writes an average, which someone who never won may lack."""
    return lambda number: tr("no win") if number is None else write(float(number))


def _wins_text(wins: int) -> str:
    """Write a number of wins."""
    return tr_count("{count} win", "{count} wins", wins)


def _strokes_text(total: int) -> str:
    """Write a golf score."""
    # Translators: as in golf.
    return tr_count("{count} stroke", "{count} strokes", total)


def _net_points(points: float | None) -> str:
    """Write points that include allowances."""
    return tr_count("{count} point", "{count} points", with_decimals(points or 0, 2))


def _net_strokes(total: float | None) -> str:
    """Write a golf score that includes allowances."""
    # Translators: as in golf.
    return tr_count("{count} stroke", "{count} strokes", with_decimals(total or 0, 2))


def _points_rule(title: Title, dropped: int) -> str:
    """Say how points are earned in a title, and how many of everyone's worst days are dropped."""
    sentences = [points_rule(title), tr("A loss or a missed day earns 0.")]
    if dropped:
        sentences.append(
            tr_count(
                "Everyone's worst day is dropped.", "Everyone's {count} worst days are dropped.", dropped
            )
        )
    return " ".join(sentences)


def _golf_rule(title: Title) -> str:
    """Say how golf is scored in a title."""
    if title.has_words:
        win = tr("A win counts its guesses.")
    else:
        win = f"{points_rule(title)} " + tr("A win counts {most} less its points.", most=MOST_STROKES)
    rest = tr("Par is {par}. A loss or a day not played counts {most}.", par=PAR, most=MOST_STROKES)
    return tr("Golf, lowest first.") + f" {win} {rest}"


async def _against_handicap(db: Session, scope: Scope, dropped: int) -> list[Entry]:
    """Return each member's points, with their allowance for each game that isn't dropped."""
    fixed = await allowances(db, scope)
    counted = len(await scope.days_that_count(db)) - dropped
    entries = []
    for entry in await store.points(db, scope, dropped):
        allowance = fixed.of(entry.player)
        net = with_allowance(entry.figure or 0, allowance, entry.games, counted)
        entries.append(replace(entry, figure=net, allowance=allowance))
    return entries


async def _golf(points: _Sums, db: Session, scope: Scope) -> list[Entry]:
    """Turn each member's points into strokes."""
    days = len(await scope.days_that_count(db))
    return [replace(each, figure=strokes(each.figure or 0, days)) for each in await points(db, scope)]


async def _placings(titles: Sequence[Title], db: Session, scope: Scope) -> list[Entry]:
    """Total each player's points for their placings across the titles."""
    totals: dict[int, Entry] = {}
    for title in titles:
        for player, points, games, last in await store.placings(db, replace(scope, title=title)):
            before = totals.get(player, Entry(player, 0, 0, last))
            totals[player] = Entry(
                player, before.figure + points, before.games + games, max(before.last, last)
            )
    return list(totals.values())


async def _ratings(db: Session, scope: Scope) -> list[Entry]:
    """Fit a rating for each player from their scores in a scope."""
    ratings = Ratings(len(scope.days))
    entries: list[Entry] = []
    while some := await store.packed_scores(db, scope, after=entries[-1].player if entries else None):
        for entry, packed in some:
            if packed:
                days, guesses = np.divmod(np.fromstring(packed, np.int64, sep=","), 1 << store.SCORE_BITS)
                ratings.add(entry.player, days, guesses)
                entry = replace(entry, games=len(guesses), mean=float(guesses.mean()))
            entries.append(entry)
    fitted = await asyncio.to_thread(ratings.fit)
    return with_missing([replace(entry, figure=fitted.get(entry.player)) for entry in entries])
