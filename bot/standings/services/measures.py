"""The ways to rank a table. Each is declared once, in `method_of`: its sums, its order and its words."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np

from bot.database.session import Session
from bot.play.races import store as races
from bot.results.render import figure, mean_rule, points_rule, score_in
from bot.results.rules.ranking import Entry
from bot.results.store import scores
from bot.results.store.ledger import Scope
from bot.standings import store
from bot.standings.rules.handicaps import with_allowance
from bot.standings.rules.ranking import MOST_STROKES, PAR, Measure, Wording, strokes, with_missing
from bot.standings.rules.ratings import Ratings
from bot.standings.services.handicaps import allowances
from bot.titles import WORDLE, Title
from bot.titles.amounts import DECIMALS
from bot.wordle.text import count

_NO_WIN = "no win"
_Sums = Callable[[Session, Scope], Awaitable[list[Entry]]]


@dataclass(frozen=True)
class Method:
    """A way to rank a table: its sums, its order and its wording."""

    name: str
    sums: _Sums
    highest_first: bool
    wording: Wording
    needs_words: bool = False  # so only Wordle and the daily have it
    fits_a_day: bool = False
    decimals: int = 2  # that tell two figures apart


def method_of(measure: Measure, title: Title = WORDLE, dropped: int = 0) -> Method:
    """Return how a measure ranks a title. A table of points leaves out `dropped` worst days."""
    match measure:
        case Measure.POINTS:
            rule = f"{points_rule(title)} A loss or a missed day earns 0.{_dropped_text(dropped)}"
            return Method("points", partial(store.points, dropped=dropped), True, _counting(rule, "point"))
        case Measure.HANDICAP:
            rule = method_of(Measure.POINTS, title, dropped).wording.rule
            wording = Wording(f"{rule} Each counted game also earns your allowance.", _net("{:,.2f} points"))
            return Method("handicap", partial(_against_handicap, dropped=dropped), True, wording)
        case Measure.GOLF:
            sums = partial(_golf, partial(store.points, dropped=0))
            return Method("golf", sums, False, _counting(_golf_rule(title), "stroke"))
        case Measure.GOLF_HANDICAP:
            rule = f"{_golf_rule(title)} Your allowance comes off each game."
            sums = partial(_golf, partial(_against_handicap, dropped=0))
            return Method("golf with handicaps", sums, False, Wording(rule, _net("{:,.2f} strokes")))
        case Measure.MEAN:
            wording = Wording(
                mean_rule(title), lambda mean: _NO_WIN if mean is None else figure(title, float(mean))
            )
            return Method("mean", store.means, title.unit.higher_is_better, wording)
        case Measure.RATING:
            rule = (
                "Rating, lowest first: the mean (a loss is 7), adjusted for each day's difficulty "
                "and drawn toward the server's mean for few games."
            )
            return Method(
                "rating", _ratings, False, Wording(rule, _decimals(2), shows_mean=True), needs_words=True
            )
        case Measure.WINS:
            rule = "Daily wins: days with the best score, of two players or more. A tie counts for each."
            return Method("daily wins", store.daily_wins, True, _counting(rule, "win"))
        case Measure.STREAK:
            rule = "Streak: the most days won in a row in this period."
            return Method("streak", store.longest_streaks, True, _counting(rule, "day"))
        case Measure.SKILL:
            return _of_reviews(
                "skill", "Skill, 0 to 99: how near the guesses came to the best ones, in reviewed games."
            )
        case Measure.LUCK:
            return _of_reviews(
                "luck", "Luck, 0 to 99: how kind the colours were, in reviewed games. 50 is usual."
            )


def by_score(title: Title) -> Method:
    """Return the method that ranks one day by its scores."""
    wording = Wording("By score; ties share a place.", partial(score_in, title))
    return Method("score", scores.of_day, title.unit.higher_is_better, wording, decimals=DECIMALS)


def overall(titles: Sequence[Title]) -> Method:
    """Return the method that ranks these titles together, whichever one its scope has."""
    rule = "In each game, a day's win earns 1 point, and 1 more for each player that it beat."
    return Method("points", partial(_placings, titles), True, _counting(rule, "point"))


def by_rounds_won() -> Method:
    """Return the method that ranks a server's races."""
    rule = "Rounds won in this server's races. A round counts if another person played it too."
    return Method("rounds won", races.rounds_won, True, _counting(rule, "win", made_of="races"))


def measures_for(title: Title) -> list[Measure]:
    """Return the measures by which a title can be ranked."""
    return [measure for measure in Measure if title.has_words or not method_of(measure).needs_words]


def _of_reviews(name: Literal["skill", "luck"], rule: str) -> Method:
    """Return the method that ranks by the mean of a review's figure, such as skill."""
    wording = Wording(rule, _decimals(1), made_of="reviewed games")
    sums = partial(store.review_means, figure=name)
    return Method(name, sums, True, wording, needs_words=True, fits_a_day=True)


def _counting(rule: str, noun: str, made_of: str = "results") -> Wording:
    """Return the wording for a measure that counts something."""
    return Wording(rule, lambda number: count(int(number or 0), noun), made_of, is_a_count=True)


def _decimals(places: int) -> Callable[[float | None], str]:
    """Return a function that writes a figure to so many decimal places."""
    return lambda number: _NO_WIN if number is None else f"{number:.{places}f}"


def _net(text: str) -> Callable[[float | None], str]:
    """Return a function that writes a figure which includes allowances."""
    return lambda number: text.format(number or 0)


def _golf_rule(title: Title) -> str:
    """Say how golf is scored in a title."""
    win = (
        "A win counts its guesses."
        if title.has_words
        else f"{points_rule(title)} A win counts {MOST_STROKES} less its points."
    )
    return f"Golf, lowest first. {win} Par is {PAR}. A loss or a day not played counts {MOST_STROKES}."


def _dropped_text(dropped: int) -> str:
    """Say how many of everyone's worst days are dropped, if any are."""
    if not dropped:
        return ""
    return (
        " Everyone's worst day is dropped."
        if dropped == 1
        else f" Everyone's {dropped} worst days are dropped."
    )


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
