"""The news of a day's own games: bests, streaks, escapes, and how the field did."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import fmean

from bot.recaps.news.findings import (
    DeadHeat,
    EasyDay,
    Escape,
    Finding,
    HardDay,
    Milestone,
    PersonalBest,
    Record,
    StreakEnded,
)
from bot.recaps.news.past import Past

_LONG = 20  # days, for which a best or a streak must have stood
_ENOUGH_GAMES = 15  # that a best must beat
_EVER = 365  # the rarity of a best of all time
_MILESTONES = (7, 30, 50, 365)  # and every hundred
_TRAPPED = 3  # guesses in a row
_FIELD = 3  # players, whose mean says something of a day
_FULL_HEAT = 4  # players


def records(past: Past, day: int) -> Iterator[Finding]:
    """Yield the day's best score, if nobody has done as well for a long time."""
    if wins := past.unaided_wins(day):
        score = max(wins.values(), key=past.merit)
        if days := _days_unmatched(past, score, day, list(past.forms)):
            holders = tuple(player for player in wins if wins[player] == score)
            is_ever = _is_best_ever(past, score, day, [*past.forms, *past.older_bests])
            yield Record(
                2 * (_EVER if is_ever else days) / len(holders), holders, score, None if is_ever else days
            )


def personal_bests(past: Past, day: int) -> Iterator[Finding]:
    """Yield each score that its player hasn't matched for a long time."""
    for player, score in past.unaided_wins(day).items():
        if days := _days_unmatched(past, score, day, [player]):
            is_ever = _is_best_ever(past, score, day, [player])
            yield PersonalBest(_EVER if is_ever else days * 0.75, (player,), score, None if is_ever else days)


def _days_unmatched(past: Past, score: float, day: int, players: Sequence[int]) -> int:
    """Return in how many days a score is these players' best, or 0 if that says too little."""
    last = past.last_as_good(score, day, players)
    since = past.days.start if last is None else last + 1
    if day - since < _LONG:
        return 0
    beaten = sum(since <= each < day for player in players for each in past.forms[player].wins)
    return day - since if beaten >= _ENOUGH_GAMES else 0


def _is_best_ever(past: Past, score: float, day: int, players: Sequence[int]) -> bool:
    """Return whether a score beats all that these players made before."""
    older = [past.older_bests[player] for player in players if player in past.older_bests]
    recent = [player for player in players if player in past.forms]
    is_matched = any(past.merit(best) >= past.merit(score) for best in older)
    return not is_matched and past.last_as_good(score, day, recent) is None


def milestones(past: Past, day: int) -> Iterator[Finding]:
    """Yield the streaks that have reached a round number."""
    streaks = {
        each: len(past.streak_before(each, day)) + 1 for each, form in past.forms.items() if day in form.won
    }
    for wins in set(streaks.values()):
        if wins in _MILESTONES or wins % 100 == 0:
            yield Milestone(wins, tuple(player for player in streaks if streaks[player] == wins), wins)


def ended_streaks(past: Past, day: int) -> Iterator[Finding]:
    """Yield each long streak that a loss ended. A missed day is no news, since it may yet be played."""
    for player, form in past.forms.items():
        if day in form.lost and (wins := len(past.streak_before(player, day))) >= _LONG:
            yield StreakEnded(wins, (player,), wins)


def escapes(past: Past, day: int) -> Iterator[Finding]:
    """Yield each win that came straight after several guesses which lacked the same one letter."""
    if day != past.days[-1]:
        return
    wins = past.unaided_wins(day)
    for player, grid in past.grids.items():
        if wins.get(player) == len(grid) > _TRAPPED:
            row, alike = next(groupby(reversed(grid[:-1])))
            if row.count("g") == len(row) - 1 and (stuck := len(list(alike))) >= _TRAPPED:
                yield Escape(4 * stuck, (player,), stuck, len(grid))


def extremes(past: Past, day: int) -> Iterator[Finding]:
    """Yield that the day's mean is the worst or the best for a long time."""
    if len(today := _costs(past, day)) < _FIELD:
        return
    mean = past.merit(fmean(today))
    for kind, sign in ((HardDay, -1), (EasyDay, 1)):
        days = compared = 0
        for earlier in range(day - 1, past.days.start - 1, -1):
            if costs := _costs(past, earlier):
                if sign * past.merit(fmean(costs)) >= sign * mean:
                    break
                compared += 1
            days += 1
        if compared >= _ENOUGH_GAMES:
            yield kind(days / 2, (), days)


def dead_heats(past: Past, day: int) -> Iterator[Finding]:
    """Yield that everyone won with the same score."""
    scores = [form.wins.get(day) for form in past.forms.values() if form.has_played(day)]
    if len(scores) >= _FULL_HEAT and len(set(scores)) == 1 and scores[0] is not None:
        yield DeadHeat(4 * len(scores), (), scores[0], len(scores))


def _costs(past: Past, day: int) -> list[float]:
    """Return the scores that make up a day's mean."""
    return [form.costs[day] for form in past.forms.values() if day in form.costs]
