"""Allowances, which give every member of a server a chance. docs/reference.md has the rule in words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from bot.dates.periods import Length, Span

MONTHS = 6


@dataclass(frozen=True)
class Allowances:
    """What each member adds for a day played, in a stretch that begins on one day."""

    forms: Mapping[int, float]

    @classmethod
    def from_past(cls, past: Mapping[int, Mapping[Span, Sequence[int]]]) -> "Allowances":
        """Fix the allowances from the points of each member's games, by month."""
        return cls({player: _form(months.values()) for player, months in past.items()})

    def of(self, player: int) -> float:
        """Return a member's allowance. A newcomer has the mean of the others'."""
        if not self.forms:
            return 0
        return round(max(self.forms.values()) - self.forms.get(player, fmean(self.forms.values())), 2)


def months_before(first: int) -> list[Span]:
    """Return the months from which allowances are fixed for a stretch that begins on a day, oldest first."""
    months = [Span.around(Length.MONTH, first).before]
    while len(months) < MONTHS:
        months.insert(0, months[0].before)
    return months


def _form(months: Iterable[Sequence[int]]) -> float:
    """Return the mean points of a member's better months."""
    means = sorted(map(fmean, months), reverse=True)
    return fmean(means[: MONTHS // 2])
