"""Allowances, which give every member of a server a chance. `allowance_text` explains one to its owner.

Figures are decimals, rounded at each step as the screen shows them, so that they can be checked by hand.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from statistics import mean, median

from bot.dates.periods import Length, Span

MONTHS = 6
USUAL_ALLOWANCE = Decimal("0.25")
MOST_ALLOWANCE = Decimal("0.50")
SLUMP = Decimal("0.50")  # points a day below a member's best month


@dataclass(frozen=True)
class Month:
    """A member's month, as its table of points had it."""

    span: Span
    points: int
    days: int  # that counted, without those dropped

    @property
    def rate(self) -> Decimal:
        """The points for each day that counted."""
        return _rounded(Decimal(self.points) / self.days)


@dataclass(frozen=True)
class Allowances:
    """What each member adds for a game, in a stretch that begins on one day."""

    past: Mapping[int, Collection[Month]]
    forms: Mapping[int, Decimal]
    usual_form: Decimal | None  # None until someone has played a month

    @classmethod
    def from_past(cls, past: Mapping[int, Collection[Month]]) -> "Allowances":
        """Fix the allowances from each member's months."""
        forms = {player: _rounded(mean(rates_taken(months))) for player, months in past.items()}
        return cls(past, forms, _rounded(median(forms.values())) if forms else None)

    def unlimited(self, player: int) -> Decimal:
        """Return a member's allowance before its limits. A newcomer is taken to have the usual form."""
        if self.usual_form is None:
            return Decimal(0)
        return USUAL_ALLOWANCE + self.usual_form - self.forms.get(player, self.usual_form)

    def of(self, player: int) -> float:
        """Return a member's allowance."""
        return float(min(max(self.unlimited(player), Decimal(0)), MOST_ALLOWANCE))


def months_before(first: int) -> list[Span]:
    """Return the months that fix the allowances of a stretch which begins on a day, oldest first."""
    months = [Span.around(Length.MONTH, first).before]
    while len(months) < MONTHS:
        months.insert(0, months[0].before)
    return months


def shows_form(games: int, days: int) -> bool:
    """Return whether a member played enough of a month's days to be judged by it: two in three."""
    return 3 * games >= 2 * days


def rates_taken(months: Collection[Month]) -> list[Decimal]:
    """Return what each month counts as. A slump counts as the best, so that throwing a month costs."""
    best = max(month.rate for month in months)
    return [best if best - month.rate > SLUMP else month.rate for month in months]


def with_allowance(points: float, allowance: float, games: int, days: int) -> float:
    """Return a member's points with their allowance for each game, on at most so many days."""
    return round(points + allowance * min(games, days), 2)


def _rounded(number: Decimal) -> Decimal:
    """Round to two places, with halves going up."""
    return number.quantize(Decimal("0.01"), ROUND_HALF_UP)
