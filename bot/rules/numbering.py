"""Learn a game's calendar from the numbers that people post, and the days on which they post them.

The calendar depends only on the set of sightings. They are replayed day by day, and a number whose day
lies in a finished season is then fixed, so that no later post can move it.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from bot.rules.calendar import live_puzzles
from bot.rules.ledger import first_open_day

_DAYS_OF_EVIDENCE = 14  # on which something was posted
_MOST_A_DAY = 8  # numbers, so that a flood of them can't make the search slow
_FEW_DAYS = 7
_A_MONTH = 31
_A_YEAR = 366
_LEEWAY = 2  # days by which time zones and a rough calendar can put a number ahead

# In tenths of a vote.
_VOTE = 10
_ODD_VOTE = 6  # for a number that is over a year from the game's rough calendar
_STILL_LIVE = 3  # for a post on another day, which this day would leave in time
_SKIP = 5  # the price of believing that the game skipped some days
_SLIP = 15  # and of any other break; one person who posts a day late is likelier than that


class Sighting(NamedTuple):
    """Some people posted a number on a day."""

    number: int
    posted: int
    first_live: int  # the oldest puzzle that was live then
    people: int  # 0 if it came only from the archive
    first_time: float  # which settles a tie


class _Dated(NamedTuple):
    """A number on the day that some people posted it."""

    number: int
    day: int
    support: int = 0
    first_time: float = 0

    @property
    def day_zero(self) -> int:
        return self.day - self.number


def learn(sightings: Iterable[Sighting], rough_zero: int | None) -> dict[int, int]:
    """Each number's day. One that fits nowhere is left out.

    If 1304 is posted just after midnight and 1305 at noon, 1304 is of the day before.
    """
    by_day: dict[int, list[Sighting]] = defaultdict(list)
    for sighting in sorted(sightings, key=lambda each: (each.posted, -each.people, each.first_time, each)):
        by_day[sighting.posted].append(sighting)
    days = list(by_day)
    fixed: dict[int, int] = {}
    unsettled: dict[int, int] = {}
    for index, today in enumerate(days):
        first_open = first_open_day(today)
        fixed |= {number: day for number, day in unsettled.items() if day < first_open}
        recent = days[max(0, index + 1 - _DAYS_OF_EVIDENCE) : index + 1]
        evidence = tuple(each for day in recent for each in by_day[day][:_MOST_A_DAY] if each.people)
        run = _likeliest_run(evidence, rough_zero)
        if not run:
            continue
        last_posted = {each.number: day for day in recent for each in by_day[day] if each.number not in fixed}
        before = unsettled
        unsettled = {}
        for number, posted in last_posted.items():
            day = _day_of(number, run, fixed)
            if day is None or not could_be_posted(day, posted):
                continue
            if before.get(number) == day or _keeps_order(number, day, fixed):
                unsettled[number] = day
    return fixed | unsettled


def could_be_posted(day: int, posted: int) -> bool:
    """Time zones let a puzzle be posted a day early, and no puzzle is older than Wordle."""
    return 0 <= day <= posted + 1


def is_in_future(day: int, written: datetime) -> bool:
    """Whether the day hadn't yet begun anywhere."""
    return day > live_puzzles(written)[-1]


@lru_cache(maxsize=4096)  # each new sighting replays the days before it
def _likeliest_run(evidence: tuple[Sighting, ...], rough_zero: int | None) -> tuple[_Dated, ...]:
    """The rising numbers on rising days that most people bear out, with the fewest breaks."""
    by_rough_calendar = () if rough_zero is None else (_Dated(0, rough_zero),)
    candidates = _candidates(evidence, rough_zero)
    if not candidates:
        return by_rough_calendar
    best: dict[_Dated, tuple[int, tuple[_Dated, ...]]] = {}  # the worth of the best run that ends there
    for end in candidates:
        options: list[tuple[int, tuple[_Dated, ...]]] = [(0, ())]
        for before, (worth, run) in best.items():
            if before.number < end.number and before.day < end.day:
                options.append((worth - _price_of_break(before, end, rough_zero), run))
        worth, run = max(options, key=lambda option: option[0])
        best[end] = (worth + end.support, (*run, end))

    def merit(end: _Dated) -> tuple[int, bool, int, float]:
        late_by_a_little = sum(0 < other.day_zero - end.day_zero <= _FEW_DAYS for other in candidates)
        return best[end][0], end.day_zero == rough_zero, late_by_a_little, -end.first_time

    worth, run = best[max(candidates, key=merit)]
    is_one_post = worth <= _VOTE
    if rough_zero is not None and is_one_post and _is_a_slip(run[-1].day_zero - rough_zero):
        return by_rough_calendar
    return run


def _is_a_slip(days_behind: int) -> bool:
    """Whether a number that nobody else bears out is an old puzzle, or a typo that would be in the way."""
    return days_behind > _A_YEAR or -_A_MONTH <= days_behind < -_LEEWAY


def _candidates(evidence: Sequence[Sighting], rough_zero: int | None) -> list[_Dated]:
    """In the order of their numbers."""
    by_number: dict[int, list[Sighting]] = defaultdict(list)
    for sighting in sorted(evidence):
        by_number[sighting.number].append(sighting)
    found = []
    for number, sightings in by_number.items():
        for day in dict.fromkeys(each.posted for each in sightings):
            on_the_day = [each for each in sightings if each.posted == day]
            in_time = [each for each in sightings if each.first_live <= day and abs(each.posted - day) == 1]
            vote = _VOTE if _is_plausible(day - number, rough_zero) else _ODD_VOTE
            support = vote * sum(each.people for each in on_the_day) + (_STILL_LIVE if in_time else 0)
            found.append(_Dated(number, day, support, min(each.first_time for each in on_the_day)))
    return found


def _is_plausible(day_zero: int, rough_zero: int | None) -> bool:
    return day_zero > -_A_YEAR if rough_zero is None else abs(day_zero - rough_zero) <= _A_YEAR


def _price_of_break(before: _Dated, after: _Dated, rough_zero: int | None) -> int:
    skipped = after.day_zero - before.day_zero
    if skipped == 0:
        return 0
    may_rest = rough_zero is None  # the games with a rough calendar are known to be daily
    return _SKIP if may_rest and 1 < skipped <= _A_MONTH else _SLIP


def _day_of(number: int, run: Sequence[_Dated], fixed: Mapping[int, int]) -> int | None:
    """Count the days from its neighbours. Where the game skipped some between them, take the earlier day."""
    place = bisect_left(run, (number,))
    if place == len(run):
        return number + run[-1].day_zero
    above = run[place]
    if above.number == number:
        return above.day
    if place:
        below = run[place - 1]
        day = number + min(below.day_zero, above.day_zero)
        return day if day > below.day else None
    older = [each for each in fixed if each < above.number]
    next_up = min((each for each in older if each > number), default=None)
    next_down = max((each for each in older if each < number), default=None)
    neighbours = [fixed[each] - each for each in (next_down, next_up) if each is not None]
    return number + min([above.day_zero, *neighbours])


def _keeps_order(number: int, day: int, fixed: Mapping[int, int]) -> bool:
    """A fixed number that ran well ahead of this one was a wild one, and binds nothing."""
    nearby = (each for each in range(number - _A_MONTH, number + _A_MONTH) if each in fixed)
    binding = [each for each in nearby if fixed[each] - each >= day - number - _FEW_DAYS]
    return all(fixed[each] < day if each < number else fixed[each] > day for each in binding)
