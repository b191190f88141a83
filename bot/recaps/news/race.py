"""The news of the month's table: who leads it, and who still can."""

from collections import Counter
from collections.abc import Iterator

from bot.dates.periods import Length, Span
from bot.recaps.news.findings import Chase, DrewLevel, Finding, NewLeader, TitleSafe
from bot.recaps.news.past import Form, Past
from bot.standings.rules.ranking import days_dropped, total_points

_SETTLING = 4  # days at a month's start, in which the lead means little
_RUN_IN = 5  # days at its end
_STILL_LIVE = 2  # a recap's day and the one before it may yet be played, in some time zone
_MOST_CHASERS = 3


def lead_changes(past: Past, day: int) -> Iterator[Finding]:
    """Yield a new leader of the month, or those who have drawn level at its top."""
    month = Span.around(Length.MONTH, day)
    days = _so_far(past, month, day)
    if len(days) <= _SETTLING:
        return
    points = _table(past, days)
    leaders, before = _leaders(points), _leaders(_table(past, days[:-1]))
    risen = tuple(player for player in leaders if player not in before)
    if not (risen and before):
        return
    top = points[risen[0]]
    if len(leaders) == 1:
        yield NewLeader(10 + len(days), risen, top - sorted(points.values())[-2])
    elif caught := tuple(player for player in leaders if player in before):
        yield DrewLevel(5 + len(days) / 2, risen, caught, top, is_final=past.counted.after(day) > month.last)


def run_in(past: Past, day: int) -> Iterator[Finding]:
    """Yield that the month's title has become safe, or who can still catch its leader."""
    month = Span.around(Length.MONTH, day)
    left = len(_so_far(past, month, month.last)) - len(_so_far(past, month, day))
    if not 0 < left <= month.last - month.first - left:  # until half-way, a newcomer could still win
        return
    points = _table(past, _so_far(past, month, day))
    leaders = _leaders(points)
    if len(leaders) != 1 or len(points) == 1:
        return
    [leader] = leaders
    if _is_safe(past, leader, month, day):
        if not _is_safe(past, leader, month, past.counted.before(day)):
            yield TitleSafe(100, leaders, left)
    elif left <= _RUN_IN:
        floor = _least(past, past.forms[leader], month, day)
        behind = [
            (player, points[leader] - points[player])
            for player in sorted(points, key=lambda player: -points[player])
            if player != leader and _most(past, past.forms[player], month, day, since=day + 1) >= floor
        ]
        if behind:
            yield Chase(10 + 30 / left, leaders, left, tuple(behind[:_MOST_CHASERS]))


def _is_safe(past: Past, leader: int, month: Span, day: int) -> bool:
    """Return whether nobody, not even a newcomer, can equal a member who plays no more after a day."""
    floor = _least(past, past.forms[leader], month, day)
    rivals = [Form(), *(form for player, form in past.forms.items() if player != leader)]
    return all(_most(past, form, month, day, since=day + 1 - _STILL_LIVE) < floor for form in rivals)


def _least(past: Past, form: Form, month: Span, day: int) -> int:
    """Return a member's points at the month's end, if they play no more after a day."""
    return _total(_earned(form, _so_far(past, month, day)), _so_far(past, month, month.last))


def _most(past: Past, form: Form, month: Span, day: int, since: int) -> int:
    """Return a member's points at the month's end, if each unplayed day from `since` on is perfect."""
    whole = _so_far(past, month, month.last)
    earned = _earned(form, _so_far(past, month, day))
    unplayed = [each for each in whole if each >= since and (each > day or not form.has_played(each))]
    earned[len(past.title.bands) + 1] += len(unplayed)
    return _total(earned, whole)


def _so_far(past: Past, month: Span, day: int) -> list[int]:
    """Return the days of a month that count, up to this one."""
    return past.counted.among(month.so_far(day))


def _table(past: Past, days: list[int]) -> dict[int, int]:
    """Return the points of each member who has earned any on these days."""
    earned = {player: _earned(past.forms[player], days) for player in past.contenders}
    return {player: _total(each, days) for player, each in earned.items() if each}


def _earned(form: Form, days: list[int]) -> Counter[int]:
    """Count on how many of these days a member earned each number of points."""
    return Counter(filter(None, map(form.points.get, days)))


def _total(earned: Counter[int], days: list[int]) -> int:
    """Return what some days' points come to in a table of these days."""
    return total_points(earned, len(days) - days_dropped(len(days)))


def _leaders(points: dict[int, int]) -> tuple[int, ...]:
    """Return those who have the most points."""
    top = max(points.values(), default=0)
    return tuple(player for player in points if points[player] == top)
