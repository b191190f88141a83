"""A game's calendar says which date each puzzle number has. It is declared, and no share changes it."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Stretch:
    """A run of days with one puzzle each, numbered in order. It lasts until the next stretch begins."""

    day_zero: date
    first_day: date = date.min


@dataclass(frozen=True)
class Calendar:
    """A game's stretches, oldest first. Most games have never been renumbered, and have one."""

    stretches: tuple[Stretch, ...]

    @classmethod
    def counting_from(cls, day_zero: date) -> "Calendar":
        """Return the calendar of a game that had this day 0 when it began."""
        return cls((Stretch(day_zero),))

    def renumbered(self, day_zero: date, first_day: date) -> "Calendar":
        """Return this calendar, with another day 0 from `first_day` on."""
        earlier = (stretch for stretch in self.stretches if stretch.first_day < first_day)
        return Calendar((*earlier, Stretch(day_zero, first_day)))

    def number_on(self, day: date) -> int:
        """Return the number of that day's puzzle."""
        return (day - self._stretch_on(day).day_zero).days

    def date_of(self, number: int, today: date) -> date:
        """Return the date of a puzzle, which may be in the future.

        A number that the game has used twice is of the date that is nearer to `today`. One that it skipped
        is read by today's stretch.
        """
        dates = [_date_in(stretch, number) for stretch in self.stretches]
        printed_on = [day for day in dates if self.number_on(day) == number]
        if not printed_on:
            return _date_in(self._stretch_on(today), number)
        return min(printed_on, key=lambda day: abs(day - today))

    def _stretch_on(self, day: date) -> Stretch:
        """Return the stretch of numbering that is in force on a day."""
        return next(stretch for stretch in reversed(self.stretches) if stretch.first_day <= day)


def _date_in(stretch: Stretch, number: int) -> date:
    """Return the date of a puzzle's number in a stretch of numbering.

    A number past the year 9999 is of the last date that there is.
    """
    return date.fromordinal(min(stretch.day_zero.toordinal() + number, date.max.toordinal()))
