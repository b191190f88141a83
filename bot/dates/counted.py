"""Which days count in a server: all of them, or at times only weekdays."""

from collections.abc import Iterable
from dataclasses import dataclass

WEEKEND = (0, 1)  # a puzzle's remainder by 7: the first Wordle was on a Saturday


@dataclass(frozen=True)
class CountedDays:
    """The days that count in a server's tables and streaks. A day keeps the rule that it was played by."""

    rules: tuple[tuple[int, bool], ...] = ()  # oldest first: from which day, and whether only weekdays count

    def counts(self, day: int) -> bool:
        """Return whether a day counts."""
        if day % 7 not in WEEKEND:
            return True
        return not next((only for since, only in reversed(self.rules) if since <= day), False)

    def among(self, days: Iterable[int]) -> list[int]:
        """Return those of a stretch of days that count."""
        return [day for day in days if self.counts(day)]

    def after(self, day: int) -> int:
        """Return the first day that counts after this one."""
        return next(each for each in (day + 1, day + 2, day + 3) if self.counts(each))

    def before(self, day: int) -> int:
        """Return the last day that counts before this one."""
        return next(each for each in (day - 1, day - 2, day - 3) if self.counts(each))


EVERY_DAY = CountedDays()
