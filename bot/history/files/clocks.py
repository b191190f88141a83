"""Tell from puzzle numbers what a file's times mean, when it doesn't give their time zone."""

from collections import Counter
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from statistics import mean

from bot.history.rules import Sender, Setting
from bot.titles.families import whole_number
from bot.titles.title import Title

_OFFSETS = range(-12, 15)  # in hours
_LIVE_FROM, _LIVE_UNTIL = -14, 36  # in hours after a puzzle's date begins in UTC
_QUARTER = timedelta(minutes=15)
_HABIT = 3  # shares
_HEADER_WITHIN = 200  # characters

Clue = tuple[Title, int]


def clue_in(text: str, setting: Setting) -> Clue | None:
    """Return a game and a puzzle's number that a message names, if that game has a calendar."""
    if any(map(str.isdecimal, text[:_HEADER_WITHIN])):
        for title in setting.titles:
            has_calendar = title.calendar or title.slug in setting.calendars
            header = title.pattern.search(text, 0, _HEADER_WITHIN) if has_calendar else None
            if header and (number := header.groupdict().get("number")):
                return title, whole_number(number)
    return None


class Timing:
    """How long after their puzzles' dates began a file's shares were sent, by the file's own clock."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._shares: Counter[tuple[Sender, float, float]] = Counter()  # with the server's offset then

    def add(self, sender: Sender, clue: Clue, clock: datetime) -> None:
        """Note a share, unless it is live in no time zone."""
        title, number = clue
        calendar = self._setting.calendars.get(title.slug, title.calendar)
        day = calendar.date_of(number, clock.date()) if calendar else date.max
        hours = (clock - datetime.combine(day, time())) // _QUARTER / 4
        if _LIVE_FROM + _OFFSETS[0] <= hours < _LIVE_UNTIL + _OFFSETS[-1]:
            offset = self._setting.zone.utcoffset(clock) or timedelta()
            self._shares[sender, hours, offset / timedelta(hours=1)] += 1

    @property
    def fitting(self) -> int:
        """The number of shares that were sent on about their puzzle's date."""
        return self._shares.total()

    def zone(self) -> tzinfo:
        """Return the server's time zone, or else the nearest in which more of the shares were live.

        A share from the future is a sign of another zone, and so is a person who is nearly always late.
        A late share now and then is just late.
        """
        shares: Counter[Sender] = Counter()
        late: Counter[Sender] = Counter()
        for (sender, hours, offset), count in self._shares.items():
            shares[sender] += count
            late[sender] += count * (hours - offset >= _LIVE_UNTIL)
        signs: Counter[tuple[float, float]] = Counter()
        for (sender, hours, offset), count in self._shares.items():
            if hours - offset < _LIVE_UNTIL or late[sender] >= max(_HABIT, shares[sender] / 2):
                signs[hours, offset] += count
        if not signs:
            return self._setting.zone
        own = sum(count for (hours, offset), count in signs.items() if _is_live(hours - offset))
        live = {
            other: sum(count for (hours, _), count in signs.items() if _is_live(hours - other))
            for other in _OFFSETS
        }
        usual = mean(offset for _, offset in signs)
        best = max(_OFFSETS, key=lambda other: (live[other], -abs(other - usual)))
        return timezone(timedelta(hours=best)) if live[best] > own else self._setting.zone


def _is_live(hours: float) -> bool:
    """Return whether a puzzle is live so many hours after its date began in UTC."""
    return _LIVE_FROM <= hours < _LIVE_UNTIL
